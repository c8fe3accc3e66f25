package pg

import "context"

const (
	DeadlockDetected     = deadlockDetected
	SerializationFailure = serializationFailure
	InternalError        = internalError
	ProbeInterval        = probeInterval
)

var (
	LatestSchema     = latestSchema
	ErrForeignSchema = errForeignSchema
)

func (db *DB) WithMigrationLock(ctx context.Context, work func() error) error {
	return db.withMigrationLock(ctx, work)
}
