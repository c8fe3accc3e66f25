package domain_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/domain"
)

func TestBees(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "a bee moves one step",
			before: "0_5 #1:3",
			moves:  "advance",
			after:  "0_4 #1:3",
		},
		{
			name:   "a bee does not sting on arriving",
			before: "0_4 wall:4 | 0_5 #1:3",
			moves:  "advance",
			after:  "0_4 wall:4 #1:3",
		},
		{
			name:   "each bee stings for 1",
			before: "0_4 wall:4 #1:3 #2:3",
			moves:  "advance",
			after:  "0_4 wall:2 #1:3 #2:3",
		},
		{
			name:   "the bee that kills stays, and the next moves",
			before: "0_4 wall:1 #1:3 #2:3",
			moves:  "advance",
			after:  "0_3 #2:3 | 0_4 #1:3",
		},
		{
			name:   "arrivals join the end",
			before: "0_4 #3:3+stun1 | 0_5 #2:3 #1:3",
			moves:  "advance",
			after:  "0_4 #3:3 #2:3 #1:3",
		},
		{
			name:   "bees act in order of arrival, not of number",
			before: "0_4 wall:1 #2:3 #1:3",
			moves:  "advance",
			after:  "0_3 #1:3 | 0_4 #2:3",
		},
	})
}

func TestOrderOfPlay(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "ants act before bees",
			before: "0_4 thrower:1 #1:1",
			moves:  "advance",
			after:  "0_4 thrower:1",
		},
		{
			name:   "ants act in board order, not in the order placed",
			food:   8,
			before: "0_4 #1:1",
			moves:  "hungry 0_4, thrower 0_0, advance",
			after:  "0_0 thrower:1 | 0_4 hungry:1",
		},
		{
			name:  "bees land on the last step, and first act a turn later",
			hive:  []domain.Wave{{Turn: 1, Count: 1, Armor: 3}, {Turn: 2, Count: 1, Armor: 5}},
			moves: "advance 2",
			after: "0_10 #1:3 | 0_11 #2:5",
		},
		{
			name:  "bees are numbered by turn, then as listed",
			hive:  []domain.Wave{{Turn: 2, Count: 1, Armor: 7}, {Turn: 1, Count: 2, Armor: 5}, {Turn: 1, Count: 1, Armor: 4}},
			moves: "advance 2",
			after: "0_10 #1:5 #2:5 #3:4 | 0_11 #4:7",
		},
		{
			name:    "each tunnel has its own last step",
			tunnels: []string{".", "..", "..."}, hive: []domain.Wave{{Turn: 1, Count: 3, Armor: 3}},
			moves: "advance",
			after: "0_0 #3:3 | 1_1 #2:3 | 2_2 #1:3",
		},
	})
}

func TestEndings(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "a bee on step 0 has not yet won",
			before: "0_1 #1:3",
			moves:  "advance",
			after:  "0_0 #1:3",
		},
		{
			name:   "a bee reaches the queen",
			before: "0_0 #1:3",
			moves:  "advance",
			after:  "queen #1:3", end: domain.QueenReached,
		},
		{
			name:    "the other bees still act",
			tunnels: []string{"....", "...."},
			before:  "0_0 #1:3 | 0_2 wall:4 #2:3 | 1_0 #3:3",
			moves:   "advance",
			after:   "0_2 wall:3 #2:3 | queen #1:3 #3:3", end: domain.QueenReached,
		},
		{
			name:   "no bees enter after the end",
			hive:   []domain.Wave{{Turn: 1, Count: 1, Armor: 3}},
			before: "0_0 #1:3",
			moves:  "advance",
			after:  "queen #1:3", end: domain.QueenReached,
		},
		{
			name:   "the last bee dies",
			hive:   emptyHive,
			before: "0_0 thrower:1 | 0_5 #1:1",
			moves:  "advance",
			after:  "0_0 thrower:1", end: domain.BeesVanquished,
		},
		{
			name:   "a bee in the hive keeps the game going",
			before: "0_0 thrower:1 | 0_5 #1:1",
			moves:  "advance",
			after:  "0_0 thrower:1",
		},
		{
			name:    "a kill during the player's moves does not end the game",
			tunnels: []string{".~.."}, hive: emptyHive, food: 4,
			before: "0_1 #1:3",
			moves:  "fire 0_1, frost 0_0",
			after:  "0_0 frost:1",
		},
		{
			name:    "the advance after it does",
			tunnels: []string{".~.."}, hive: emptyHive, food: 4,
			before: "0_1 #1:3",
			moves:  "fire 0_1, advance",
			after:  "", end: domain.BeesVanquished,
		},
		{
			name: "a stun holds a bee until the turns run out",
			hive: emptyHive, maxTurns: 5,
			before: "0_0 stun:1 | 0_5 #1:3",
			moves:  "advance 5",
			after:  "0_0 stun:1 | 0_5 #1:3", end: domain.OutOfTurns,
		},
		{
			name: "a win on the last turn is a win",
			hive: emptyHive, maxTurns: 1,
			before: "0_0 thrower:1 | 0_5 #1:1",
			moves:  "advance",
			after:  "0_0 thrower:1", end: domain.BeesVanquished,
		},
		{
			name: "the queen comes before the last turn",
			hive: emptyHive, maxTurns: 1,
			before: "0_0 #1:3",
			moves:  "advance",
			after:  "queen #1:3", end: domain.QueenReached,
		},
		{
			name:   "resigning ends the game at once",
			before: "0_5 #1:3",
			moves:  "resign, advance", refused: domain.CodeGameOver,
			after: "0_5 #1:3", end: domain.Resigned,
		},
		{
			name:   "a finished game cannot be resigned",
			before: "0_0 #1:3",
			moves:  "advance, resign", refused: domain.CodeGameOver,
			after: "queen #1:3", end: domain.QueenReached,
		},
	})
}

func TestAGameStartsWithTheWavesOfTurnZeroEntered(t *testing.T) {
	t.Parallel()
	waves := []domain.Wave{{Turn: 0, Count: 2, Armor: 5}, {Turn: 1, Count: 1, Armor: 3}}
	game := domain.NewGame(newScenario(t, domain.Definition{Tunnels: []string{"..."}, Waves: waves, MaxTurns: 9}), "42")
	assert.Zero(t, game.Turn())
	assert.Equal(t, "0_2 #1:5 #2:5", drawBoard(game.Position()))
	assert.Equal(t, waves[1:], game.Position().Hive)
}

func TestScore(t *testing.T) {
	t.Parallel()
	const lastBee = "0_0 thrower:1 | 0_5 #1:1"
	for name, c := range map[string]struct {
		rule
		score int
	}{
		"a game in play has 100 a bee":      {rule{before: lastBee, moves: "advance"}, 100},
		"so has a loss":                     {rule{before: lastBee, moves: "advance, resign"}, 100},
		"a win counts turns and food saved": {rule{hive: emptyHive, turn: 9, food: 4, before: lastBee, moves: "wall 0_1, advance"}, 100 + 1000 + 20*190 + 5*996},
		"hoarded food is worth nothing":     {rule{hive: emptyHive, turn: 9, food: 999, before: lastBee, moves: "wall 0_1, advance"}, 100 + 1000 + 20*190 + 5*996},
		"spending past 1000 costs no more":  {rule{hive: emptyHive, turn: 199, food: 1200, before: lastBee, moves: strings.Repeat("wall 0_1, remove 0_1, ", 300) + "advance"}, 100 + 1000},
	} {
		assert.Equal(t, c.score, play(t, c.setUp(t), script(c.moves)).Score(), name)
	}
}
