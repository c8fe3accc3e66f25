package fairness

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

// Loads returns every load.
func Loads() []Load { return slices.Concat(holdingLoads(), workingLoads(), storingLoads()) }

// Names returns the name of every load.
func Names() (names []string) {
	for _, load := range Loads() {
		names = append(names, load.Name)
	}
	return names
}

func with(preparations ...preparation) []preparation { return preparations }

func simulate(body string) func(*member) error {
	return func(m *member) error { return m.ask("POST", "/v1/simulations", body) }
}

// playNew creates a game, and sends it one request to advance.
func playNew(creation, body string) func(*member) error {
	return func(m *member) error {
		game, err := m.CreateGame(creation)
		if err != nil {
			return err
		}
		return m.ask("POST", game+"/turns", body)
	}
}

// get is a load of reads, in which GAME stands for one of the fixture's games and N
// for a number below 499.
func get(paths ...string) func(*member) error {
	return func(m *member) error {
		path := strings.Replace(pick(m, paths), "=N", fmt.Sprint("=", m.spread(499)), 1)
		if strings.HasPrefix(path, "GAME") {
			path = pick(m, m.games) + path[len("GAME"):]
		}
		return m.ask("GET", path, "")
	}
}

func headers(count int, value string) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, "%x:%s\n", i, value)
	}
	return lines.String()
}

// holdingLoads try to fill the server's memory, or its bounds.
func holdingLoads() []Load {
	almostAMebibyte := strings.Repeat(" ", 1<<20-1)
	heads := []string{headers(6000, ""), headers(190, strings.Repeat("a", 180)), headers(100, strings.Repeat("a", 200))}
	return []Load{
		{Name: "unread-streams", About: "100 unread streams of a large game, from early versions", connections: 100, players: 100, prepare: with(largeGames(1)),
			act: func(m *member) error {
				return m.askAndNeverRead(fmt.Sprint(m.games[0], "/stream?after=", 513+m.number))
			}},
		{Name: "whole-stream", About: "a stream of a large game from version 0", connections: 1, players: 1, prepare: with(largeGames(1)), act: get("GAME/stream?after=0")},
		{Name: "many-streams", About: "10,000 streams", connections: 10_000, players: 1, prepare: with(games(1, "", "")),
			act: func(m *member) error { return m.askAndNeverRead(m.games[0] + "/stream") }},
		{Name: "held-bodies", About: "1,000 bodies a byte short of 1 MiB, held open", connections: 1000,
			act: func(m *member) error {
				return m.hang("POST /v1/players HTTP/1.1\r\nHost: bench\r\nContent-Length: %d\r\n\r\n%s", 1<<20, almostAMebibyte)
			}},
		{Name: "held-heads", About: "4,900 heads of 6,000 short headers, or of 190 or 100 long ones, held open", connections: 4900,
			act: func(m *member) error { return m.hang("GET / HTTP/1.1\r\n%s", pick(m, heads)) }},
		{Name: "unread-answers", About: "500 unread pages of a large game's events and of scenarios full of <", connections: 500, players: 100,
			prepare: with(largeGames(1), publish200Scenarios), act: func(m *member) error {
				return m.askAndNeverRead(pick(m, []string{m.games[0] + "/events?after=900", "/v1/scenarios?sort=new&limit=200"}))
			}},
	}
}

// workingLoads try to take the cores.
func workingLoads() []Load {
	steps := []string{
		`{"definition":` + stunners + `,"items":` + lab.Repeated(3, `{"seed":"1","count":499,"moves":`+fillColony+`}`) + `}`,
		`{"scenario":"modern.extra-hard","items":` + lab.Repeated(1024, `{"seed":"1","count":9}`) + `}`,
	}
	table := strings.Repeat("a"+strings.Repeat(",", 165)+"\n", 50_000)
	return []Load{
		{Name: "scenario-pages", About: "20 readers of 200 scenarios full of <", connections: 20, players: 20, prepare: with(publish200Scenarios),
			act: get("/v1/scenarios?sort=new&limit=200", "/v1/scenarios?limit=200", "/v1/scenarios/s7")},
		{Name: "timed-games", About: "100 abandoned large games of one-second turns, after a restart", players: 100,
			prepare: with(games(100, lab.TimedGameOn(stunners), fillAndAdvance(300)))},
		{Name: "past-turns", About: "200 readers of a large game's past turns", connections: 200, players: 200, prepare: with(largeGames(1)), act: get("GAME?turn=498", "GAME?turn=N")},
		{Name: "game-reads", About: "200 readers of 100 large games, by every route", connections: 200, players: 100, prepare: with(largeGames(100)),
			act: get("GAME", "GAME?format=text", "GAME/legal-moves", "GAME/events?limit=200&after=N", "GAME/replay", "GAME/scenario", "GAME?version=N")},
		{Name: "many-readers", About: "4,900 readers of 100 small games", connections: 4900, players: 100, prepare: with(games(100, "", "")), act: get("GAME", "GAME/events")},
		{Name: "many-movers", About: "4,900 senders of moves that are refused", connections: 4900, players: 100, prepare: with(games(100, "", "")),
			act: func(m *member) error { return m.ask("DELETE", m.games[m.number%100]+"/ants/0_0", "") }},
		{Name: "simulations", About: "20 of the longest simulations at a time, on one token", connections: 20, players: 1,
			act: simulate(`{"runs":25,"moves":` + fillColony + `,"definition":` + stunners + `}`)},
		{Name: "beams", About: "20 players simulating 512 beams among reflecting ants", connections: 20, players: 20,
			act: simulate(`{"runs":1000,"moves":` + fillColony + `,"definition":` + beams + `}`)},
		{Name: "bots", About: "20 players having the bot play the largest colony and the hardest built-in one", connections: 20, players: 20, act: func(m *member) error {
			return simulate(`{"bot":true,"runs":20,` + pick(m, []string{`"definition":` + beams, `"definition":` + stunners, `"scenario":"modern.extra-hard-water"`}) + `}`)(m)
		}},
		{Name: "pictures", About: "200 readers of pictures of large games and of insects", connections: 200, players: 100, prepare: with(largeGames(10)),
			act: get("GAME?format=svg", "GAME?format=svg&turn=N", "/v1/scenarios/modern.extra-hard?format=svg", "/assets/insects/part-arm.part-leaf.hero.svg?hue=7")},
		{Name: "dry-runs", About: "200 visitors checking scenarios full of <", connections: 200, act: func(m *member) error {
			return m.ask("POST", "/v1/scenarios?dry_run=true", publication("draft"))
		}},
		{Name: "nonsense", About: "20 senders of a 1 MiB body of [0,0,…]", connections: 20, players: 20, act: simulate(`{"moves":` + lab.Repeated(500_000, "0") + `}`)},
		{Name: "small-faults", About: "200 senders of small bodies that are all faults", connections: 200, players: 200, act: simulate(`{"moves":` + lab.Repeated(160, "{}") + `}`)},
		{Name: "unknown-tokens", About: "200 senders of unknown tokens", connections: 200, act: func(m *member) error {
			m.Token = "ants_" + rand.Text()
			return m.ask("GET", "/v1/me", "")
		}},
		{Name: "lists", About: "200 readers of boards, lists and profiles", connections: 200, players: 200, prepare: with(games(2000, "", `{"count":50}`)),
			act: get("/v1/leaderboards/default?limit=200", "/v1/leaderboards/default?format=csv", "/v1/leaderboards", "/v1/games?limit=200",
				"/v1/scenarios?q=bees", "/v1/me", "/v1/me/tokens", "/v1/games?format=csv", "/v1/leaderboards/default/distribution?buckets=200",
				"/v1/leaderboards/default/winners?period=day", "/v1/leaderboards/default/players/crowd-0/history?format=csv")},
		{Name: "replays", About: "200 readers of pages of large and small replays", connections: 200, players: 100,
			prepare: with(games(400, "", `{"count":50}`), games(20, lab.GameOn(stunners), fillAndAdvance(500))), act: get("/v1/replays?limit=200", "/v1/replays?limit=200&ranked=true")},
		{Name: "tables", About: "20 senders of an 8 MiB class list and gradebook", connections: 20, players: 1, prepare: with(openLargestContest), act: func(m *member) error {
			return m.ask("POST", pick(m, []string{"/v1/contests/c/roster?column=1&dry_run=true", "/v1/contests/c/gradebook?column=1&marks=m&full_score=1&points=1"}), table)
		}},
		{Name: "contest-moves", About: "200 entrants playing flat out, on their address's reserve", connections: 200, players: 200, prepare: with(enterContest), act: func(m *member) error {
			err := m.Do("POST", "/v1/contests/c/games", "")
			for game, turn := "/v1/games/"+m.Field("id"), 0; err == nil && turn < 10; turn++ {
				err = m.ask("POST", game+"/turns", "")
			}
			return err
		}},
		{Name: "standings", About: "200 readers of a contest of 5,000, as pages and as CSV", connections: 200, players: 1, prepare: with(openLargestContest),
			act: get("/v1/contests/c/standings?limit=200", "/v1/contests/c/standings?format=csv", "/v1/contests/c/entrants?limit=200", "/v1/contests/c", "/v1/contests")},
		{Name: "daily", About: "200 readers of the daily challenge, from before it is drawn, and of days that have none", connections: 200, players: 200,
			act: get("/v1/daily", "/v1/daily/scores", "/v1/daily?date=2099-01-01", "/v1/daily?date=2001-01-01")},
		{Name: "edits", About: "200 edits at once of one contest and one account", connections: 200, players: 1, prepare: with(openLargestContest), act: func(m *member) error {
			if m.number%2 == 0 {
				return m.ask("PATCH", "/v1/contests/c", fmt.Sprintf(`{"title":"%d"}`, m.round))
			}
			return m.ask("DELETE", "/v1/me/tokens/01947c2e-5a10-7c3b-9d4e-2f6a8b1c0d3e", "")
		}},
		{Name: "steps", About: "20 players stepping large games, and as many small ones as fit", connections: 20, players: 20, act: func(m *member) error {
			return m.ask("POST", "/v1/steps", pick(m, steps))
		}},
		{Name: "site", About: "200 readers of the specs, the metrics, the health checks and missing pages", connections: 200, act: func(m *member) error {
			m.Headers = []string{"Accept-Encoding: gzip\r\n", ""}[m.number%2]
			return get("/openapi.json", "/metrics", "/", "/readyz", "/healthz", "/docs/swagger-ui-bundle.js", "/missing")(m)
		}},
		{Name: "audience", About: "1,000 streams of ten games that are played flat out", connections: 1010, players: 10, prepare: with(games(10, lab.GameOn(lab.Calm), "")),
			act: func(m *member) error {
				game := m.games[m.number%10]
				if m.number >= 10 {
					return m.ask("GET", game+"/stream", "")
				}
				return m.ask("POST", game+"/turns", lab.PlaceAndRemove(1, 0))
			}},
	}
}

// storingLoads try to fill the disk.
func storingLoads() []Load {
	keys := thousandKeys()
	return []Load{
		{Name: "forks", About: "20 players forking a game of 5,500 events", Stores: true, connections: 20, players: 20, prepare: with(games(1, lab.GameOn(lab.Calm), lab.PlaceAndRemove(2500, 499))),
			act: func(m *member) error { return m.ask("POST", m.games[0]+"/forks", "") }},
		{Name: "imports", About: "20 players importing a large game", Stores: true, connections: 20, players: 20, prepare: with(largeGames(1), exportFirstGame),
			act: func(m *member) error { return m.ask("POST", "/v1/replays", m.replay) }},
		{Name: "large-turns", About: "20 players playing large games in one request", Stores: true, connections: 20, players: 20, act: playNew(lab.GameOn(stunners), fillAndAdvance(499))},
		{Name: "moves", About: "200 players in ranked games, with the longest keys", Stores: true, connections: 200, players: 200, act: func(m *member) error {
			m.Headers = ""
			game, err := m.CreateGame("")
			for turn := 0; err == nil && turn < 10; turn++ {
				m.Headers = "Idempotency-Key: " + strings.Repeat(rand.Text(), 9) + "\r\n"
				err = m.ask("POST", game+"/turns", "")
			}
			return err
		}},
		{Name: "endings", About: "20 players ending ranked games in one request", Stores: true, connections: 20, players: 20, act: playNew("", `{"count":50}`)},
		{Name: "feed", About: "100 readers and 1,000 followers of the feed, while 10 players end games", Stores: true, connections: 1110, players: 10,
			act: func(m *member) error {
				switch {
				case m.number < 10:
					return playNew("", `{"count":50}`)(m)
				case m.number < 110:
					return get("/v1/feed?limit=200", "/v1/feed?limit=200&scenario=default")(m)
				}
				return m.ask("GET", "/v1/feed/stream", "")
			}},
		{Name: "clocks", About: "20 players starting and abandoning one-second games", Stores: true, connections: 20, players: 20, act: playNew(lab.TimedGameOn(lab.Calm), "")},
		{Name: "rosters", About: "20 players creating contests with 1,000 of the longest keys", Stores: true, connections: 20, players: 20, act: func(m *member) error {
			id := fmt.Sprintf("c%d-%d", m.number, m.round)
			if err := m.Do("POST", "/v1/contests", lab.Contest(id, 1000)); err != nil {
				return err
			}
			return m.ask("POST", "/v1/contests/"+id+"/entrants", keys)
		}},
		{Name: "publishing", About: "20 players publishing scenarios, adding tokens and signing up", Stores: true, connections: 20, players: 20, act: func(m *member) error {
			if m.number%2 == 0 {
				return m.ask("POST", "/v1/scenarios", publication(fmt.Sprintf("s%d-%d", m.number, m.round)))
			}
			return m.ask("POST", pick(m, []string{"/v1/me/tokens", "/v1/players"}), "")
		}},
	}
}
