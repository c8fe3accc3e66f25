package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestPlacing(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:  "an ant costs food",
			food:  5,
			moves: "wall 0_3",
			after: "0_3 wall:4", foodAfter: 1,
		},
		{
			name:  "any number can be placed in a turn, down to the last food",
			food:  4,
			moves: "harvester 0_0, harvester 0_1",
			after: "0_0 harvester:1 | 0_1 harvester:1",
		},
		{
			name:   "bees do not prevent it",
			food:   4,
			before: "0_3 #1:3",
			moves:  "wall 0_3",
			after:  "0_3 wall:4 #1:3",
		},
		{
			name:   "an ant goes inside an empty container",
			food:   4,
			before: "0_0 bush:2",
			moves:  "wall 0_0",
			after:  "0_0 bush:2 wall:4",
		},
		{
			name:   "a container goes over an ant",
			food:   4,
			before: "0_0 wall:4",
			moves:  "bush 0_0",
			after:  "0_0 bush:2 wall:4",
		},
		{
			name:   "two plain ants cannot share",
			food:   4,
			before: "0_0 wall:4",
			moves:  "fire 0_0", refused: domain.CodePlaceOccupied,
			after: "0_0 wall:4", foodAfter: 4,
		},
		{
			name:   "two containers cannot share",
			before: "0_0 bush:2",
			moves:  "tank 0_0", refused: domain.CodePlaceOccupied,
			after: "0_0 bush:2",
		},
		{
			name:   "a full container takes no other ant",
			before: "0_0 bush:2 wall:4",
			moves:  "frost 0_0", refused: domain.CodePlaceOccupied,
			after: "0_0 bush:2 wall:4",
		},
		{
			name:   "a full container takes no cover",
			before: "0_0 bush:2 wall:4",
			moves:  "tank 0_0", refused: domain.CodePlaceOccupied,
			after: "0_0 bush:2 wall:4",
		},
	})
}

func TestOrderOfRefusals(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:  "game over comes before an unknown ant",
			moves: "resign, dragon 9_9", refused: domain.CodeGameOver,
			after: "", end: domain.Resigned,
		},
		{
			name:  "an unknown ant comes before an unknown place",
			moves: "dragon 9_9", refused: domain.CodeUnknownAntType,
			after: "",
		},
		{
			name:  "an unknown place comes before food",
			moves: "wall 9_9", refused: domain.CodeUnknownPlace,
			after: "",
		},
		{
			name:   "food comes before an occupied place",
			food:   3,
			before: "0_0 wall:4",
			moves:  "wall 0_0", refused: domain.CodeNotEnoughFood,
			after: "0_0 wall:4", foodAfter: 3,
		},
		{
			name:  "in a removal, game over comes before an unknown place",
			moves: "resign, remove 9_9", refused: domain.CodeGameOver,
			after: "", end: domain.Resigned,
		},
		{
			name:  "a removal needs a known place",
			moves: "remove 9_9", refused: domain.CodeUnknownPlace,
			after: "",
		},
		{
			name:   "a removal needs an ant",
			before: "0_0 #1:3",
			moves:  "remove 0_0", refused: domain.CodeNoAnt,
			after: "0_0 #1:3",
		},
	})
}

func TestWater(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:    "an ant drowns, and the food is spent",
			tunnels: []string{".~.."}, food: 4,
			moves: "wall 0_1",
			after: "",
		},
		{
			name:    "a watersafe ant lives",
			tunnels: []string{".~.."}, food: 5,
			moves: "scuba 0_1",
			after: "0_1 scuba:1",
		},
		{
			name:    "an ant drowns inside a watersafe container",
			tunnels: []string{".~.."}, food: 4,
			before: "0_1 raft:2",
			moves:  "wall 0_1",
			after:  "0_1 raft:2",
		},
		{
			name:    "a drowning container leaves the ant it covered",
			tunnels: []string{".~.."}, food: 4,
			before: "0_1 scuba:1",
			moves:  "bush 0_1",
			after:  "0_1 scuba:1",
		},
		{
			name:    "a watersafe container covers a watersafe ant",
			tunnels: []string{".~.."},
			before:  "0_1 scuba:1",
			moves:   "raft 0_1",
			after:   "0_1 raft:2 scuba:1",
		},
		{
			name:    "an ant that would drown still needs room",
			tunnels: []string{".~.."},
			before:  "0_1 scuba:1",
			moves:   "frost 0_1", refused: domain.CodePlaceOccupied,
			after: "0_1 scuba:1",
		},
		{
			name:    "a drowned ant's blast goes off",
			tunnels: []string{".~.."}, food: 4,
			before: "0_1 #1:3 #2:4 | 0_2 #3:1",
			moves:  "fire 0_1",
			after:  "0_1 #2:1 | 0_2 #3:1",
		},
		{
			name:    "bees ignore it",
			tunnels: []string{".~.."},
			before:  "0_2 #1:3",
			moves:   "advance 2",
			after:   "0_0 #1:3",
		},
	})
}

func TestRemoving(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:  "there is no refund",
			food:  4,
			moves: "wall 0_0, remove 0_0",
			after: "",
		},
		{
			name:   "there is no blast",
			before: "0_0 fire:1 #1:3",
			moves:  "remove 0_0",
			after:  "0_0 #1:3",
		},
		{
			name:   "the container goes and its ant stays",
			before: "0_0 bush:2 wall:4",
			moves:  "remove 0_0",
			after:  "0_0 wall:4",
		},
		{
			name:   "the place is free again",
			before: "0_0 bush:2 wall:4",
			moves:  "remove 0_0, remove 0_0, frost 0_0",
			after:  "0_0 frost:1",
		},
	})
}

func TestAntsAreNumberedInOrderPlacedWithTheDrowned(t *testing.T) {
	t.Parallel()
	game := rule{tunnels: []string{".~."}}.setUp(t)
	places := play(t, game, script("frost 0_2, frost 0_1, tank 0_0, remove 0_0, tank 0_0")).Position().Places
	assert.Equal(t, 1, places[2].Ants[0].ID)
	assert.Equal(t, 4, places[0].Ants[0].ID)
}

func TestMovesRunOut(t *testing.T) {
	t.Parallel()
	game := play(t, rule{}.setUp(t), script("frost 0_0, frost 0_1"))
	for range domain.MaxMoves/2 - 1 {
		play(t, game, script("frost 0_2, remove 0_2"))
	}
	for move, code := range map[string]domain.Code{
		"frost 0_2":  domain.CodeTooManyMoves,
		"remove 0_0": domain.CodeTooManyMoves,
		"frost 0_0":  domain.CodePlaceOccupied,
		"remove 0_2": domain.CodeNoAnt,
	} {
		assert.Equal(t, code, domain.CodeOf(game.Apply(script(move)[0])), move)
	}
	assert.Empty(t, game.LegalMoves())
	assert.NoError(t, game.Advance())
}

func TestRefusalsCarryTheirFigures(t *testing.T) {
	t.Parallel()
	game := rule{turn: 3}.setUp(t)

	hungry := refusalOf(t, domain.AtMove(2, game.Place("ninja", "0_0")))
	assert.Equal(t, &domain.Error{
		Code: domain.CodeNotEnoughFood, Food: new(0), FoodCost: new(6), MoveIndex: new(2),
		Message: "moves[2]: a ninja costs 6 food and the colony has 0; choose a cheaper ant or harvest more",
	}, hungry)

	require.NoError(t, domain.AtMove(0, game.CheckTurn(3)))
	late := refusalOf(t, game.CheckTurn(0))
	assert.Equal(t, domain.CodeWrongTurn, late.Code)
	assert.Equal(t, new(3), late.Turn)

	assert.Equal(t, domain.CodeInvalid, domain.CodeOf(game.Apply(domain.Event{Type: domain.GameCreated})))
	require.NoError(t, game.Resign())
	assert.Equal(t, domain.CodeGameOver, domain.CodeOf(game.CheckTurn(0)))
}
