package main

import (
	"fmt"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
	"github.com/antsvsbees/ants/store/games"
)

func measureLongGame(b *bench) {
	s := b.Serve(b.NewDatabase(), lab.NoLimits)
	defer s.Stop()
	c := s.SignUp(home)
	defer c.Close()

	// Each trial adds 20 events, so the long game ends at 5,000.
	moveAfter := func(pairs, turns int) func() float64 {
		return func() float64 {
			game := lab.Must(c.CreateGame(lab.GameOn(lab.Calm)))
			lab.Check(c.Do("POST", game+"/turns", lab.PlaceAndRemove(pairs, turns)))
			var times []float64
			for range 10 {
				times = append(times,
					millisecondsFor(func() { lab.Check(c.Do("POST", game+"/ants", `{"ant_type":"wall","place":"0_0"}`)) }),
					millisecondsFor(func() { lab.Check(c.Do("DELETE", game+"/ants/0_0", "")) }))
			}
			return median(times)
		}
	}
	times := alternate(10*b.Rounds, moveAfter(4, 1), moveAfter(2240, 499))
	b.report("a move after 5,000 events / after 10", medianRatio(times[1], times[0]), atMost(1.2),
		"%.2f against %.2f ms", median(times[1]), median(times[0]))
}

// copyGames fills a database with copies of its one game, under ids that sort
// before any real one, as the ids of earlier games do.
const copyGames = `
	create temporary table ids as select lpad(to_hex(number), 32, '0')::uuid as id from generate_series(1, %d) as number;
	create temporary table game as table games;
	create temporary table log as table events;
	insert into games (` + games.Columns + `) select ` + games.Columns + ` from (
		select copy.* from ids, game, jsonb_populate_record(null::games, to_jsonb(game) || jsonb_build_object('id', ids.id)) copy) copies;
	insert into events (game_id, version, type, at, data, checksum)
	select id, version, type, at, data, checksum from ids, lateral (select * from log order by version) as ordered order by id`

func measureLargeDatabase(b *bench) {
	var trials []func() float64
	for _, games := range []int{b.Games / 100, b.Games} {
		note("storing %d games", games)
		s := b.Serve(b.NewDatabase(), lab.NoLimits)
		defer s.Stop()
		storeWonGames(s, games)
		trials = append(trials, func() float64 {
			rate, _ := playGames(s, busyClients, b.Duration)
			return 1e6 / rate
		})
	}
	times := alternate(b.Rounds, trials...)
	b.report(fmt.Sprintf("a move among %d games / %d", b.Games, b.Games/100), medianRatio(times[1], times[0]), atMost(1.3),
		"%.0f against %.0f µs, with 32 clients", median(times[1]), median(times[0]))
}

// storeWonGames stores games of ten events each.
func storeWonGames(s *lab.Server, games int) {
	c := s.SignUp(home)
	defer c.Close()
	game := lab.Must(c.CreateGame(`{"seed":"1"}`))
	lab.Check(c.Do("POST", game+"/turns", `{"moves":[{"ant_type":"thrower","place":"0_0"}],"count":8}`))
	s.Database.Exec(fmt.Sprintf(copyGames, games-1), "vacuum analyze", "checkpoint")
}
