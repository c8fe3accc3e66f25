package pg

import (
	"context"
	"fmt"
	"time"

	"github.com/antsvsbees/ants/store/internal/background"
)

// EraseBefore deletes a table's rows in which an indexed column is before a time, a chunk at a
// time. Several servers may run it at once.
func (db *DB) EraseBefore(ctx context.Context, table, column string, before time.Time) error {
	statement := fmt.Sprintf(`
		delete from %[1]s where ctid = any(array(select ctid from %[1]s where %[2]s < $1 order by %[2]s limit $2 for update skip locked))`, table, column)
	for {
		tag, err := db.Exec(ctx, statement, before, background.SweepChunk)
		if err != nil {
			return fmt.Errorf("sweeping %s: %w", table, err)
		}
		if tag.RowsAffected() < background.SweepChunk {
			return nil
		}
	}
}
