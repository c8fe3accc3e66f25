package games

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/pg"
)

// RowDiffers replays a game against all of its checksums, and reports whether its summary
// differs from the result. A log that does not replay is [ErrDamaged].
func RowDiffers(ctx context.Context, tx pgx.Tx, id uuid.UUID) (bool, error) {
	wanted, err := replayIfRowDiffers(ctx, tx, id)
	return wanted != nil, err
}

// replayIfRowDiffers returns a game as its log has it, or nil if its row agrees.
func replayIfRowDiffers(ctx context.Context, tx pgx.Tx, id uuid.UUID) (*Game, error) {
	var stored gameRow
	if err := stored.scan(tx.QueryRow(ctx, `select `+Columns+` from games where id = $1`, id)); err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return nil, err
	}
	events, err := pg.Collect(ctx, tx, pgx.RowToStructByPos[storedEvent], `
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
	case stored == gameRow{game.Summary, game.checksum}:
		return nil, nil
	}
	return game, nil
}

// RepairRow rewrites a game's summary from its log.
func RepairRow(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	locked, err := tx.Exec(ctx, `select from games where id = $1 for update`, id)
	if err != nil {
		return err
	}
	wanted, err := replayIfRowDiffers(ctx, tx, id)
	if wanted == nil {
		return err
	}
	onConflict := `do update set (` + Columns + `) = (select ` + Columns + ` from (select excluded.*) as wanted)`
	if locked.RowsAffected() == 0 {
		onConflict = `do nothing` // another repair was first, and the game may have moved on since
	}
	row, _ := json.Marshal(appendOf(nil, wanted, nil)) // it was encoded so when it was first written
	_, err = tx.Exec(ctx, `
		insert into games (`+Columns+`) select `+Columns+` from json_populate_record(null::games, $1::text::json)
		on conflict (id) `+onConflict, string(row))
	return err
}
