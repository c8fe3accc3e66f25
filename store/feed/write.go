package feed

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/internal/background"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	keptDays = 30
	// numberingLock is the key of an advisory lock.
	numberingLock = 0x616e7473_66656564
)

// numberSQL moves up to $1 rows from the inbox to the feed, and adds a record after each game that is one.
// A game's ending saw the board, but not the games that ended at the same moment. Those are earlier
// in this batch, or else the last record is at least as good.
const numberSQL = `
	with taken as (
		delete from feed_inbox where id = any(array(select id from feed_inbox order by id limit $1)) returning *
	), judged as (
		select *, greatest(
			board_best,
			max(score) over (partition by scenario order by id rows between unbounded preceding and 1 preceding),
			case when score > coalesce(board_best, -1) then (
				select score from feed_items where scenario = any(array[taken.scenario]) and type = 'record' and player_id not in ` + accounts.RemovedSQL + `
				order by scenario desc, number desc limit 1
			) end
		) as best_before
		from taken where game_id is null or player_id not in ` + accounts.RemovedSQL + `
	)
	insert into feed_items (number, type, at, scenario, player_id, game_id, contest, score, previous_score)
	select (select number from feed_items order by number desc limit 1) + row_number() over (order by id, is_record),
	       case when is_record then 'record' else type end, at, scenario, player_id, game_id, contest, score, case when is_record then best_before end
	from judged, unnest(array[false, true]) as is_record
	where not is_record or score > coalesce(best_before, -1)`

// Number puts what has been committed into the feed. Every server may run it at once.
func (s *Store) Number(ctx context.Context) error {
	var due bool
	err := s.db.QueryRow(ctx, `select exists (table feed_inbox) and `+pg.TakesWritesSQL).Scan(&due)
	if err != nil || !due {
		return err
	}
	// In one round trip, so that a server which stalls cannot hold the lock.
	var batch pgx.Batch
	batch.Queue(pg.AvoidSorting+`, pg_advisory_xact_lock($1)`, int64(numberingLock))
	batch.Queue(numberSQL, background.SweepChunk)
	return s.db.Write(ctx, &batch)
}

// blank leaves of a row only its id, which a reader may hold.
const blank = `type = null, at = null, scenario = null, player_id = null, game_id = null, contest = null, score = null, previous_score = null`

// Sweep drops the old items. The last of them stays as a blank, since its reader has missed
// nothing. Every server may run it at once.
func (s *Store) Sweep(ctx context.Context) error {
	for {
		dropped, err := s.db.Exec(ctx, `
			with last as (
				select max(number) from (select number, numbered_at from feed_items order by number limit $1) oldest
				where numbered_at < now() - make_interval(days => $2)
			), blanked as (update feed_items set `+blank+` where number = (table last) and type is not null)
			delete from feed_items where number between (select min(number) from feed_items) and (table last) - 1`, background.SweepChunk, keptDays)
		if err != nil || dropped.RowsAffected() == 0 {
			return err
		}
	}
}

// EraseOfPlayer erases the items of a removed player's games. Those of their scenarios stay, with no author.
func (s *Store) EraseOfPlayer(ctx context.Context, player uuid.UUID) error {
	// This waits for any of them that are being numbered.
	_, err := s.db.Exec(ctx, `
		with games as (delete from feed_inbox where player_id = $1 and game_id is not null)
		update feed_inbox set player_id = null where player_id = $1 and game_id is null`, player)
	for erased := true; erased && err == nil; {
		err = s.db.WriteRow(ctx, `
			with chosen as (select number from feed_items where player_id = $1 limit $2),
			games as (update feed_items set `+blank+` where number = any(array(table chosen)) and game_id is not null),
			scenarios as (update feed_items set player_id = null where number = any(array(table chosen)) and game_id is null)
			select exists (table chosen)`, player, background.SweepChunk).Scan(&erased)
	}
	return err
}
