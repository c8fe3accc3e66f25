package api_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

// steps sends items with a request's other fields, such as `"scenario": "full"`.
func (c client) steps(fields string, items ...string) reply {
	c.tb.Helper()
	return c.post("/v1/steps", `{`+fields+`, "items": [`+strings.Join(items, ",")+`]}`)
}

func (c client) step(fields, item string) wire.StepResult {
	c.tb.Helper()
	return read[wire.Steps](c.steps(fields, item)).Items[0]
}

const onDefault = `"scenario": "default"`

// legalActions reads a mask as the manual describes it.
func legalActions(t *testing.T, layout *wire.GridLayout, result wire.StepResult) (moves []string) {
	t.Helper()
	mask, err := base64.StdEncoding.DecodeString(result.Mask)
	require.NoError(t, err)
	require.Equal(t, result.Status == domain.Active, mask[0]>>7 == 1)
	choices := append(slices.Clone(layout.AntTypes), "")
	for action := 1; action < layout.ActionCount; action++ {
		if square := (action - 1) / len(choices); mask[action/8]>>(7-action%8)&1 == 1 {
			moves = append(moves, fmt.Sprintf("%d_%d %s", square/layout.Length, square%layout.Length, choices[(action-1)%len(choices)]))
		}
	}
	return moves
}

func TestSteppingFromASeedGivesTheGameOfTheGameRoutes(t *testing.T) {
	t.Parallel()
	c := start(t)
	for _, ruleset := range domain.Rulesets() {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			ada := c.in(t).signUp(ruleset)
			on := `"definition": {"ruleset": "` + ruleset + `", "tunnels": [".~...", "..."], "food": 45, "max_turns": 12,
				"waves": [{"turn": 0, "count": 2, "armor": 6}, {"turn": 3, "count": 4, "armor": 5}]}`
			for seed := range 5 {
				random := rand.New(rand.NewPCG(uint64(seed), 0))
				game := ada.post("/v1/games", fmt.Sprintf(`{%s, "seed": %d}`, on, seed)).game()
				item := fmt.Sprintf(`{"seed": %d, "count": 0}`, seed)
				for {
					got, grid := ada.step(on, item), read[wire.Steps](ada.steps(on+`, "view": "grid"`, item))
					require.Equal(t, wire.StepResult{
						State: grid.Items[0].State, Status: game.Status, EndReason: game.EndReason, Turn: game.Turn, Food: game.Food, Score: game.Score,
						Hive: &game.Hive, Queen: &game.Queen, Places: game.Places,
					}, got)
					legal := read[struct{ Items []replay.Move }](ada.get(pathOf(game) + "/legal-moves")).Items
					require.ElementsMatch(t, wire.Map(legal, func(m replay.Move) string {
						return strings.SplitN(m.Place, "_", 2)[1] + " " + m.AntType
					}), legalActions(t, grid.Layout, grid.Items[0]))
					if game.Status != domain.Active {
						break
					}
					turn := `"count": 2`
					if len(legal) > 0 {
						turn = fmt.Sprintf(`"moves": [%s], "count": %d`, encode(legal[random.IntN(len(legal))]), random.IntN(2))
					}
					game, item = ada.post(pathOf(game)+"/turns", "{"+turn+"}").game(), fmt.Sprintf(`{"state": %q, %s}`, got.State, turn)
				}
			}
			assert.Len(t, read[wire.GameList](ada.get("/v1/games?player="+ruleset)).Items, 5, "steps store nothing")
		})
	}
}

func TestAStateHoldsTheChanceToCome(t *testing.T) {
	t.Parallel()
	ada, on := start(t).signUp("ada"), `"view": " NONE ", "definition": `+gamble
	begun := ada.step(on, `{"seed": "1", "moves": [`+thrower+`]}`)
	assert.Equal(t, wire.StepResult{State: begun.State, Status: domain.Active, Turn: 1}, begun)

	var same, reseeded []string
	for seed := range 20 {
		same = append(same, fmt.Sprintf(`{"state": " %s\n", "count": 99}`, begun.State))
		reseeded = append(reseeded, fmt.Sprintf(`{"state": %q, "count": 99, "reseed": %d}`, begun.State, seed))
	}
	fates := func(items []string) []domain.Status {
		statuses := wire.Map(read[wire.Steps](ada.steps(on, items...)).Items, func(r wire.StepResult) domain.Status { return r.Status })
		return slices.Compact(slices.Sorted(slices.Values(statuses)))
	}
	assert.Len(t, fates(same), 1)
	assert.Equal(t, []domain.Status{domain.Lost, domain.Won}, fates(reseeded))

	ended := ada.step(on, same[0])
	assert.Equal(t, ended, ada.step(on, fmt.Sprintf(`{"state": %q, "reseed": "other"}`, ended.State)))
}

func TestAStepSkipsAndCountsRefusedMoves(t *testing.T) {
	t.Parallel()
	result := start(t).signUp("ada").step(onDefault, `{"seed": 1, "count": 99, "moves": [
		{"ant_type": "wall", "place": "0_1", "turn": 1},
		{"action": "remove", "place": "0_0"}, `+thrower+`, {"ant_type": "wall", "place": "0_1"}]}`)
	assert.Equal(t, []int{3, 10020}, []int{result.RefusedMoves, result.Score})
}

func TestStepsAndSimulationsRefuseANameThatTheScenarioLacks(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ended := ada.step(onDefault, `{"seed": 1, "count": 99}`).State
	for move, code := range map[string]string{
		`{"ant_type": "harvester.", "place": "0_1"}`:          "unknown_ant_type",
		`{"ant_type": "dragon", "place": "0_1", "turn": 400}`: "unknown_ant_type",
		`{"ant_type": "wall", "place": "9_9"}`:                "unknown_place",
		`{"action": "remove", "place": "water_0_0"}`:          "unknown_place",
	} {
		moves := `"moves": [` + thrower + `, ` + move + `]`
		for _, from := range []string{`"seed": 1`, `"state": "` + ended + `"`} {
			problem := ada.steps(onDefault, `{"seed": 1}`, `{`+from+`, `+moves+`}`).is(http.StatusUnprocessableEntity).refused(code)
			assert.Contains(t, problem.Detail, "items[1].moves[1]: there is no")
		}
		problem := ada.post("/v1/simulations", `{`+moves+`}`).is(http.StatusUnprocessableEntity).refused(code)
		assert.Equal(t, new(1), problem.MoveIndex)
	}
}

// Games that look alike but are fated to end differently must give one state.
func TestTheStateOfAGameWithAHiddenSeedTellsNothingOfItsDraws(t *testing.T) {
	t.Parallel()
	c := start(t)
	ada, organizer := c.signUp("ada"), c.signUp("organizer")
	ada.publish("gamble", gamble).is(http.StatusCreated)
	organizer.post("/v1/contests", `{"id": "cup", "scenario": "gamble", "rounds": 100, "closes_at": "`+farOff+`"}`).is(http.StatusCreated)
	ada.post("/v1/contests/cup/join", "").is(http.StatusOK)

	const on = `"scenario": "gamble"`
	for path, body := range map[string]string{"/v1/games": "{" + on + "}", "/v1/contests/cup/games": ""} {
		fates, states := map[domain.Status]bool{}, map[string]bool{}
		for tries := 0; len(fates) < 2 || tries < 4; tries++ {
			require.Less(t, tries, 100)
			game := ada.post(pathOf(ada.post(path, body).game())+"/turns", `{"moves": [`+thrower+`]}`).game()
			fresh := fmt.Sprintf(`{"game": %q, "count": 0}`, game.ID)
			hasFreshChance := func() bool {
				pair := read[wire.Steps](ada.steps(on, fresh, fresh)).Items
				return pair[0].State != pair[1].State
			}
			assert.True(t, hasFreshChance())
			states[ada.step(on, fmt.Sprintf(`{"game": %q, "count": 0, "reseed": 1}`, game.ID)).State] = true

			fates[ada.post(pathOf(game)+"/turns", toTheEnd).game().Status] = true
			states[ada.step(on, fmt.Sprintf(`{"game": %q, "version": %d, "count": 0, "reseed": 1}`, game.ID, game.Version)).State] = true
			assert.True(t, hasFreshChance(), "nor does a finished game keep its chance")
			if game.Contest != "" {
				c.signUp("rival"+strconv.Itoa(tries)).steps(on, fresh).invalid("items[0].game")
			}
		}
		assert.Len(t, states, 1, path)
	}
}

func TestItemsStartFromAnyVersionsOfAnyGames(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	won, lost := ada.win().ID, ada.lose().ID
	at := func(id, version string) string {
		return `{"count": 0, "game": "` + id + `", "version": ` + version + `}`
	}
	results := read[wire.Steps](ada.steps(onDefault, at(won, "5"), at(won, "5"), at(won, "3"), at(won, "null"), at(lost, "2"), at(won, "2"))).Items
	assert.Equal(t, []string{"active 3", "active 3", "active 1", "won 8", "lost 0", "active 0"},
		wire.Map(results, func(r wire.StepResult) string { return fmt.Sprintf("%s %d", r.Status, r.Turn) }))

	loads := func() int64 { stats := ada.server.Store.Games.Stats(); return stats.CacheHits + stats.CacheMisses }
	before := loads()
	ada.steps(onDefault, at(won, "2"), at(won, "7"), at(won, "4")).is(http.StatusOK)
	assert.Equal(t, before+1, loads(), "one load serves every version")
}

func TestABadStepIsNamed(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	const good = `{"seed": 1}`
	state, foreign, game := ada.step(onDefault, good).State, ada.step(`"scenario": "full"`, good).State, ada.win().ID
	for item, field := range map[string]string{
		`{}`:                                          "seed",
		`{"seed": 1, "state": "` + state + `"}`:       "state",
		`{"seed": 1, "game": "` + game + `"}`:         "game",
		`{"seed": 1, "version": 1}`:                   "version",
		`{"seed": 1, "moves": [{"place": "0_0"}]}`:    "moves[0].ant_type",
		`{"state": ""}`:                               "state",
		`{"state": "not base64!"}`:                    "state",
		`{"state": "` + state[:len(state)-4] + `"}`:   "state",
		`{"state": "` + foreign + `"}`:                "state",
		`{"game": "17"}`:                              "game",
		`{"game": "` + noSuchID + `"}`:                "game",
		`{"game": "` + game + `", "version": 999999}`: "version",
	} {
		ada.steps(onDefault, good, item).invalid("items[1]." + field)
	}
	ada.steps(`"scenario": "full"`, `{"game": "`+game+`"}`).invalid("items[0].game")
	ada.steps(`"view": "text", "definition": {"tunnels": ["x"], "waves": [{"turn": 1, "count": 1}]}`, good).invalid("view", "definition.tunnels[0]")
	ada.steps(`"scenario": "none"`, good).refused("unknown_scenario")
	ada.post("/v1/steps", "").invalid("items")
	assert.JSONEq(t, `{"items": []}`, ada.steps(onDefault).body)
}

// Trained bots depend on these numbers.
func TestTheGridIsFrozen(t *testing.T) {
	t.Parallel()
	answer := read[wire.Steps](start(t).signUp("ada").steps(`"view": "grid", "definition": {"ruleset": "modern-1", "tunnels": ["....", "~"], "food": 99,
		"waves": [{"turn": 0, "count": 3, "armor": 200, "bee_type": "boss"}], "allowed_ants": ["wall", "odd", "shell"], "custom_ants": [
			{"id": "odd", "food_cost": 1, "armor": 300, "beam": 1, "inspire": true, "watersafe": true, "eat": {"digest_turns": 7},
			 "throw": {"effect": "stun", "effect_turns": 4}},
			{"id": "shell", "food_cost": 1, "armor": 9, "container": true, "throw": {"effect": "scare", "effect_turns": 5}}]}`,
		`{"seed": "1", "moves": [{"ant_type": "wall", "place": "0_0"}, {"ant_type": "shell", "place": "0_0"},
			{"ant_type": "odd", "place": "0_1"}, {"ant_type": "odd", "place": "1_0"}]}`))
	cells, err := base64.StdEncoding.DecodeString(answer.Items[0].Grid)
	require.NoError(t, err)
	var got []string
	for i, plane := range slices.Collect(slices.Chunk(cells, 8)) {
		got = append(got, fmt.Sprintf("%s%d", answer.Layout.Channels[i], plane))
	}
	assert.Equal(t, []string{
		"ground[1 1 1 1 2 0 0 0]",
		"ant_type[3 2 0 0 2 0 0 0]", "ant_armor[9 255 0 0 255 0 0 0]", "inner_type[1 0 0 0 0 0 0 0]", "inner_armor[4 0 0 0 0 0 0 0]",
		"digesting[0 0 0 0 7 0 0 0]", "doubled[2 0 0 0 0 0 0 0]", "shots[0 2 0 0 1 0 0 0]",
		"bees[0 0 1 1 1 0 0 0]", "bee_armor[0 0 200 198 190 0 0 0]", "bee_sting[0 0 2 2 2 0 0 0]",
		"slowed[0 0 0 0 0 0 0 0]", "stunned[0 0 0 1 1 0 0 0]", "scared[0 0 0 1 0 0 0 0]",
	}, got)
	answer.Layout.Channels = nil
	assert.Equal(t, &wire.GridLayout{Tunnels: 2, Length: 4, AntTypes: []string{"wall", "odd", "shell"}, ActionCount: 33}, answer.Layout)
}

func TestStepsAreChargedAsHeavyWork(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{Config: api.Config{RateLimit: 1000}, limit: func(l *quota.Limits) { l.Work = quota.Rate{PerSecond: 1, Burst: 10_000} }}).signUp("ada")
	for _, status := range []int{http.StatusOK, http.StatusTooManyRequests} {
		ada.steps(`"view": "none", "definition": `+swarm, `{"seed": 1, "count": 30}`).is(status)
	}
	ada.steps(onDefault, `{"seed": 1}`).is(http.StatusOK)
}

func TestABatchThatRunsOutOfTimeDoesNotBlameTheDatabase(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	expired, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	answer := httptest.NewRecorder()
	ada.server.ServeHTTP(answer, ada.request(http.MethodPost, "/v1/steps", strings.NewReader(`{"items": [{"seed": 1}]}`)).WithContext(expired))
	assert.Equal(t, http.StatusServiceUnavailable, answer.Code)
	assert.Contains(t, answer.Body.String(), "busy with other heavy work")
}
