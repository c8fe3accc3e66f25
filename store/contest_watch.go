package store

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
)

// contestPollInterval is how soon a follower learns of a deadline or of lost access.
const contestPollInterval = 250 * time.Millisecond

// contestFollowers are the followers of contest games. A deadline or a takeover adds
// no event, so they need a poll of their own.
type contestFollowers struct {
	mu      sync.Mutex
	watched map[*Follower]watchedRound
}

type watchedRound struct{ entrant, player uuid.UUID }

func (c *contestFollowers) add(f *Follower, game *Game) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.watched == nil {
		c.watched = make(map[*Follower]watchedRound)
	}
	c.watched[f] = watchedRound{game.Round.EntrantID, game.PlayerID}
}

func (c *contestFollowers) remove(f *Follower) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.watched, f)
}

func (c *contestFollowers) all() map[*Follower]watchedRound {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.watched)
}

// pollContestFollowers finds, in one query, the followers who must ask again what
// their contest allows.
func (s *Store) pollContestFollowers(ctx context.Context) error {
	watched := s.contestFollowers.all()
	if len(watched) == 0 {
		return nil
	}
	states := make(map[uuid.UUID]entrantState)
	for _, round := range watched {
		states[round.entrant] = entrantState{} // which nobody may see, if the contest is gone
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
	for f, round := range watched {
		if state := states[round.entrant]; state.Late || !state.maySee(f.viewer, round.player) {
			f.mustAskAgain.Store(true)
			f.subscription.Wake()
		}
	}
	return nil
}
