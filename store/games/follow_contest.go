package games

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/background"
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
	ctx, cancel := context.WithTimeout(ctx, background.Timeout)
	defer cancel()
	if err := s.noteRevokedTokens(ctx, followed); err != nil {
		return err
	}
	// The entrants of a deleted contest keep the zero state, which nobody may see.
	states := make(map[gate.View]gate.State)
	for f, round := range followed {
		states[gate.View{Entrant: round.entrant, Viewer: f.viewer()}] = gate.State{}
	}
	found, err := gate.States(ctx, s.db, slices.Collect(maps.Keys(states)))
	if err != nil {
		return err
	}
	for _, state := range found {
		states[gate.View{Entrant: state.ID, Viewer: state.Viewer}] = state
	}
	for f, round := range followed {
		if state := states[gate.View{Entrant: round.entrant, Viewer: f.viewer()}]; state.Late || !state.Within(f.caller.Scopes).MaySee(round.player) {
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
	revoked, err := accounts.RevokedAmong(ctx, s.db, tokens)
	for f := range followed {
		if revoked[f.caller.TokenID] || f.caller.ExpiredBy(s.db.Clock()) {
			f.tokenRevoked.Store(true)
		}
	}
	return err
}
