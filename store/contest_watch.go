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
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	if err := s.noteRevokedTokens(ctx, followed); err != nil {
		return err
	}
	// The entrants of a deleted contest keep the zero state, which nobody may see.
	states := make(map[entrantView]entrantState)
	for f, round := range followed {
		states[entrantView{round.entrant, f.viewer()}] = entrantState{}
	}
	found, err := entrantStates(ctx, s.pool, slices.Collect(maps.Keys(states)))
	if err != nil {
		return err
	}
	for _, state := range found {
		states[entrantView{state.ID, state.Viewer}] = state
	}
	for f, round := range followed {
		if state := states[entrantView{round.entrant, f.viewer()}]; state.Late || !state.maySee(round.player) {
			f.mustCheckContest.Store(true)
			f.subscription.Wake()
		}
	}
	return nil
}

func (s *Store) noteRevokedTokens(ctx context.Context, followed map[*Follower]followedRound) error {
	var tokens []uuid.UUID
	for f := range followed {
		if f.caller.TokenID != uuid.Nil {
			tokens = append(tokens, f.caller.TokenID)
		}
	}
	revoked, err := revokedAmong(ctx, s.pool, tokens)
	for f := range followed {
		if revoked[f.caller.TokenID] {
			f.tokenRevoked.Store(true)
		}
	}
	return err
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
