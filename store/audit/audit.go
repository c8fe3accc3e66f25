// Package audit compares everything that is derived with the log that it is derived from.
// It is safe beside running servers.
package audit

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/pg"
)

// auditChunk is how many ids an audit fetches at a time.
const auditChunk = 500

// Options say how to audit.
type Options struct {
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

// Run replays every game against all of its checksums and its summary, then
// checks every player's entries, every board's counts and every contest's seeds and
// results. It returns what it found even if it fails partway.
func Run(ctx context.Context, db *pg.DB, options Options) ([]Finding, error) {
	a := auditor{db: db, options: options}
	if options.Progress == nil {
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
	db       *pg.DB
	options  Options
	findings []Finding
}

func (a *auditor) found(repaired bool, format string, args ...any) {
	a.findings = append(a.findings, Finding{Problem: fmt.Sprintf(format, args...), Repaired: repaired})
}

func (a *auditor) eachID(ctx context.Context, stage string, check func(context.Context, uuid.UUID) error, countSQL, chunkSQL string) error {
	var done, total int
	if err := a.db.QueryRow(ctx, countSQL).Scan(&total); err != nil {
		return fmt.Errorf("counting %s: %w", stage, err)
	}
	for after := uuid.Nil; ; {
		ids, err := pg.Collect(ctx, a.db, pgx.RowTo[uuid.UUID], chunkSQL, after, auditChunk)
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
	var differs bool
	err := a.db.InSnapshot(ctx, func(tx pgx.Tx) (err error) {
		differs, err = games.RowDiffers(ctx, tx, id)
		return err
	})
	if differs && a.options.Repair {
		err = a.db.InTransaction(ctx, func(tx pgx.Tx) error { return games.RepairRow(ctx, tx, id) })
	}
	switch {
	case errors.Is(err, games.ErrDamaged), domain.CodeOf(err) == domain.CodeUnknownRuleset:
		a.found(false, "%s", err)
	case pg.SQLState(err) == pg.ForeignKeyViolation:
		a.found(false, "game %s is damaged: its log names a player who does not exist", id)
	case err != nil:
		return err
	case differs:
		a.found(a.options.Repair, "game %s has a summary that differs from its log", id)
	}
	return nil
}
