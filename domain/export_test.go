package domain

// Condense does to any outcomes what is done to more than MaxOutcomes.
func Condense(outcomes []Outcome) []Outcome { return newNetChanges(outcomes).inOrder() }

// EncodedState returns the bytes that the checksum is taken of.
func (g *Game) EncodedState() []byte { return g.scenario.rules.format.state(nil, g) }
