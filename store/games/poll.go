package games

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/internal/wakeup"
	"github.com/antsvsbees/ants/store/pg"
)

// pollFollowed finds what other servers have done to the followed games, in one
// query. NOTIFY would be sooner, but it serializes the commits that send it and
// does not pass through PgBouncer.
func (s *Store) pollFollowed(ctx context.Context) error {
	heads := s.wakeups.Heads()
	if len(heads) == 0 {
		return nil
	}
	type difference struct {
		Number int // of the head, from 1
		Stored int // the game's version, or 0 if it is gone
	}
	differences, err := pg.Collect(ctx, s.db, pgx.RowToStructByPos[difference], `
		select number, stored from (
			select number, version, coalesce((select version from games where id = known.id), 0) as stored
			from unnest($1::uuid[], $2::int[]) with ordinality as known(id, version, number) offset 0
		) game where stored <> version`,
		lists.Map(heads, func(h wakeup.Head) pgtype.UUID { return pgtype.UUID{Bytes: h.ID, Valid: true} }),
		lists.Map(heads, func(h wakeup.Head) int32 { return int32(h.Version) }))
	for _, d := range differences {
		s.reportStoredVersion(heads[d.Number-1], d.Stored)
	}
	return err
}

// reportStoredVersion tells a game's followers that Postgres has another version than
// the known one, or 0 if the game is gone.
func (s *Store) reportStoredVersion(known wakeup.Head, stored int) {
	switch {
	case stored == 0:
		s.cache.Invalidate(known.ID)
		s.wakeups.Fail(known.ID, codes.NoSuchGame(known.ID))
	case stored < known.Version:
		// Commits were lost, but some followers may have joined since the query and missed
		// nothing. Each finds out for itself by reading the game again.
		s.cache.Invalidate(known.ID)
		s.wakeups.Wake(known.ID)
	default:
		s.wakeups.Publish(wakeup.Head{ID: known.ID, Version: stored})
	}
}
