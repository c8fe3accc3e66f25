package api_test

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/antsvsbees/ants/api/internal/wire"
)

const (
	noSuchID = "01947c2e-5a10-7c3b-9d4e-2f6a8b1c0d3e"

	// thrower wins the default scenario at turn 8, for 10,020.
	thrower  = `{"ant_type": "thrower", "place": "tunnel_0_0"}`
	toTheEnd = `{"count": 500}`

	// calm has food to spare, and no bee until turn 400.
	calm = `{"tunnels": ["........", "..~....."], "waves": [{"turn": 400, "count": 1}], "food": 1000, "max_turns": 500}`
	// swarm has a thousand outcomes a turn, for 32 turns.
	swarm = `{"tunnels": ["................................"], "waves": [{"turn": 0, "count": 1000}]}`
)

// signUp returns a client that is a new player.
func (c client) signUp(name string) client {
	c.tb.Helper()
	return c.as(read[wire.Account](c.post("/v1/players", encode(map[string]string{"name": name})).is(http.StatusCreated)).Token)
}

// newGame returns the path of a new game.
func (c client) newGame(body string) string {
	c.tb.Helper()
	return c.post("/v1/games", body).is(http.StatusCreated).header.Get("Location")
}

func (c client) newGameOn(definition string) string {
	c.tb.Helper()
	return c.newGame(`{"seed": "42", "definition": ` + definition + `}`)
}

// win wins a ranked game on the default scenario.
func (c client) win() wire.Update {
	c.tb.Helper()
	return c.post(c.newGame("")+"/turns", `{"moves": [`+thrower+`], "count": 500}`).game()
}

// lose loses a ranked game on the default scenario, for no score.
func (c client) lose() wire.Update {
	c.tb.Helper()
	return c.post(c.newGame("")+"/resign", "").game()
}

func (c client) publish(id, definition string) reply {
	c.tb.Helper()
	return c.post("/v1/scenarios", fmt.Sprintf(`{"id": %q, "definition": %s}`, id, definition))
}

func (c client) version(game string) int { c.tb.Helper(); return c.get(game).game().Version }

// events reads a game's whole log.
func (c client) events(game string) []wire.Event {
	c.tb.Helper()
	return allPages[wire.Event](c, game+"/events?limit=200")
}

// allPages follows a list's links to its end.
func allPages[Item any](c client, path string) (items []Item) {
	c.tb.Helper()
	for path != "" {
		r := c.get(path)
		items, path = append(items, read[struct{ Items []Item }](r).Items...), nextLink(r)
	}
	return items
}

func nextLink(r reply) string {
	return strings.TrimSuffix(strings.TrimPrefix(r.header.Get("Link"), "<"), `>; rel="next"`)
}

func pathOf(game wire.Update) string { return "/v1/games/" + game.ID }

func versionsOf(events []wire.Event) []int {
	return wire.Map(events, func(e wire.Event) int { return e.Version })
}

// span returns the numbers from first to last.
func span(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// A world has something for every path parameter to name.
type world struct {
	client        // its player
	name          string
	game, tokenID string // the game is unranked, with an ant at 0_1
	userCode      string // of a device that is waiting
	contests      func() worldContests
}

func (c client) newWorld(name string) world {
	c.tb.Helper()
	w := world{client: c.signUp(name), name: name}
	w.win()
	w.game = w.post(w.newGameOn(calm)+"/ants", `{"ant_type": "wall", "place": "0_1"}`).game().ID
	w.publish(strings.ToLower(name), calm).is(http.StatusCreated)
	w.tokenID = read[wire.IssuedToken](w.post("/v1/me/tokens", "")).ID
	w.userCode = w.beginDevice("client_id=terminal").UserCode
	w.contests = sync.OnceValue(w.newContests)
	return w
}

// pathFor fills in an operation's path.
func (w world) pathFor(o operation) string {
	if strings.HasPrefix(o.path, "/v1/contests/") {
		return w.contests().pathFor(o)
	}
	return strings.NewReplacer(
		"games/{id}", "games/"+w.game, "tokens/{id}", "tokens/"+w.tokenID, "scenarios/{id}", "scenarios/"+w.name,
		"{scenario}", "default", "{name}", w.name, "{place}", "0_1", "{user_code}", cmp.Or(w.userCode, "BCDF"),
	).Replace(o.path)
}

// example returns the spec's example of the operation's body, or nothing.
func (o operation) example() string {
	switch {
	case o.RequestBody == nil:
		return ""
	case o.body() == nil:
		return o.RequestBody.Value.Content["text/csv"].Example.(string)
	}
	return encode(o.body().Example)
}

func (o operation) isStream() bool { return strings.HasSuffix(o.path, "/stream") }

// try sends a request, and only the head of one whose answer would not end.
func (c client) try(o operation, path, body string) reply {
	c.tb.Helper()
	if o.OperationID == "fillGradebook" && !strings.Contains(path, "marks=") { // no other has required parameters
		path = strings.Split(path, "?")[0] + "?marks=Ants&full_score=1&points=1"
	}
	if o.isStream() {
		if r := c.do(http.MethodHead, path, ""); r.status == http.StatusOK {
			return r
		}
	}
	return c.do(o.method, path, body)
}
