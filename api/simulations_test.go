package api_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/storetest"
)

// gamble is won if its one bee picks the tunnel with the thrower.
const gamble = `{"tunnels": ["....", "...."], "waves": [{"turn": 2, "count": 1}]}`

// endless runs until the budget is spent, in the slowest way: on refusals.
var endless = `{"runs": 1000, "moves": [` + strings.Repeat(thrower+",", 4999) + thrower + `]}`

func TestEachRunIsReproducedByANewGame(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	plan := `{"definition": ` + gamble + `, "runs": 12, "seed": 5, "moves": [
		{"ant_type": "wall", "place": "1_0", "turn": 2}, {"ant_type": "thrower", "place": "0_0", "turn": 1}, {"action": "remove", "place": "0_1"}]}`
	r := ada.post("/v1/simulations", plan)
	assert.Equal(t, r.body, ada.post("/v1/simulations", plan).body)
	assert.Empty(t, read[wire.GameList](ada.get("/v1/games")).Items, "nothing is stored")

	simulation, wins, total := read[wire.Simulation](r), 0, 0
	require.Len(t, simulation.Results, 12)
	for _, run := range simulation.Results {
		game := ada.newGame(`{"definition": ` + gamble + `, "seed": "` + run.Seed + `"}`)
		ada.post(game+"/turns", "").is(http.StatusOK)
		played := ada.post(game+"/turns", `{"moves": [`+thrower+`], "count": 99}`).game()
		assert.Equal(t, wire.Run{Seed: played.Seed, Status: played.Status, Turn: played.Turn, Score: played.Score, RefusedMoves: 2}, run)
		if total += played.Score; played.Status == "won" {
			wins++
		}
	}
	assert.Equal(t, wins, simulation.Wins)
	assert.NotContains(t, []int{0, 12}, wins)
	assert.InDelta(t, float64(total)/12, simulation.MeanScore, 1e-9)
}

func TestASimulationsDefaults(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	first, second := read[wire.Simulation](ada.post("/v1/simulations", "")), read[wire.Simulation](ada.post("/v1/simulations", ""))
	assert.Equal(t, wire.Simulation{Runs: 1, Results: []wire.Run{{Seed: first.Results[0].Seed, Status: "lost", Turn: 10}}}, first)
	assert.NotEqual(t, first.Results[0].Seed, second.Results[0].Seed)

	won := ada.win()
	assert.Equal(t, 1, read[wire.Simulation](ada.post("/v1/simulations", `{"game": "`+won.ID+`"}`)).Wins)
	ada.post("/v1/simulations", `{"game": "`+won.ID+`", "scenario": "full"}`).invalid("game")
	ada.post("/v1/simulations", `{"game": "`+noSuchID+`"}`).invalid("game")
	ada.post("/v1/simulations", `{"game": "17"}`).invalid("game")
	ada.post("/v1/simulations", `{"scenario": "none"}`).refused("unknown_scenario")
}

// Games that look alike but are fated to end differently must simulate alike.
func TestSimulatingARankedGameTellsNothingOfItsDraws(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.publish("gamble", gamble).is(http.StatusCreated)
	fates, forecasts := map[domain.Status]bool{}, map[string]bool{}
	for tries := 0; len(fates) < 2 || tries < 8; tries++ {
		require.Less(t, tries, 100)
		game := ada.post(ada.newGame(`{"scenario": "gamble"}`)+"/turns", `{"moves": [`+thrower+`]}`).game()
		require.True(t, game.Ranked)
		forecast := ada.post("/v1/simulations", fmt.Sprintf(`{"game": %q, "runs": 20, "seed": 1}`, game.ID))
		assert.NotContains(t, []int{0, 20}, read[wire.Simulation](forecast).Wins)
		forecasts[forecast.body] = true
		fates[ada.post(pathOf(game)+"/turns", toTheEnd).game().Status] = true
	}
	assert.Len(t, forecasts, 1)
}

func TestASimulationHasABudget(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	// Refusals among a thousand bees use the budget up in little time.
	moves := strings.Repeat(`{"action": "remove", "place": "0_0"},`, 4999) + thrower
	problem := ada.post("/v1/simulations", `{"runs": 5, "moves": [`+moves+`], "definition": `+swarm+`}`).is(http.StatusUnprocessableEntity).refused("too_much_work")
	assert.Contains(t, problem.Detail, "20000000 insects' actions ran out after 3 of 5 runs")
}

func TestASimulationStopsWhenItsClientLeaves(t *testing.T) {
	t.Parallel()
	leaveSimulation(t, endless)
	leaveSimulation(t, `{"bot": true, "runs": 20, "scenario": "challenge.flood"}`)
}

func leaveSimulation(t *testing.T, body string) {
	t.Helper()
	ada := start(t).signUp("ada")
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	request := ada.request(http.MethodPost, "/v1/simulations", strings.NewReader(body)).WithContext(ctx)
	left := make(chan error, 1)
	freeLane := ada.fillQueue()
	go func() {
		_, err := ada.server.http.Do(request) //nolint:bodyclose // there is none
		left <- err
	}()
	log := &ada.server.log
	ada.awaitHeavyWaiting(1)
	freeLane()
	leave()
	require.ErrorIs(t, <-left, context.Canceled)

	storetest.Eventually(t, "the simulation has ended", func() bool { return strings.Contains(log.String(), "path=/v1/simulations") })
	assert.Contains(t, log.String(), "path=/v1/simulations status=499")
	assert.NotContains(t, log.String(), "level=ERROR")
	ada.fillQueue() // it has left the queue
}

func TestTheBotsSearchIsBoundedAndCharged(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{Config: api.Config{RateLimit: 1000}}).signUp("ada")
	// Searching at each of these turns would cost more than the whole budget.
	siege := `{"tunnels": ` + encode(slices.Repeat([]string{strings.Repeat(".", 32)}, 8)) + `, "max_turns": 500,
		"waves": [{"turn": 0, "count": 1000}], "allowed_ants": ["rock"], "custom_ants": [{"id": "rock", "food_cost": 0, "armor": 1000}]}`
	simulation := read[wire.Simulation](ada.post("/v1/simulations", `{"bot": true, "runs": 20, "definition": `+siege+`}`))
	require.Len(t, simulation.Results, 1)
	assert.Equal(t, []int{1, 500}, []int{simulation.Runs, simulation.Results[0].Turn})
	ada.post("/v1/simulations", `{"bot": true}`).refused("rate_limited")
}

func TestTheBotsRunsAreThoseOfPackageBot(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	simulation := read[wire.Simulation](ada.post("/v1/simulations", `{"bot": true, "runs": 20, "definition": `+gamble+`}`))
	require.Len(t, simulation.Results, 20)
	assert.Equal(t, 20, simulation.Wins)

	scenario, err := replay.ParseDefinition([]byte(gamble))
	require.NoError(t, err)
	run := simulation.Results[19]
	game := domain.NewGame(scenario, run.Seed)
	require.NoError(t, bot.New(scenario).Play(game))
	assert.Equal(t, wire.Run{Seed: run.Seed, Status: game.Status(), Turn: game.Turn(), Score: game.Score()}, run)

	ada.post("/v1/simulations", `{"bot": true, "runs": 21, "moves": [`+thrower+`], "game": "`+ada.win().ID+`"}`).invalid("runs", "moves", "game")
}
