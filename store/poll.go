package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/antsvsbees/ants/store/internal/feed"
	"github.com/antsvsbees/ants/store/internal/lists"
)

// pollInterval is how soon a server notices a deadline or another server's move.
const pollInterval = 100 * time.Millisecond

// pollFeeds finds what other servers have done to the followed games, in one
// query. NOTIFY would be sooner, but it serializes the commits that send it and
// does not pass through PgBouncer.
func (s *Store) pollFeeds(ctx context.Context) error {
	heads := s.feeds.Heads()
	if len(heads) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	type difference struct {
		Number int // of the head, from 1
		Stored int // the game's version, or 0 if it is gone
	}
	differences, err := collect(ctx, s.pool, pgx.RowToStructByPos[difference], `
		select number, stored from (
			select number, version, coalesce((select version from games where id = known.id), 0) as stored
			from unnest($1::uuid[], $2::int[]) with ordinality as known(id, version, number) offset 0
		) game where stored <> version`,
		lists.Map(heads, func(h feed.Head) pgtype.UUID { return pgtype.UUID{Bytes: h.ID, Valid: true} }),
		lists.Map(heads, func(h feed.Head) int32 { return int32(h.Version) }))
	for _, d := range differences {
		s.reportStoredVersion(heads[d.Number-1], d.Stored)
	}
	return err
}

// reportStoredVersion tells a game's followers that Postgres has another version than
// the known one, or 0 if the game is gone.
func (s *Store) reportStoredVersion(known feed.Head, stored int) {
	switch {
	case stored == 0:
		s.games.Invalidate(known.ID)
		s.feeds.Fail(known.ID, noSuchGame(known.ID))
	case stored < known.Version:
		// Commits were lost, but some followers may have joined since the query and missed
		// nothing. Each finds out for itself by reading the game again.
		s.games.Invalidate(known.ID)
		s.feeds.Wake(known.ID)
	default:
		s.feeds.Publish(feed.Head{ID: known.ID, Version: stored})
	}
}
