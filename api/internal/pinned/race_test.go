//go:build race

package pinned_test

// The race detector makes the games many times slower, and finds no more in all of
// them than in a few.
func init() { mostBatches = 1 }
