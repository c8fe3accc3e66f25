// Package codes names the refusals that the store adds to the engine's.
package codes

import (
	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
)

// The codes.
const (
	NotFound        domain.Code = "not_found"
	Unauthenticated domain.Code = "unauthenticated"
	Forbidden       domain.Code = "forbidden"
	NameTaken       domain.Code = "name_taken"
	LastToken       domain.Code = "last_token"
	SeedHidden      domain.Code = "seed_hidden"
	VersionMismatch domain.Code = "version_mismatch"
	KeyReused       domain.Code = "idempotency_key_reused"
	FeedExpired     domain.Code = "feed_expired"

	InsufficientScope domain.Code = "insufficient_scope"

	ContestNotOpen domain.Code = "contest_not_open"
	ContestClosed  domain.Code = "contest_closed"
	NoRoundsLeft   domain.Code = "no_rounds_left"
	AttemptVoided  domain.Code = "attempt_voided"
)

// InvalidField refuses one field.
func InvalidField(field, format string, args ...any) error {
	var f domain.Faults
	f.Add(field, format, args...)
	return f.Err()
}

// NoSuchGame is also the refusal of a game that the viewer may not see, so that it tells nothing.
func NoSuchGame(id uuid.UUID) error {
	return domain.Errorf(NotFound, "there is no game %s", id)
}
