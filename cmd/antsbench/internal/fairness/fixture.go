package fairness

import (
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

// A Fixture is what a load needs to exist before it begins.
type Fixture struct {
	tokens []string
	games  []string // game i is that of player i, counting round
	replay string
}

// A preparation adds to a fixture.
type preparation func(c *lab.Client, f *Fixture)

// Prepare stores what the load needs, through a server with no limits.
func (l Load) Prepare(s *lab.Server) *Fixture {
	c, f := lab.Must(s.Dial(crowdAddress)), new(Fixture)
	defer c.Close()
	for i := range l.players {
		lab.Check(c.Do("POST", "/v1/players", fmt.Sprintf(`{"name":"crowd-%d"}`, i)))
		f.tokens = append(f.tokens, c.Field("token"))
	}
	for _, prepare := range l.prepare {
		c.Token = f.tokens[0]
		prepare(c, f)
	}
	return f
}

// largest is the largest colony and assault, with two free ants that share a place.
func largest(ruleset, trait string) string {
	return fmt.Sprintf(`{"ruleset":%q,"tunnels":%s,"waves":[{"turn":0,"count":1000,"armor":1000}],"max_turns":500,"custom_ants":[
		{"id":"a","food_cost":0,"armor":1000,%[3]s},{"id":"b","food_cost":0,"armor":1000,"container":true,%[3]s}]}`,
		ruleset, lab.Repeated(8, `"`+strings.Repeat(".", 32)+`"`), trait)
}

var (
	stunners = largest("classic-1", `"throw":{"max_range":31,"damage":0,"effect":"stun","effect_turns":10}`)
	beams    = largest("modern-1", `"beam":20,"reflect":true`)
	// fillColony places 512 ants.
	fillColony = lab.List(512, func(i int) string {
		return fmt.Sprintf(`{"ant_type":"%c","place":"%d_%d"}`, 'a'+i%2, i/64, i/2%32)
	})
	// escapes is a definition with every text at its longest, and six times as long in JSON.
	escapes = fmt.Sprintf(`{"tunnels":["...."],"waves":[{"turn":1,"count":1}],"custom_ants":%s}`, lab.List(16, func(i int) string {
		return fmt.Sprintf(`{"id":"a%d","name":%q,"description":%q,"food_cost":1,"armor":1}`, i, strings.Repeat("<", 100), strings.Repeat("<", 2000))
	}))
)

func fillAndAdvance(turns int) string {
	return fmt.Sprintf(`{"moves":%s,"count":%d}`, fillColony, turns)
}

// games creates so many games, and sends each one request to advance unless that is empty.
func games(count int, creation, turns string) preparation {
	return func(c *lab.Client, f *Fixture) {
		for i := range count {
			c.Token = f.tokens[i%len(f.tokens)]
			game := lab.Must(c.CreateGame(creation))
			if turns != "" {
				lab.Check(c.Do("POST", game+"/turns", turns))
			}
			f.games = append(f.games, game)
		}
	}
}

func largeGames(count int) preparation {
	return games(count, lab.GameOn(stunners), fillAndAdvance(499))
}

// exportFirstGame keeps the replay of the fixture's first game.
func exportFirstGame(c *lab.Client, f *Fixture) {
	lab.Check(c.Do("GET", f.games[0]+"/replay", ""))
	f.replay = string(c.Body())
}

func publication(id string) string {
	return fmt.Sprintf(`{"id":%q,"title":%q,"description":%q,"definition":%s}`, id, strings.Repeat("<", 100), strings.Repeat("<", 2000), escapes)
}

func publish200Scenarios(c *lab.Client, _ *Fixture) {
	for i := range 200 {
		lab.Check(c.Do("POST", "/v1/scenarios", publication(fmt.Sprint("s", i))))
	}
}

// thousandKeys is a roster of the longest keys, which do not compress.
func thousandKeys() string {
	return `{"keys":` + lab.List(1000, func(int) string {
		random := make([]byte, 127)
		_, _ = rand.Read(random) // it never fails
		return fmt.Sprintf(`"%x"`, random)
	}) + `}`
}

func openLargestContest(c *lab.Client, _ *Fixture) {
	lab.Check(c.Do("POST", "/v1/contests", lab.Contest("c", 1000)))
	for range 5 {
		lab.Check(c.Do("POST", "/v1/contests/c/entrants", thousandKeys()))
	}
}

// enterContest has every player join a contest, whose organizer is one more.
func enterContest(c *lab.Client, f *Fixture) {
	lab.Check(c.Do("POST", "/v1/players", ""))
	c.Token = c.Field("token")
	lab.Check(c.Do("POST", "/v1/contests", `{"id":"c","scenario":"full","rounds":1000,"closes_at":"9999-01-01T00:00:00Z"}`))
	for _, c.Token = range f.tokens {
		lab.Check(c.Do("POST", "/v1/contests/c/join", ""))
	}
}
