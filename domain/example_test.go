package domain_test

import (
	"fmt"

	"github.com/antsvsbees/ants/domain"
)

func Example() {
	builtin, err := domain.FindBuiltin("default")
	if err != nil {
		panic(err)
	}
	game := domain.NewGame(builtin.Scenario, "42")
	if err := game.Place("thrower", "tunnel_0_0"); err != nil {
		panic(err)
	}
	for game.Status() == domain.Active {
		if err := game.Advance(); err != nil {
			panic(err)
		}
	}
	fmt.Println(game.Status(), "at turn", game.Turn(), "with", game.Score())
	// Output: won at turn 8 with 10020
}

// A bot builds a game from what the API shows, with chance of its own. It tries
// each legal move on a clone, and keeps the one that ends best.
func ExampleResume() {
	builtin, err := domain.FindBuiltin("default")
	if err != nil {
		panic(err)
	}
	game, err := domain.Resume(builtin.Scenario, domain.Position{
		Turn: 3,
		Food: 4,
		Places: []domain.Square{
			{Place: domain.Place{Name: "tunnel_0_6"}, Bees: []domain.Bee{{ID: 1, Armor: 3}}},
			{Place: domain.Place{Name: "tunnel_0_7"}, Bees: []domain.Bee{{ID: 2, Armor: 3}}},
		},
	}, "any seed")
	if err != nil {
		panic(err)
	}

	var best domain.LegalMove
	bestScore := -1
	for _, move := range game.LegalMoves() {
		trial := game.Clone()
		err := trial.Apply(move.Event)
		for err == nil { // until the game is over
			err = trial.Advance()
		}
		if trial.Score() > bestScore {
			best, bestScore = move, trial.Score()
		}
	}
	fmt.Println(best.AntType, "on", best.Place, "scores", bestScore)
	fmt.Println("the game itself is still at turn", game.Turn())
	// Output:
	// thrower on tunnel_0_0 scores 10000
	// the game itself is still at turn 3
}

func ExampleGame_Record() {
	builtin, err := domain.FindBuiltin("water")
	if err != nil {
		panic(err)
	}
	game := domain.NewGame(builtin.Scenario, "42")
	outcomes, err := game.Record(domain.Event{Type: domain.AntPlaced, AntType: "WallAnt", Place: "0_2"})
	if err != nil {
		panic(err)
	}
	for _, outcome := range outcomes {
		fmt.Println(outcome.Type, "at", outcome.Place)
	}
	// Output:
	// ant_appeared at water_0_2
	// food_changed at water_0_2
	// ant_died at water_0_2
}
