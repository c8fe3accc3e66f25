package main

import (
	"context"
	"fmt"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

// copyGames fills a database with copies of its one game, under ids that sort
// before any real one, as the ids of earlier games do.
const copyGames = `
	create temporary table ids as select lpad(to_hex(number), 32, '0')::uuid as id from generate_series(1, %d) as number;
	create temporary table game as table games;
	create temporary table log as table events;
	insert into games select (jsonb_populate_record(null::games, to_jsonb(game) || jsonb_build_object('id', ids.id))).* from ids, game;
	insert into events (game_id, version, type, at, data, checksum)
	select id, version, type, at, data, checksum from ids, lateral (select * from log order by version) as ordered order by id`

func measureLargeDatabase(ctx context.Context, l *lab) error {
	var servers [2]*server
	for i, games := range [2]int{l.Games / 100, l.Games} {
		l.note("storing %d games", games)
		s, err := l.newServer(ctx)
		if err != nil {
			return err
		}
		defer s.stop()
		if err := fill(ctx, s, games); err != nil {
			return err
		}
		servers[i] = s
	}

	var times [2][]time.Duration
	for i := range 2 * l.Rounds {
		played, err := playGames(ctx, servers[i%2], busyClients, l.Duration)
		if err != nil {
			return err
		}
		times[i%2] = append(times[i%2], played.elapsed/time.Duration(len(played.latencies)))
	}
	small, large := median(times[0]), median(times[1])
	l.report(fmt.Sprintf("a move among %d games / %d", l.Games, l.Games/100), large.Seconds()/small.Seconds(), atMost(1.3),
		"%v against %v, with 32 clients", large, small)
	return nil
}

// fill stores won games of ten events each.
func fill(ctx context.Context, s *server, games int) error {
	err := inParallel(s, 1, func(_ int, c *rawhttp.Client) error {
		game, err := c.CreateGame(`{"seed":"1"}`)
		if err != nil {
			return err
		}
		return c.Do("POST", game+"/turns", `{"moves":[{"ant_type":"thrower","place":"0_0"}],"count":8}`)
	})
	if err != nil {
		return err
	}
	return execSQL(ctx, s.databaseURL, fmt.Sprintf(copyGames, games-1), "vacuum analyze", "checkpoint")
}
