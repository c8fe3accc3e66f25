package gamelog

import (
	"bytes"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/internal/ranking"
	"github.com/antsvsbees/ants/store/internal/standings"
)

// A sender runs a batch of statements.
type sender func(context.Context, *pgx.Batch) error

// pinPlans keeps the rest of a transaction on prepared index scans. Without it
// Postgres plans each batch anew, or keeps a table scan that it chose while the
// table was small.
const pinPlans = `select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true)`

// giveUpOnLocks fails a group commit soon if a creation or an ending has to wait, as
// for its player. Each append is then redone alone, and only that one waits.
const giveUpOnLocks = `select set_config('lock_timeout', '100ms', true)`

// The statements take appends as $1 and their events as $2, and have four steps:
// find the candidates, record their keys, write their games' rows, and insert the
// events of only those games whose rows were written.
const (
	createSQL = `
		with candidate as (
			select * from json_to_recordset($1::text::json) as c(` + appendFields + `, ` + setupFields + `)
		), ` + recordKeys + `, written as (
			insert into games (id, ` + setupColumns + `, ` + stateColumns + `)
			select id, ` + setupColumns + `, ` + stateColumns + ` from accepted
			returning id, player_id, scenario
		), ` + insertEvents

	// In updateSQL, "offset 0" has the game locked before a contest's clock is read, and
	// "= any(array[id])" forces an index lookup. With "=", a plan cached while the table
	// was small scans it.
	updateSQL = `
		with candidate as (
			select c.*, g.player_id
			from json_to_recordset($1::text::json) as c(` + appendFields + `), lateral (
				select player_id, contest, entrant_id, attempt from games
				where id = c.id and version = c.from_version and state_checksum = c.from_checksum
				offset 0 for no key update skip locked
			) g
			where case when c.in_contest then entrant_may_move(g.contest, g.entrant_id, g.attempt, g.player_id, c.status <> 'active') else true end
		), ` + recordKeys + `, written as (
			update games g
			set version = c.version, state_checksum = c.state_checksum, status = c.status, end_reason = c.end_reason, turn = c.turn,
			    food = c.food, food_spent = c.food_spent, bees_vanquished = c.bees_vanquished, score = c.score,
			    turn_deadline = c.turn_deadline, updated_at = c.updated_at, finished_at = c.finished_at
			from accepted c where g.id = any(array[c.id])
			returning g.id, g.player_id, case when c.on_published then g.scenario end as scenario
		), ` + insertEvents

	recordKeys = `keyed as (
			insert into idempotency_keys (player_id, key, request_sha256, game_id, from_version, to_version, created_at)
			select player_id, key, decode(request_sha256, 'base64'), id, from_version, version, updated_at
			from candidate where key is not null order by player_id, key
			on conflict do nothing
			returning game_id
		), accepted as (
			select * from candidate where key is null or id in (select game_id from keyed)
		)`

	insertEvents = `logged as (
			insert into events (game_id, version, type, at, data, checksum)
			select * from json_to_recordset($2::text::json) as e(game_id uuid, version int, type text, at timestamptz, data json, checksum bigint)
			where game_id in (select id from written)
		)
		select id, (select name from players where id = player_id),
		       coalesce((select title from scenarios where id = written.scenario and hidden_at is null), '')
		from written`

	setupColumns = `player_id, ruleset, scenario, seed, ranked, max_turns, turn_seconds, created_at, forked_from, imported, contest, entrant_id, attempt, round`
	setupFields  = `player_id uuid, ruleset text, scenario text, seed text, ranked bool, max_turns int, turn_seconds int, created_at timestamptz,
		forked_from uuid, imported bool, contest text, entrant_id uuid, attempt int, round int`
	stateColumns = `version, state_checksum, status, end_reason, turn, food, food_spent, bees_vanquished, score, turn_deadline, updated_at, finished_at`
	appendFields = `id uuid, from_version int, from_checksum bigint, in_contest bool, on_published bool, key text, request_sha256 text,
		version int, state_checksum bigint, status text, end_reason text, turn int, food int, food_spent int, bees_vanquished int, score int,
		turn_deadline timestamptz, updated_at timestamptz, finished_at timestamptz`
)

// WriteIn tries one append in a transaction.
func WriteIn(ctx context.Context, tx pgx.Tx, a *Append) (Result, error) {
	return writeOne(ctx, func(ctx context.Context, batch *pgx.Batch) error { return tx.SendBatch(ctx, batch).Close() }, a)
}

func writeOne(ctx context.Context, send sender, a *Append) (Result, error) {
	encoded, err := encode(a)
	if err != nil {
		return Result{}, err
	}
	results, err := write(ctx, send, []encodedAppend{encoded}, false)
	return results[a.GameID], err
}

// write tries appends in one round trip and one transaction. One that cannot be
// made is left out of the results, and does not fail the rest. No game may be
// among them twice.
func write(ctx context.Context, send sender, appends []encodedAppend, inGroup bool) (map[uuid.UUID]Result, error) {
	var creations, updates []encodedAppend
	var ended, endedRounds []uuid.UUID
	for _, a := range appends {
		if a.FromVersion == 0 {
			creations = append(creations, a)
		} else {
			updates = append(updates, a)
		}
		if a.EndsRanked {
			ended = append(ended, a.GameID)
		} else if a.InContest && !a.FinishedAt.IsZero() {
			endedRounds = append(endedRounds, a.GameID)
		}
	}

	var batch pgx.Batch
	results := make(map[uuid.UUID]Result, len(appends))
	batch.Queue(pinPlans)
	if inGroup && len(creations)+len(ended) > 0 {
		batch.Queue(giveUpOnLocks)
	}
	queueAppends(&batch, createSQL, creations, results)
	queueAppends(&batch, updateSQL, updates, results)
	if len(endedRounds) > 0 {
		standings.QueueResults(&batch, endedRounds)
	}
	if len(ended) > 0 {
		ranking.QueueResults(&batch, ended, func(game uuid.UUID) {
			result := results[game]
			result.Entries++
			results[game] = result
		})
	}
	if err := send(ctx, &batch); err != nil {
		return nil, fmt.Errorf("appending events: %w", err)
	}
	return results, nil
}

func queueAppends(batch *pgx.Batch, sql string, appends []encodedAppend, results map[uuid.UUID]Result) {
	if len(appends) == 0 {
		return
	}
	rows := jsonArray(appends, func(a encodedAppend) []byte { return a.row })
	events := jsonArray(appends, func(a encodedAppend) []byte { return a.events })
	batch.Queue(sql, rows, events).Query(func(rows pgx.Rows) error {
		var id [16]byte
		var labels Labels
		_, err := pgx.ForEachRow(rows, []any{&id, &labels.Player, &labels.ScenarioTitle}, func() error {
			results[id] = Result{Made: true, Labels: labels}
			return nil
		})
		return err
	})
}

func jsonArray(appends []encodedAppend, items func(encodedAppend) []byte) string {
	return "[" + string(bytes.Join(lists.Map(appends, items), []byte(","))) + "]"
}
