//go:build race

package bot

// The race detector makes playouts over ten times slower, so under it the tests
// of skill are met with a fraction of the search.
func init() {
	fullEffort = effort{
		planning: limits{races: 20, field: 32, steps: 10_000_000},
		eachTurn: limits{races: 1, field: 60, steps: 100_000},
	}
}
