package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/domain"
)

// With the seed 42, lanes among 3 begin 2 1 0 1 2 and targets among 5 begin 0 2 1 0 3.
func TestChanceInPlay(t *testing.T) {
	t.Parallel()
	const crowd = " #1:9 #2:9 #3:9 #4:9 #5:9"
	checkRules(t, []rule{
		{
			name:    "bees pick tunnels in number order",
			tunnels: []string{".", ".", "."}, hive: []domain.Wave{{Turn: 1, Count: 5, Armor: 3}},
			moves: "advance",
			after: "0_0 #3:3 | 1_0 #2:3 #4:3 | 2_0 #1:3 #5:3",
		},
		{
			name:   "leaves pick among the bees in order of arrival",
			before: "0_0 thrower:1 | 0_9" + crowd,
			moves:  "advance 5",
			after:  "0_0 thrower:1 | 0_4 #1:7 #2:8 #3:8 #4:8 #5:9",
		},
		{
			name:   "meals draw from the same stream as leaves",
			before: "0_0 thrower:1 | 0_9 raft:9 hungry:1" + crowd,
			moves:  "advance",
			after:  "0_0 thrower:1 | 0_9 raft:5 hungry:1~3 #1:8 #2:9 #4:9 #5:9",
		},
		{
			name:   "a lone target draws nothing",
			before: "0_0 short:1 | 0_2 #6:9 | 0_3 thrower:1 | 0_9" + crowd,
			moves:  "advance",
			after:  "0_0 short:1 | 0_1 #6:8 | 0_3 thrower:1 | 0_8 #1:8 #2:9 #3:9 #4:9 #5:9",
		},
	})
}

func TestTheAssaultDoesNotDependOnThePlayer(t *testing.T) {
	t.Parallel()
	scenario := newScenario(t, domain.Definition{
		Tunnels: []string{"..........", ".........."}, Food: 8, MaxTurns: 9,
		Waves: []domain.Wave{{Turn: 0, Count: 9, Armor: 9}, {Turn: 4, Count: 20, Armor: 9}},
	})
	entrances := func(moves string) [2][]domain.Bee {
		places := play(t, domain.NewGame(scenario, "7"), script(moves)).Position().Places
		return [2][]domain.Bee{places[9].Bees, places[19].Bees}
	}
	undisturbed := entrances("advance 4")
	assert.Len(t, append(undisturbed[0], undisturbed[1]...), 20)
	assert.Equal(t, undisturbed, entrances("thrower 0_0, thrower 1_0, advance 4"))
}
