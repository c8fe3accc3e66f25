package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
)

// withStandings begins a statement with what player $1's games say that their
// entries and counts should be, and with the entries that they have.
const withStandings = `
	with wanted as (
		select distinct on (scenario, period) ` + entryColumns + ` from candidate_entries where player_id = $1
		order by scenario, period, score desc, finished_at, game_id
	), tally as (
		select count(*) as finished, count(*) filter (where status = 'won') as won
		from games where player_id = $1 and ranked and status <> 'active'
	), stored as (
		select ` + entryColumns + ` from entries where player_id = $1
	)`

func (a *auditor) checkPlayer(ctx context.Context, id uuid.UUID) error {
	var name string
	err := a.pool.QueryRow(ctx, withStandings+`
		select name from players, tally where id = $1 and deleted_at is null and (
			(games_finished, games_won) <> (finished, won)
			or exists (table wanted except table stored) or exists (table stored except table wanted))`, id).Scan(&name)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	if err == nil && a.options.Repair {
		err = a.inTransaction(ctx, func(tx pgx.Tx) error { return repairPlayer(ctx, tx, id) })
	}
	if err != nil && domain.CodeOf(err) != CodeUnauthenticated { // deleted meanwhile
		return err
	}
	a.found(a.options.Repair, "player %s has entries or counts that differ from their games", domain.Quote(name))
	return nil
}

func repairPlayer(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	if err := lockPlayer(ctx, tx, id); err != nil {
		return err
	}
	var batch pgx.Batch
	batch.Queue(withStandings+`, change as (
			select scenario, period, score, 1 as players from wanted union all select scenario, period, score, -1 from stored
		)`+applyCountChanges, id)
	batch.Queue(`delete from entries where player_id = $1`, id)
	batch.Queue(withStandings+` insert into entries (`+entryColumns+`) table wanted`, id)
	batch.Queue(withStandings+` update players set games_finished = finished, games_won = won from tally where id = $1`, id)
	return tx.SendBatch(ctx, &batch).Close()
}

func (a *auditor) checkStrayEntries(ctx context.Context) error {
	strays, err := collect(ctx, a.pool, pgx.RowTo[uuid.UUID], `
		select distinct player_id from entries where not exists (select from players where id = player_id and deleted_at is null)`)
	if err != nil {
		return fmt.Errorf("looking for entries without a player: %w", err)
	}
	for _, id := range strays {
		if a.options.Repair {
			if _, err := a.pool.Exec(ctx, removeEntries, id); err != nil {
				return fmt.Errorf("removing the entries of %s: %w", id, err)
			}
		}
		a.found(a.options.Repair, "player %s does not exist but has entries", id)
	}
	return nil
}

// withCountErrors begins a statement with how far a board's counts are from its
// entries. Every writer changes both together, so a difference seen in one
// snapshot is still the difference later, and it can be added without a lock.
const withCountErrors = `
	with change as (
		select scenario, period, score, 1 as players from entries where scenario = $1 and period = $2
		union all
		select scenario, period, score, -players from score_counts where scenario = $1 and period = $2
	)`

type boardKey struct{ Scenario, Period string }

func (a *auditor) checkBoards(ctx context.Context) error {
	boards, err := collect(ctx, a.pool, pgx.RowToStructByPos[boardKey], `
		select distinct scenario, period from entries union select distinct scenario, period from score_counts order by 1, 2`)
	if err != nil {
		return fmt.Errorf("listing boards: %w", err)
	}
	for i, board := range boards {
		a.options.Progress("boards", i, len(boards))
		if err := a.checkBoard(ctx, board); err != nil {
			return fmt.Errorf("checking the %s board of %s: %w", board.Period, board.Scenario, err)
		}
	}
	a.options.Progress("boards", len(boards), len(boards))
	return nil
}

func (a *auditor) checkBoard(ctx context.Context, board boardKey) error {
	var wrong bool
	err := a.pool.QueryRow(ctx, withCountErrors+` select exists (select from change group by score having sum(players) <> 0)`,
		board.Scenario, board.Period).Scan(&wrong)
	if err != nil || !wrong {
		return err
	}
	if a.options.Repair {
		var batch pgx.Batch
		batch.Queue(`select pg_advisory_xact_lock($1)`, recountLock) // two repairs would each add the difference
		batch.Queue(withCountErrors+applyCountChanges, board.Scenario, board.Period)
		if err := a.inTransaction(ctx, func(tx pgx.Tx) error { return tx.SendBatch(ctx, &batch).Close() }); err != nil {
			return err
		}
	}
	a.found(a.options.Repair, "the %s board of %s has counts that differ from its entries", board.Period, board.Scenario)
	return nil
}
