package audit

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/ranking"
	"github.com/antsvsbees/ants/store/pg"
)

func (a *auditor) checkPlayer(ctx context.Context, id uuid.UUID) error {
	var name string
	err := a.db.QueryRow(ctx, ranking.NameIfWrongSQL, id).Scan(&name)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	if err == nil && a.options.Repair {
		err = a.db.InTransaction(ctx, func(tx pgx.Tx) error { return repairPlayer(ctx, tx, id) })
	}
	if err != nil && domain.CodeOf(err) != codes.Unauthenticated { // deleted meanwhile
		return err
	}
	a.found(a.options.Repair, "player %s has entries or counts that differ from their games", domain.Quote(name))
	return nil
}

func repairPlayer(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	if err := accounts.LockPlayer(ctx, tx, id); err != nil {
		return err
	}
	var batch pgx.Batch
	ranking.QueuePlayerRepair(&batch, id)
	return tx.SendBatch(ctx, &batch).Close()
}

func (a *auditor) checkStrayEntries(ctx context.Context) error {
	strays, err := pg.Collect(ctx, a.db, pgx.RowTo[uuid.UUID], `
		select distinct player_id from entries where not exists (select from players where id = player_id and removed_at is null)`)
	if err != nil {
		return fmt.Errorf("looking for entries without a player: %w", err)
	}
	for _, id := range strays {
		if a.options.Repair {
			var batch pgx.Batch
			ranking.QueueRemoval(&batch, id)
			if err := a.db.Write(ctx, &batch); err != nil {
				return fmt.Errorf("removing the entries of %s: %w", id, err)
			}
		}
		a.found(a.options.Repair, "player %s does not exist but has entries", id)
	}
	return nil
}

// recountLock is the key of an advisory lock, which keeps two repairs from both correcting one count.
const recountLock = 0x616e7473_02

type boardKey struct{ Scenario, Period string }

func (a *auditor) checkBoards(ctx context.Context) error {
	boards, err := pg.Collect(ctx, a.db, pgx.RowToStructByPos[boardKey], `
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
	err := a.db.QueryRow(ctx, ranking.CountsAreWrongSQL, board.Scenario, board.Period).Scan(&wrong)
	if err != nil || !wrong {
		return err
	}
	if a.options.Repair {
		var batch pgx.Batch
		batch.Queue(`select pg_advisory_xact_lock($1)`, recountLock)
		ranking.QueueCountRepair(&batch, board.Scenario, board.Period)
		if err := a.db.InTransaction(ctx, func(tx pgx.Tx) error { return tx.SendBatch(ctx, &batch).Close() }); err != nil {
			return err
		}
	}
	a.found(a.options.Repair, "the %s board of %s has counts that differ from its entries", board.Period, board.Scenario)
	return nil
}
