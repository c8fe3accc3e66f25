package scenarios

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/pg"
)

// SetHidden hides a published scenario from everyone, with its leaderboards,
// or shows it again. Nothing is erased. It reports false if the scenario was already so.
func (s *Store) SetHidden(ctx context.Context, id string, hidden bool) (changed bool, err error) {
	id = domain.Canonical(id)
	if IsBuiltin(id) {
		return false, domain.Errorf(codes.Forbidden, "%s is built in; only a published scenario can be hidden", id)
	}
	err = s.db.WriteRow(ctx, `
		with changed as (
			update scenarios set hidden_at = case when $2 then $3::timestamptz end where id = $1 and (hidden_at is not null) <> $2 returning id
		)
		select exists (select from changed) from scenarios where id = $1`, pg.Sanitize(id), hidden, s.db.Now()).Scan(&changed)
	if errors.Is(err, pgx.ErrNoRows) {
		return false, domain.Errorf(codes.NotFound, "there is no published scenario %s", domain.Quote(id))
	}
	if err != nil {
		return false, fmt.Errorf("hiding or showing a scenario: %w", err)
	}
	return changed, nil
}
