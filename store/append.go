package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/antsvsbees/ants/domain"
)

// An appending is a drafted change on its way into the log.
type appending struct {
	from   *Game
	update Update
	key    *Key

	// Set by appendEvents.
	appended      bool
	playerDeleted bool
}

func (a *appending) isEmpty() bool { return a.update.Game.Version == a.from.Version }

func (a *appending) endsRankedGame() bool {
	return a.update.Game.Ranked && a.update.Game.Status != domain.Active
}

// pinPlans keeps the rest of a transaction on prepared index scans. Without it
// Postgres plans each batch anew, since its arrays differ, or keeps a table scan
// that it chose while the table was small.
const pinPlans = `select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true)`

// appendSQL appends to each game that is still at the version and checksum that
// its change began from, and is not locked. The others are left alone and do not
// fail the statement.
const appendSQL = `with change as (` + lockUnchanged + `)` + writeChanges

// appendKeyedSQL also leaves alone a change that cannot record its idempotency key.
const appendKeyedSQL = `
	with locked as (` + lockUnchanged + `), keyed as (
		insert into idempotency_keys (player_id, key, request_sha256, game_id, from_version, to_version, created_at)
		select player_id, key, request_sha256, id, from_version, version, updated_at
		from locked where key <> '' order by player_id, key
		on conflict do nothing
		returning game_id
	), change as (
		select * from locked where key = '' or id in (select game_id from keyed)
	)` + writeChanges

// lockUnchanged unnests in a select list, because in a from list each array gets
// a buffer of its own, which makes a lone move half as slow again.
const lockUnchanged = `
	select c.*, g.player_id
	from (
		select generate_subscripts($1::uuid[], 1) as number, unnest($1) as id,
		       unnest($2::int[]) as from_version, unnest($3::bigint[]) as from_checksum,
		       unnest($4::int[]) as version, unnest($5::bigint[]) as checksum, unnest($6::text[]) as status,
		       unnest($7::text[]) as end_reason, unnest($8::int[]) as turn, unnest($9::int[]) as food,
		       unnest($10::int[]) as food_spent, unnest($11::int[]) as bees_vanquished, unnest($12::int[]) as score,
		       unnest($13::timestamptz[]) as turn_deadline, unnest($14::timestamptz[]) as updated_at,
		       unnest($15::text[]) as key, unnest($16::bytea[]) as request_sha256
	) c, lateral (
		select player_id from games
		where id = c.id and version = c.from_version and checksum = c.from_checksum
		for no key update skip locked
	) g`

// writeChanges inserts events only for a game whose row it updated, so a loser's
// can never follow a winner's. The array of one leaves Postgres no way to join but
// to look each game up: given a plain equality, a plan made while the table was
// small reads all of it.
const writeChanges = `, updated as (
		update games g
		set version = c.version, checksum = c.checksum, status = c.status, end_reason = nullif(c.end_reason, ''),
		    turn = c.turn, food = c.food, food_spent = c.food_spent, bees_vanquished = c.bees_vanquished, score = c.score,
		    turn_deadline = c.turn_deadline, updated_at = c.updated_at,
		    finished_at = case when c.status <> 'active' then c.updated_at end
		from change c where g.id = any(array[c.id])
		returning c.number, g.id, g.player_id
	), logged as (
		insert into events (game_id, version, type, at, data, checksum)
		select * from (
			select unnest($17::uuid[]) as game_id, unnest($18::int[]), unnest($19::text[]),
			       unnest($20::timestamptz[]), unnest($21::json[]), unnest($22::bigint[])
		) e where game_id in (select id from updated)
	)
	select number, (select name from players where id = player_id and deleted_at is null) from updated`

// appendEvents tries each append in one round trip and one transaction, and
// marks those that were made. No game may be among them twice.
func appendEvents(ctx context.Context, q querier, appends ...*appending) error {
	sql := appendSQL
	if slices.ContainsFunc(appends, func(a *appending) bool { return a.key != nil }) {
		sql = appendKeyedSQL
	}
	var batch pgx.Batch
	batch.Queue(pinPlans)
	batch.Queue(sql, appendArguments(appends)...).Query(func(rows pgx.Rows) error {
		var number int
		var player pgtype.Text
		_, err := pgx.ForEachRow(rows, []any{&number, &player}, func() error {
			a := appends[number-1]
			a.appended, a.playerDeleted, a.update.Game.Player = true, !player.Valid, player.String
			return nil
		})
		return err
	})
	for _, a := range appends {
		if a.endsRankedGame() {
			queueResult(&batch, a.update.Game)
		}
	}
	if err := q.SendBatch(ctx, &batch).Close(); err != nil {
		return fmt.Errorf("appending events: %w", err)
	}
	return nil
}

func appendArguments(appends []*appending) []any {
	games := mapSlice(appends, func(a *appending) *Game { return a.update.Game })
	keys := mapSlice(appends, func(a *appending) Key {
		if a.key == nil {
			return Key{}
		}
		return *a.key
	})
	var events eventColumns
	for _, a := range appends {
		events.add(a.update.Game, a.from.Version)
	}
	return append([]any{
		column(games, func(g *Game) pgtype.UUID { return pgtype.UUID{Bytes: g.ID, Valid: true} }),
		column(appends, func(a *appending) int32 { return int32(a.from.Version) }),
		column(appends, func(a *appending) int64 { return a.from.checksum }),
		column(games, func(g *Game) int32 { return int32(g.Version) }),
		column(games, func(g *Game) int64 { return g.checksum }),
		column(games, func(g *Game) string { return string(g.Status) }),
		column(games, func(g *Game) string { return string(g.EndReason) }),
		column(games, func(g *Game) int32 { return int32(g.Turn) }),
		column(games, func(g *Game) int32 { return int32(g.Food) }),
		column(games, func(g *Game) int32 { return int32(g.FoodSpent) }),
		column(games, func(g *Game) int32 { return int32(g.BeesVanquished) }),
		column(games, func(g *Game) int32 { return int32(g.Score) }),
		column(games, func(g *Game) pgtype.Timestamptz {
			return pgtype.Timestamptz{Time: g.TurnDeadline, Valid: !g.TurnDeadline.IsZero()}
		}),
		column(games, func(g *Game) time.Time { return g.UpdatedAt }),
		column(keys, func(k Key) string { return k.Name }),
		column(keys, func(k Key) []byte { return k.Request[:] }),
	}, events.values()...)
}

// column returns one value for each item, as the array type that pgx encodes
// without first searching for a way to.
func column[Item, Value any](items []Item, value func(Item) Value) pgtype.FlatArray[Value] {
	return mapSlice(items, value)
}

// eventColumns holds rows for the events table as one array for each column.
type eventColumns struct {
	games     pgtype.FlatArray[pgtype.UUID]
	versions  pgtype.FlatArray[int32]
	types     pgtype.FlatArray[string]
	times     pgtype.FlatArray[time.Time]
	data      pgtype.FlatArray[string]
	checksums pgtype.FlatArray[pgtype.Int8]
}

// add adds a game's events above a version.
func (c *eventColumns) add(game *Game, version int) {
	for _, r := range game.recordsAfter(version) {
		version++
		c.games = append(c.games, pgtype.UUID{Bytes: game.ID, Valid: true})
		c.versions = append(c.versions, int32(version))
		c.types = append(c.types, string(r.Type))
		c.times = append(c.times, r.time())
		c.data = append(c.data, string(encodeRecord(game, r)))
		c.checksums = append(c.checksums, pgtype.Int8{Int64: game.checksum, Valid: version == game.Version})
	}
}

func (c *eventColumns) values() []any {
	return []any{c.games, c.versions, c.types, c.times, c.data, c.checksums}
}
