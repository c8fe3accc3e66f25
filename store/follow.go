package store

import (
	"context"
	"math"

	"github.com/google/uuid"
)

// A Follower reads one game's events as they are committed, on any server. It
// holds no connection and queues nothing, so a slow one delays nobody. It is for
// one goroutine.
type Follower struct {
	feeds   *feeds
	feed    *feed
	changed chan struct{}
	seen    *Game
}

// Follow starts following a game. The first update has the events above the
// version after, or none if after is nil. The caller must close the follower.
func (s *Store) Follow(ctx context.Context, id uuid.UUID, after *int) (*Follower, Update, error) {
	// Subscribing comes first, so that no commit can fall between it and the load.
	f := &Follower{feeds: &s.feeds, changed: make(chan struct{}, 1)}
	s.feeds.subscribe(f, id)
	game, err := s.Game(ctx, id)
	if err == nil && after != nil && *after > game.Version {
		_, err = game.AtVersion(*after)
	}
	if err != nil {
		f.Close()
		return nil, Update{}, err
	}
	first := Update{Game: game}
	if after != nil {
		first = game.EventsAfter(*after, math.MaxInt)
	}
	f.seen = first.Game
	f.wake()
	return f, first, nil
}

// Changed signals when [Follower.Next] may have something new.
func (f *Follower) Changed() <-chan struct{} { return f.changed }

// Next returns the next events, or an update with none if there are none yet. It
// fails once the game has been deleted, or has lost events that were returned, as
// when a backup is restored.
func (f *Follower) Next() (Update, error) {
	latest, err := f.feeds.latest(f.feed)
	if err != nil || latest.Version <= f.seen.Version {
		return Update{Game: f.seen}, err
	}
	if !latest.continues(f.seen) {
		return Update{Game: f.seen}, damaged(latest.ID, "its history has changed since version %d", f.seen.Version)
	}
	update := latest.continueUpdate(Update{Game: f.seen}, math.MaxInt)
	if f.seen = update.Game; update.More {
		f.wake()
	}
	return update, nil
}

// Close stops following.
func (f *Follower) Close() { f.feeds.unsubscribe(f) }

func (f *Follower) wake() {
	select {
	case f.changed <- struct{}{}:
	default:
	}
}
