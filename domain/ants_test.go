package domain_test

import (
	"testing"

	"github.com/antsvsbees/ants/domain"
)

func TestHarvesting(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "each harvester gathers every turn",
			before: "0_0 harvester:1 | 0_1 harvester:1",
			moves:  "advance 3",
			after:  "0_0 harvester:1 | 0_1 harvester:1", foodAfter: 6,
		},
		{
			name:   "it gathers in the turn it is placed and stung",
			food:   2,
			before: "0_3 #1:3",
			moves:  "harvester 0_3, advance",
			after:  "0_3 #1:3", foodAfter: 1,
		},
	})
}

func TestThrowing(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "the nearest bee is hit",
			before: "0_0 thrower:1 | 0_3 #2:3 | 0_5 #1:3",
			moves:  "advance",
			after:  "0_0 thrower:1 | 0_2 #2:2 | 0_4 #1:3",
		},
		{
			name:   "its own place is distance 0",
			before: "0_2 thrower:1 #1:1 | 0_3 #2:3",
			moves:  "advance",
			after:  "0_2 thrower:1 #2:3",
		},
		{
			name:   "bees behind it are safe",
			before: "0_2 #1:3 | 0_3 thrower:1",
			moves:  "advance",
			after:  "0_1 #1:3 | 0_3 thrower:1",
		},
		{
			name:    "bees in the next tunnel are safe",
			tunnels: []string{"....", "...."},
			before:  "0_3 thrower:1 | 1_1 #1:3",
			moves:   "advance",
			after:   "0_3 thrower:1 | 1_0 #1:3",
		},
		{
			name:   "bees in the hive are safe",
			hive:   []domain.Wave{{Turn: 1, Count: 1, Armor: 3}},
			before: "0_11 thrower:1",
			moves:  "advance",
			after:  "0_11 thrower:1 #1:3",
		},
		{
			name:   "a thrower reaches 10",
			before: "0_0 thrower:1 | 0_10 #1:3",
			moves:  "advance",
			after:  "0_0 thrower:1 | 0_9 #1:2",
		},
		{
			name:   "a thrower does not reach 11",
			before: "0_0 thrower:1 | 0_11 #1:3",
			moves:  "advance",
			after:  "0_0 thrower:1 | 0_10 #1:3",
		},
		{
			name:   "short reaches 2",
			before: "0_0 short:1 | 0_2 #1:3",
			moves:  "advance",
			after:  "0_0 short:1 | 0_1 #1:2",
		},
		{
			name:   "short does not reach 3",
			before: "0_0 short:1 | 0_3 #1:3",
			moves:  "advance",
			after:  "0_0 short:1 | 0_2 #1:3",
		},
		{
			name:   "long passes over 3 to hit 4",
			before: "0_0 long:1 | 0_3 #1:3 | 0_4 #2:3",
			moves:  "advance",
			after:  "0_0 long:1 | 0_2 #1:3 | 0_3 #2:2",
		},
		{
			name:    "scuba throws from water",
			tunnels: []string{".~.."},
			before:  "0_1 scuba:1 | 0_3 #1:3",
			moves:   "advance",
			after:   "0_1 scuba:1 | 0_2 #1:2",
		},
		{
			name:    "a range can span the longest tunnel",
			tunnels: []string{"................................"},
			before:  "0_0 sniper:1 | 0_1 sniper:1 | 0_31 #1:5",
			moves:   "advance",
			after:   "0_0 sniper:1 | 0_1 sniper:1 | 0_30 #1:3",
		},
		{
			name:   "leaves fly over other ants",
			before: "0_0 thrower:1 | 0_1 wall:4 | 0_5 #1:3",
			moves:  "advance",
			after:  "0_0 thrower:1 | 0_1 wall:4 | 0_4 #1:2",
		},
		{
			name:   "a dead bee draws no second leaf",
			before: "0_0 thrower:1 | 0_1 thrower:1 | 0_4 #1:1 | 0_6 #2:3",
			moves:  "advance",
			after:  "0_0 thrower:1 | 0_1 thrower:1 | 0_5 #2:2",
		},
	})
}

func TestStriking(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "every bee in the place is struck, and passes",
			before: "0_3 ninja:1 #1:1 #2:3 #3:1 #4:2 | 0_5 #5:3",
			moves:  "advance",
			after:  "0_2 #2:2 #4:1 | 0_3 ninja:1 | 0_4 #5:3",
		},
		{
			name:   "a ninja in a bush strikes the bees that the bush blocks",
			before: "0_3 bush:2 ninja:1 #1:3",
			moves:  "advance",
			after:  "0_3 bush:1 ninja:1 #1:2",
		},
		{
			name:   "a hidden container hides the ant inside",
			before: "0_3 cloak:1 wall:4 #1:3",
			moves:  "advance",
			after:  "0_2 #1:3 | 0_3 cloak:1 wall:4",
		},
		{
			name:   "a ninja that loses its bush lets the next bee by",
			before: "0_3 bush:1 ninja:1 #1:3 #2:3",
			moves:  "advance",
			after:  "0_2 #2:2 | 0_3 ninja:1 #1:2",
		},
	})
}

func TestEating(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "a bee of any armor is eaten",
			before: "0_3 hungry:1 #1:1000",
			moves:  "advance",
			after:  "0_3 hungry:1~3",
		},
		{
			name:   "only its own place is in reach",
			before: "0_3 hungry:1 | 0_4 #1:3",
			moves:  "advance",
			after:  "0_3 hungry:1 #1:3",
		},
		{
			name:   "digesting goes on with no bees near",
			before: "0_3 hungry:1~3",
			moves:  "advance 2",
			after:  "0_3 hungry:1~1",
		},
		{
			name:   "the last turn of digesting is not a meal",
			before: "0_3 bush:2 hungry:1~1 #1:3",
			moves:  "advance",
			after:  "0_3 bush:1 hungry:1 #1:3",
		},
		{
			name:   "the turn after is",
			before: "0_3 bush:2 hungry:1~1 #1:3",
			moves:  "advance 2",
			after:  "0_3 bush:1 hungry:1~3",
		},
		{
			name:   "with no digesting it eats every turn",
			before: "0_3 glutton:1 #1:3 | 0_4 #2:3",
			moves:  "advance 2",
			after:  "0_3 glutton:1",
		},
	})
}

func TestBlasts(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "every bee in the place is hit, and no other",
			before: "0_3 fire:1 #1:4 #2:3 | 0_6 #3:3",
			moves:  "advance",
			after:  "0_3 #1:1 | 0_5 #3:3",
		},
		{
			name:   "bees killed before their go are skipped, and the rest act",
			before: "0_3 fire:1 #1:3 #2:3 #3:5 #4:1 #5:4",
			moves:  "advance",
			after:  "0_2 #3:2 #5:1",
		},
		{
			name:   "a bee that arrives afterwards is not hit",
			before: "0_3 fire:1 #1:3 | 0_4 #2:3",
			moves:  "advance",
			after:  "0_3 #2:3",
		},
		{
			name:   "a bee that is held there is hit",
			before: "0_3 fire:1 #1:4+stun1 #2:3",
			moves:  "advance",
			after:  "0_3 #1:1",
		},
		{
			name:   "a container's blast spares the ant inside",
			before: "0_3 mine:1 harvester:1 #1:3",
			moves:  "advance",
			after:  "0_3 harvester:1 #1:1", foodAfter: 1,
		},
		{
			name:   "container and ant can both go off in a turn",
			before: "0_3 mine:1 fire:1 #1:6 #2:6",
			moves:  "advance",
			after:  "0_3 #1:1 #2:1",
		},
	})
}

func TestContainers(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "it takes the stings while its ant acts",
			before: "0_3 bush:2 thrower:1 #1:3",
			moves:  "advance",
			after:  "0_3 bush:1 thrower:1 #1:2",
		},
		{
			name:   "its ant stays when it dies",
			before: "0_3 bush:1 wall:4 #1:3",
			moves:  "advance",
			after:  "0_3 wall:4 #1:3",
		},
		{
			name:   "the next bee stings the uncovered ant",
			before: "0_3 bush:1 wall:4 #1:3 #2:3",
			moves:  "advance",
			after:  "0_3 wall:3 #1:3 #2:3",
		},
		{
			name:   "it acts before its ant",
			before: "0_3 tank:2 hungry:1 #1:1",
			moves:  "advance",
			after:  "0_3 tank:2 hungry:1",
		},
	})
}

func TestSeveralTraits(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "an ant throws and strikes before it eats",
			before: "0_3 jack:9 #1:2",
			moves:  "advance",
			after:  "0_3 jack:9", foodAfter: 2,
		},
		{
			name:   "it eats what survives",
			before: "0_3 jack:9 #1:3",
			moves:  "advance",
			after:  "0_3 jack:9~1", foodAfter: 2,
		},
		{
			name:   "digesting stops nothing else",
			before: "0_3 jack:9~1 #1:3",
			moves:  "advance",
			after:  "0_3 jack:8 #1:1", foodAfter: 2,
		},
	})
}
