package fairness

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

// A Fixture is what a load needs to exist before it begins.
type Fixture struct {
	tokens []string
	games  []string // game i is that of player i, counting round
	replay string
}

// A preparation adds to a fixture, on a server with no limits.
type preparation func(c *rawhttp.Client, f *Fixture) error

// Prepare stores what the load needs, through a server with no limits.
func (l Load) Prepare(address string) (*Fixture, error) {
	c, err := rawhttp.Dial(address, nil)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	f := new(Fixture)
	for range l.players {
		if err := c.Do("POST", "/v1/players", ""); err != nil {
			return nil, err
		}
		f.tokens = append(f.tokens, c.Field("token"))
	}
	for _, prepare := range l.prepare {
		if err := prepare(c, f); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func list(count int, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

func repeated(count int, item string) string { return list(count, func(int) string { return item }) }

// largest is the largest colony and assault, with two free ants that share a place.
func largest(ruleset, trait string) string {
	return fmt.Sprintf(`{"ruleset":%q,"tunnels":%s,"waves":[{"turn":0,"count":1000,"armor":1000}],"max_turns":500,"custom_ants":[
		{"id":"a","food_cost":0,"armor":1000,%[3]s},{"id":"b","food_cost":0,"armor":1000,"container":true,%[3]s}]}`,
		ruleset, repeated(8, `"`+strings.Repeat(".", 32)+`"`), trait)
}

var (
	stunners = largest("classic-1", `"throw":{"max_range":31,"damage":0,"effect":"stun","effect_turns":10}`)
	beams    = largest("modern-1", `"beam":20,"reflect":true`)
	// fillColony places 512 ants.
	fillColony = list(512, func(i int) string {
		return fmt.Sprintf(`{"ant_type":"%c","place":"%d_%d"}`, 'a'+i%2, i/64, i/2%32)
	})
	// escapes is a definition with every text at its longest, and six times as long in JSON.
	escapes = fmt.Sprintf(`{"tunnels":["...."],"waves":[{"turn":1,"count":1}],"custom_ants":%s}`, list(16, func(i int) string {
		return fmt.Sprintf(`{"id":"a%d","name":%q,"description":%q,"food_cost":1,"armor":1}`, i, strings.Repeat("<", 100), strings.Repeat("<", 2000))
	}))
)

// calm has no bee until its last turn.
const calm = `{"tunnels":["........"],"waves":[{"turn":499,"count":1}],"food":100000,"max_turns":500}`

func fillAndAdvance(turns int) string {
	return fmt.Sprintf(`{"moves":%s,"count":%d}`, fillColony, turns)
}

// fiveThousandMoves plays a calm game to 5,500 events.
var fiveThousandMoves = `{"count":499,"moves":` + repeated(2500, `{"ant_type":"wall","place":"0_0"},{"action":"remove","place":"0_0"}`) + `}`

// games creates so many games, and sends each one request to advance unless that is empty.
func games(count int, creation, turns string) preparation {
	return func(c *rawhttp.Client, f *Fixture) error {
		for i := range count {
			c.Token = f.tokens[i%len(f.tokens)]
			game, err := c.CreateGame(creation)
			if err == nil && turns != "" {
				err = c.Do("POST", game+"/turns", turns)
			}
			if err != nil {
				return err
			}
			f.games = append(f.games, game)
		}
		return nil
	}
}

func on(definition string) string { return `{"definition":` + definition + `}` }

func timed(definition string) string { return `{"turn_seconds":1,"definition":` + definition + `}` }

func largeGames(count int) preparation { return games(count, on(stunners), fillAndAdvance(499)) }

// exportFirstGame keeps the replay of the fixture's first game.
func exportFirstGame(c *rawhttp.Client, f *Fixture) error {
	err := c.Do("GET", f.games[0]+"/replay", "")
	f.replay = string(slices.Clone(c.Body()))
	return err
}

func publication(id string) string {
	return fmt.Sprintf(`{"id":%q,"title":%q,"description":%q,"definition":%s}`, id, strings.Repeat("<", 100), strings.Repeat("<", 2000), escapes)
}

func publish200Scenarios(c *rawhttp.Client, f *Fixture) error {
	c.Token = f.tokens[0]
	for i := range 200 {
		if err := c.Do("POST", "/v1/scenarios", publication(fmt.Sprint("s", i))); err != nil {
			return err
		}
	}
	return nil
}

func contest(id string) string {
	closes := time.Now().Add(time.Hour).Format(time.RFC3339)
	return fmt.Sprintf(`{"id":%q,"scenario":"default","rounds":1000,"access":"roster","closes_at":%q}`, id, closes)
}

// thousandKeys is a roster of the longest keys, which do not compress.
func thousandKeys() string {
	return `{"keys":` + list(1000, func(int) string {
		random := make([]byte, 127)
		_, _ = rand.Read(random) // it never fails
		return fmt.Sprintf(`"%x"`, random)
	}) + `}`
}

func openLargestContest(c *rawhttp.Client, f *Fixture) error {
	c.Token = f.tokens[0]
	err := c.Do("POST", "/v1/contests", contest("c"))
	for i := 0; err == nil && i < 5; i++ {
		err = c.Do("POST", "/v1/contests/c/entrants", thousandKeys())
	}
	return err
}
