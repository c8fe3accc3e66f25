package domain

// Condense does to any outcomes what is done to more than MaxOutcomes.
func Condense(outcomes []Outcome) []Outcome { return newNetChanges(outcomes).inOrder() }
