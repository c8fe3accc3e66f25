package client_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/domain/bot"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPlayer(ctx context.Context, server string) *client.API {
	account := must(must(client.New(server)).SignUp(ctx, nil, client.SignUpRequest{Name: new("ada")}))
	return must(client.New(server, client.WithToken(account.Token)))
}

func Example() {
	server, stop := startServer()
	defer stop()
	ctx := context.Background()

	account := must(must(client.New(server)).SignUp(ctx, nil, client.SignUpRequest{Name: new("ada")}))
	ants := must(client.New(server, client.WithToken(account.Token)))

	game := must(ants.CreateGame(ctx, nil, client.GameRequest{}))
	game = must(ants.PlaceAnt(ctx, game.ID, nil, client.PlaceRequest{AntType: "thrower", Place: "0_0"}))
	for game.Status == client.StatusActive {
		game = must(ants.AdvanceTurns(ctx, game.ID, nil, client.TurnsRequest{}))
	}
	entry := must(ants.GetEntry(ctx, "default", "ada", nil))
	fmt.Println(game.Player, game.Status, "with", game.Score, "and has rank", entry.Rank)
	// Output: ada won with 10020 and has rank 1
}

func ExampleError() {
	server, stop := startServer()
	defer stop()
	ctx := context.Background()
	ants := newPlayer(ctx, server)

	game := must(ants.CreateGame(ctx, nil, client.GameRequest{}))
	_, err := ants.PlaceAnt(ctx, game.ID, nil, client.PlaceRequest{AntType: "ninja", Place: "0_0"})
	if refusal, ok := errors.AsType[*client.Error](err); ok && refusal.Code == "not_enough_food" {
		fmt.Println(refusal.Status, "short of", *refusal.FoodCost-*refusal.Food, "food")
	}
	// Output: 409 short of 2 food
}

func ExampleAPI_Follow() {
	server, stop := startServer()
	defer stop()
	ctx := context.Background()
	ants := newPlayer(ctx, server)
	game := must(ants.CreateGame(ctx, nil, client.GameRequest{}))

	for update, err := range ants.Follow(ctx, game.ID, &client.StreamGameParams{After: new(0)}) {
		for _, event := range must(update, err).Events {
			fmt.Println(event.Version, event.Type)
		}
		if update.Status == client.StatusActive {
			must(ants.ResignGame(ctx, game.ID, nil))
		}
	}
	// Output:
	// 1 game_created
	// 2 game_resigned
}

// A bot thinks with the engine and sends its moves to the server.
func ExampleGame_Position() {
	server, stop := startServer()
	defer stop()
	ctx := context.Background()
	ants := newPlayer(ctx, server)

	game := must(ants.CreateGame(ctx, nil, client.GameRequest{Scenario: new("water"), Seed: new("42")}))
	brain := bot.New(must(must(ants.GetGameScenario(ctx, game.ID, nil)).Engine()))
	for game.Status == client.StatusActive {
		var turn client.TurnsRequest
		for _, event := range must(brain.Moves(game.Position())) {
			turn.Moves = append(turn.Moves, client.MoveOf(event))
		}
		game = must(ants.AdvanceTurns(ctx, game.ID, nil, turn))
	}
	fmt.Println(game.Status)
	// Output: won
}
