package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/lists"
)

// contestPollInterval is how soon a follower learns of a deadline or of lost access.
const contestPollInterval = 250 * time.Millisecond

// contestFollowers are the followers of contest games. A deadline, a takeover or a
// revoked token adds no event, so they need a poll of their own.
type contestFollowers struct {
	mu       sync.Mutex
	followed map[*Follower]followedRound
}

type followedRound struct{ entrant, player uuid.UUID }

func (c *contestFollowers) add(f *Follower, game *Game) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.followed == nil {
		c.followed = make(map[*Follower]followedRound)
	}
	c.followed[f] = followedRound{game.Round.EntrantID, game.PlayerID}
}

func (c *contestFollowers) remove(f *Follower) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.followed, f)
}

func (c *contestFollowers) all() map[*Follower]followedRound {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.followed)
}

// pollContestFollowers wakes the followers whose game has reached its deadline, or who
// may see it no more.
func (s *Store) pollContestFollowers(ctx context.Context) error {
	followed := s.contestFollowers.all()
	if len(followed) == 0 {
		return nil
	}
	// The entrants of a deleted contest keep the zero state, which nobody may see.
	states, tokens := make(map[uuid.UUID]entrantState), make([]uuid.UUID, 0, len(followed))
	for f, round := range followed {
		states[round.entrant] = entrantState{}
		if f.caller.TokenID != uuid.Nil {
			tokens = append(tokens, f.caller.TokenID)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	found, err := entrantStates(ctx, s.pool, slices.Collect(maps.Keys(states)))
	if err != nil {
		return err
	}
	for _, state := range found {
		states[state.ID] = state
	}
	revoked, err := revokedAmong(ctx, s.pool, tokens)
	if err != nil {
		return err
	}
	for f, round := range followed {
		if revoked[f.caller.TokenID] {
			f.tokenRevoked.Store(true)
		}
		if state := states[round.entrant]; state.Late || !state.maySee(f.viewer(), round.player) {
			f.mustCheckContest.Store(true)
			f.subscription.Wake()
		}
	}
	return nil
}

// revokedAmong returns the set of those tokens, by id, that no longer exist.
func revokedAmong(ctx context.Context, q querier, tokens []uuid.UUID) (map[uuid.UUID]bool, error) {
	ids, err := collectInIndexOrder(ctx, q, pgx.RowTo[uuid.UUID], `
		select wanted from unnest($1::text[]::uuid[]) as wanted where (select true from tokens where id = wanted) is null`,
		lists.Map(tokens, uuid.UUID.String))
	if err != nil {
		return nil, fmt.Errorf("checking tokens: %w", err)
	}
	revoked := make(map[uuid.UUID]bool)
	for _, id := range ids {
		revoked[id] = true
	}
	return revoked, nil
}
