package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
)

// auditChunk is how many ids an audit fetches at a time.
const auditChunk = 500

// An Audit compares everything that is derived with the log that it is derived
// from. It is safe beside running servers.
type Audit struct {
	// Repair rewrites what differs. A log is never changed.
	Repair bool
	// Progress, if set, is called as games, players, boards and then entrants are checked.
	Progress func(stage string, done, total int)
}

// A Finding is something that an audit found wrong.
type Finding struct {
	Problem  string // names the game, the player or the board
	Repaired bool
}

// Audit replays every game against all of its checksums and its summary, then
// checks every player's entries, every board's counts and every contest's seeds and
// results. It returns what it found even if it fails partway.
func (s *Store) Audit(ctx context.Context, audit Audit) ([]Finding, error) {
	a := auditor{Store: s, options: audit}
	if audit.Progress == nil {
		a.options.Progress = func(string, int, int) {}
	}
	// A game is found by its summary or by its log, since either may be missing.
	err := a.eachID(ctx, "games", a.checkGame, `select count(*) from games`, `
		(select id from games where id > $1 order by id limit $2)
		union (select distinct game_id from events where game_id > $1 order by game_id limit $2)
		order by 1 limit $2`)
	if err == nil {
		err = a.eachID(ctx, "players", a.checkPlayer, `select count(*) from players`, `select id from players where id > $1 order by id limit $2`)
	}
	if err == nil {
		err = a.checkStrayEntries(ctx)
	}
	if err == nil {
		err = a.checkBoards(ctx)
	}
	if err == nil {
		err = a.checkContests(ctx)
	}
	return a.findings, err
}

type auditor struct {
	*Store
	options  Audit
	findings []Finding
}

func (a *auditor) found(repaired bool, format string, args ...any) {
	a.findings = append(a.findings, Finding{Problem: fmt.Sprintf(format, args...), Repaired: repaired})
}

func (a *auditor) eachID(ctx context.Context, stage string, check func(context.Context, uuid.UUID) error, countSQL, chunkSQL string) error {
	var done, total int
	if err := a.pool.QueryRow(ctx, countSQL).Scan(&total); err != nil {
		return fmt.Errorf("counting %s: %w", stage, err)
	}
	for after := uuid.Nil; ; {
		ids, err := collect(ctx, a.pool, pgx.RowTo[uuid.UUID], chunkSQL, after, auditChunk)
		if err != nil {
			return fmt.Errorf("listing %s: %w", stage, err)
		}
		for _, after = range ids {
			if err := check(ctx, after); err != nil {
				return fmt.Errorf("checking %s at %s: %w", stage, after, err)
			}
		}
		if done += len(ids); len(ids) < auditChunk {
			a.options.Progress(stage, done, done)
			return nil
		}
		a.options.Progress(stage, done, max(done+1, total))
	}
}

func (a *auditor) checkGame(ctx context.Context, id uuid.UUID) error {
	var wanted *gameRow
	err := a.inSnapshot(ctx, func(tx pgx.Tx) (err error) {
		wanted, err = correctedRow(ctx, tx, id)
		return err
	})
	if wanted != nil && a.options.Repair {
		err = a.inTransaction(ctx, func(tx pgx.Tx) error { return repairGame(ctx, tx, id) })
	}
	switch {
	case errors.Is(err, ErrDamaged), domain.CodeOf(err) == domain.CodeUnknownRuleset:
		a.found(false, "%s", err)
	case sqlState(err) == foreignKeyViolation:
		a.found(false, "%s", damaged(id, "its log names a player who does not exist"))
	case err != nil:
		return err
	case wanted != nil:
		a.found(a.options.Repair, "game %s has a summary that differs from its log", id)
	}
	return nil
}

// correctedRow returns the row that a game should have, or nil if it has it.
func correctedRow(ctx context.Context, tx pgx.Tx, id uuid.UUID) (*gameRow, error) {
	var stored gameRow
	if err := stored.scan(tx.QueryRow(ctx, `select `+gameColumns+` from games where id = $1`, id)); err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return nil, err
	}
	events, err := collect(ctx, tx, pgx.RowToStructByPos[storedEvent], `
		select version, type, at, data, checksum from events where game_id = $1 order by version`, id)
	if err != nil || len(events) == 0 && stored.ID != id { // erased since it was listed
		return nil, err
	}
	game, err := replayStored(ctx, id, nil, events, true)
	switch {
	case err != nil:
		return nil, err
	case stored.Version > game.Version && stored.checksum != game.checksum:
		// Rewriting the summary would hide the loss of acknowledged moves.
		return nil, damaged(id, "its log ends at event %d, but its summary reached %d", game.Version, stored.Version)
	case stored == *rowOf(game):
		return nil, nil
	}
	return rowOf(game), nil
}

func repairGame(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	locked, err := tx.Exec(ctx, `select from games where id = $1 for update`, id)
	if err != nil {
		return err
	}
	wanted, err := correctedRow(ctx, tx, id)
	if wanted == nil {
		return err
	}
	onConflict := `do update set (` + gameColumns + `) = (select ` + gameColumns + ` from (select excluded.*) as wanted)`
	if locked.RowsAffected() == 0 {
		onConflict = `do nothing` // another repair was first, and the game may have moved on since
	}
	_, err = tx.Exec(ctx, insertGame+` on conflict (id) `+onConflict, wanted.values()...)
	return err
}
