// Package standings keeps a contest's results in step with its games: each round's
// result, each attempt's totals and each entrant's best attempt.
//
// The transaction must hold the contest's lock and the entrant's row.
package standings

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	attemptColumns = `entrant_id, attempt, score, wins, rounds_finished`
	attemptTotals  = `entrant_id, attempt, sum(score), count(*) filter (where won), count(*) filter (where finished or cut_off)`

	bestColumns = `attempt, score, wins, rounds_finished, attempts_used`
	// bestOfEntrant is the bestColumns that entrant e should have.
	bestOfEntrant = `
		select coalesce(attempt, 0), coalesce(score, 0), coalesce(wins, 0), coalesce(rounds_finished, 0), used
		from (select count(*) as used from contest_attempts where entrant_id = e.id) started
		left join (
			select * from contest_attempts where entrant_id = e.id and rounds_finished > 0 and attempt <> all(e.voided_attempts)
			order by score desc, attempt limit 1
		) best on true`

	// pointsSoFar is what the unfinished round r would score if its game were resigned.
	pointsSoFar = `coalesce((select score from games where id = r.game_id), r.score)`

	// endedHere selects the games in $1 that this transaction updated. It lets the
	// results be sent with the appends, before it is known which were made.
	endedHere = `(
		select g.* from unnest($1::text[]::uuid[]) as wanted, lateral (
			select id, entrant_id, attempt, status, score from games
			where id = any(array[wanted]) and xmin = pg_current_xact_id()::xid offset 0
		) g) ended`
)

// QueueResults records the results of games, in the transaction that ends them.
func QueueResults(batch *pgx.Batch, games []uuid.UUID) {
	ids := lists.Map(games, uuid.UUID.String)
	batch.Queue(`
		update contest_rounds r set finished = true, cut_off = false, won = ended.status = 'won', score = ended.score
		from `+endedHere+` where r.game_id = any(array[ended.id])`, ids)
	queueTotals(batch, `select distinct entrant_id, attempt from `+endedHere, ids)
}

// QueueRound records that a game was started for a round. It fails if the round has one.
func QueueRound(batch *pgx.Batch, entrant uuid.UUID, attempt, round int, game uuid.UUID) {
	batch.Queue(`insert into contest_rounds (entrant_id, attempt, round, game_id) values ($1, $2, $3, $4)`, entrant, attempt, round, game)
	queueTotals(batch, `select $1::uuid as entrant_id, $2::int as attempt`, entrant, attempt)
}

// QueueAbandonment finishes an entrant's unfinished rounds with the points that they have,
// and marks their games as waiting to be resigned.
func QueueAbandonment(batch *pgx.Batch, entrant uuid.UUID) {
	batch.Queue(`
		update contest_rounds r set finished = true, cut_off = false, abandoned = true, score = `+pointsSoFar+`
		where entrant_id = $1 and not finished`, entrant)
	QueueRecount(batch, entrant)
}

// ApplyDeadlines makes a contest's unfinished rounds count if their entrant's deadline is
// no later than now, and stop counting if it is. The contest's lock must be held alone.
func ApplyDeadlines(ctx context.Context, tx pgx.Tx, contest string, now time.Time) error {
	type changes struct {
		Entrants []string
		Attempts []int32
	}
	changed, err := pg.CollectInIndexOrder(ctx, tx, pgx.RowToStructByPos[changes], `
		with changed as (
			update contest_rounds r set cut_off = e.late, score = case when e.late then `+pointsSoFar+` else 0 end
			from (
				select e.id, greatest(c.closes_at, e.closes_at) <= $2 as late
				from contests c join contest_entrants e on e.contest_id = c.id where c.id = $1 and not c.closed
			) e
			where r.entrant_id = any(array[e.id]) and not r.finished and r.cut_off <> e.late
			returning entrant_id, attempt
		)
		select array_agg(entrant_id::text), array_agg(attempt) from (select distinct * from changed) a`, contest, now)
	if err != nil || len(changed[0].Entrants) == 0 {
		return err
	}
	var batch pgx.Batch
	queueTotals(&batch, `select * from unnest($1::text[]::uuid[], $2::int[]) as changed(entrant_id, attempt)`, changed[0].Entrants, changed[0].Attempts)
	return tx.SendBatch(ctx, &batch).Close()
}

// QueueRecount works out all of an entrant's totals again, from their rounds.
func QueueRecount(batch *pgx.Batch, entrant uuid.UUID) {
	batch.Queue(`delete from contest_attempts where entrant_id = $1`, entrant)
	batch.Queue(`
		insert into contest_attempts (`+attemptColumns+`)
		select `+attemptTotals+` from contest_rounds where entrant_id = $1 group by entrant_id, attempt`, entrant)
	batch.Queue(`update contest_entrants e set (`+bestColumns+`) = (`+bestOfEntrant+`) where id = $1`, entrant)
}

// queueTotals adds up the attempts that a query selects, and chooses their entrants' best.
func queueTotals(batch *pgx.Batch, attempts string, args ...any) {
	batch.Queue(`
		insert into contest_attempts (`+attemptColumns+`)
		select totals.* from (`+attempts+`) a, lateral (
			select `+attemptTotals+` from contest_rounds where entrant_id = a.entrant_id and attempt = a.attempt group by entrant_id, attempt
		) totals
		on conflict (entrant_id, attempt) do update
		set score = excluded.score, wins = excluded.wins, rounds_finished = excluded.rounds_finished`, args...)
	batch.Queue(`
		update contest_entrants e set (`+bestColumns+`) = (`+bestOfEntrant+`)
		where id = any(array(select entrant_id from (`+attempts+`) a))`, args...)
}

// TotalsAreWrongSQL selects whether the totals of entrant $1 differ from their rounds.
const TotalsAreWrongSQL = `
	with wanted as (
		select ` + attemptTotals + ` from contest_rounds where entrant_id = $1 group by entrant_id, attempt
	), stored as (
		select ` + attemptColumns + ` from contest_attempts where entrant_id = $1
	)
	select exists (table wanted except table stored) or exists (table stored except table wanted)
	    or exists (select from contest_entrants e where id = $1 and (` + bestColumns + `) <> (` + bestOfEntrant + `))`
