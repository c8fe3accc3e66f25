//go:build !slow

package pinned_test

// Without the tag slow, which CI gives, only the first batch of each ruleset is played.
func init() { mostBatches = 1 }
