package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
)

const (
	// MinKeepUnranked is 25 hours, the least that [Config.KeepUnranked] may be. An
	// idempotency key needs its game for this long.
	MinKeepUnranked = keyLifetime
	// eraseChunk is how many games one transaction erases.
	eraseChunk = 200
)

// DeleteGame erases an unranked game of a player's own. Its forks stay. As in a
// [Change], ifVersion refuses at any other version, unless it is empty.
func (s *Store) DeleteGame(ctx context.Context, id, playerID uuid.UUID, ifVersion []int) error {
	var own, ranked, inContest bool
	var version int
	err := s.pool.QueryRow(ctx, `
		select player_id = $2, ranked, contest is not null, version from games
		where id = $1 and (select removed_at is null from players where id = player_id)`, id, playerID).Scan(&own, &ranked, &inContest, &version)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return noSuchGame(id)
	case err != nil:
		return fmt.Errorf("reading game %s: %w", id, err)
	case inContest:
		if _, err := s.GameFor(ctx, id, playerID); err != nil {
			return err
		}
		return domain.Errorf(CodeForbidden, "a contest's game cannot be deleted, since its standings rest on it")
	case !own:
		return domain.Errorf(CodeForbidden, "only a game's player may delete it")
	case ranked:
		return domain.Errorf(CodeForbidden, "a ranked game cannot be deleted, since leaderboards rest on it; resign it, or delete the account")
	}
	if err := checkIfVersion(ifVersion, version); err != nil {
		return err
	}
	erased, err := s.eraseGames(ctx, `select id from games where id = $1 and (version = $2 or $3) for update`, id, version, len(ifVersion) == 0)
	switch {
	case err != nil:
		return fmt.Errorf("deleting game %s: %w", id, err)
	case erased == 0: // a move or another deletion was first
		return s.DeleteGame(ctx, id, playerID, ifVersion)
	}
	return nil
}

// eraseIdleGames erases the unranked games that have had no event for a time, apart from
// contests'. Such a game was created before the cutoff too, so a range of ids finds it,
// and no index need hold the time of its last move.
func (s *Store) eraseIdleGames(ctx context.Context, idle time.Duration) error {
	cutoff := s.now().Add(-idle)
	for _, status := range (GameQuery{}).statuses() {
		for erased := eraseChunk; erased == eraseChunk; {
			var err error
			erased, err = s.eraseGames(ctx, `
				select id from games where contest is null and status = $1 and not ranked and id < $2 and updated_at < $3
				order by contest, id limit $4 for update skip locked`, status, firstIDAt(cutoff), cutoff, eraseChunk)
			if err != nil {
				return fmt.Errorf("erasing idle games: %w", err)
			}
		}
	}
	return nil
}

// eraseGames erases the games whose ids a query selects, with their logs, and ends
// their streams. It returns how many there were.
func (s *Store) eraseGames(ctx context.Context, selectIDs string, args ...any) (int, error) {
	var ids []uuid.UUID
	err := s.inTransaction(ctx, func(tx pgx.Tx) (err error) {
		ids, err = collectInIndexOrder(ctx, tx, pgx.RowTo[uuid.UUID], `delete from games where id = any(array(`+selectIDs+`)) returning id`, args...)
		if err != nil {
			return err
		}
		// A second statement also sees the events of any append that the first waited for.
		_, err = tx.Exec(ctx, `
			with rounds as (update contest_rounds set game_id = null where game_id = any($1::text[]::uuid[]))
			delete from events where game_id = any($1::text[]::uuid[])`, lists.Map(ids, uuid.UUID.String))
		return err
	})
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		s.games.Invalidate(id)
		s.feeds.Fail(id, noSuchGame(id))
	}
	return len(ids), nil
}
