package bot_test

import (
	"fmt"
	"log"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
)

func Example() {
	builtin, err := domain.FindBuiltin("default")
	if err != nil {
		log.Fatal(err)
	}
	player := bot.New(builtin.Scenario)
	game := domain.NewGame(builtin.Scenario, "42")
	if err := player.Play(game); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Status(), "with", game.BeesVanquished(), "bees vanquished")
	// Output: won with 2 bees vanquished
}

// Against a server, the position comes from its reply and the moves go back to it.
func ExampleBot_Moves() {
	// Three bees are one step from the queen, and there is food for one ant.
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels:  []string{"."},
		Waves:    []domain.Wave{{Turn: 0, Count: 3, Armor: 3}},
		Food:     4,
		MaxTurns: 10,
	})
	if err != nil {
		log.Fatal(err)
	}
	moves, err := bot.New(scenario).Moves(domain.NewGame(scenario, "42").Position())
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range moves {
		fmt.Println(move.Type, move.AntType, move.Place)
	}
	// Output: ant_placed fire tunnel_0_0
}
