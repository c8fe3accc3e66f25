package games

import (
	"context"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/google/uuid"
	"golang.org/x/sync/singleflight"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/internal/wakeup"
	"github.com/antsvsbees/ants/store/meter"
)

// A Follower reads one game's events as they are committed, on any server. It holds
// no connection, no queue and no part of the game, so a slow one delays nobody. It
// is for one goroutine.
type Follower struct {
	store        *Store
	subscription *wakeup.Subscription
	at           logCursor
	begun        bool // whether it has returned its first update, which may have no events

	caller          accounts.Caller
	entrant, player uuid.UUID // of a contest game
	// pollContestFollowers sets these for a contest game.
	tokenRevoked     atomic.Bool
	mustCheckContest atomic.Bool // its deadline may have passed, or the caller's access ended
}

// A Message is an update, encoded once for all the followers that need it.
type Message struct {
	Data []byte // shared, so do not change it; nil if there is nothing new
	Last bool   // whether no event can follow

	to logCursor
}

type messageKey struct {
	from, latest logCursor
	labels       gamelog.Labels
}

// Follow starts following a game that a caller may see, and returns the game as it
// stands. The follower gives the events above the version after, or only new ones if
// that is nil. It must be closed.
//
// A follower of a private contest game fails once the caller may see it no more, as
// when their token is revoked.
func (s *Store) Follow(ctx context.Context, id uuid.UUID, caller accounts.Caller, after *int) (*Follower, *Game, error) {
	// Subscribing comes first, so that no commit can fall between it and the load.
	f := &Follower{store: s, subscription: s.wakeups.Subscribe(id), at: logCursor{game: id}, caller: caller}
	game, err := s.Get(ctx, id, caller.PlayerID)
	switch {
	case err != nil:
	case after == nil:
		f.at = game.cursor()
	case *after > 0:
		if err = game.checkVersion(*after); err == nil {
			f.at = logCursor{id, *after, game.recordAt(*after).history}
		}
	}
	if err != nil {
		f.Close()
		return nil, nil, err
	}
	if game.InContest() {
		f.entrant, f.player = game.Round.EntrantID, game.PlayerID
		s.contestFollowers.Store(f, nil)
	}
	return f, game, nil
}

// Changed signals when the follower may have something new.
func (f *Follower) Changed() <-chan struct{} { return f.subscription.Changed() }

// NextMessage returns the next events, encoded for sending. A store's followers share their
// messages, so they must all pass the same encode. After an error the follower has not moved,
// and may try again, unless the game has been deleted or has lost events that were returned.
func (f *Follower) NextMessage(ctx context.Context, encode func(Update) []byte) (Message, error) {
	latest, err := f.latest(ctx)
	if err != nil {
		return Message{}, err
	}
	if f.begun && latest.Version == f.at.version {
		return Message{Last: latest.PastDeadline()}, nil
	}
	key := messageKey{f.at, latest.cursor(), latest.labels()}
	message, found := f.store.messages.GetIfPresent(key)
	if !found {
		message, err = shareWork(ctx, &f.store.followersWork, fmt.Sprint(key), func() (Message, error) {
			return f.store.composeMessage(ctx, key, latest, encode)
		})
	}
	if err == nil {
		err = meter.Spend(ctx, len(message.Data)/meter.SentBytesPerAction)
	}
	if err != nil {
		return Message{}, err
	}
	f.moveTo(message.to, latest)
	return message, nil
}

// Close stops following.
func (f *Follower) Close() {
	f.subscription.Close()
	f.store.contestFollowers.Delete(f)
}

// viewer is the caller's player, or nobody once their token is revoked or has expired.
func (f *Follower) viewer() uuid.UUID {
	if f.tokenRevoked.Load() {
		return uuid.Nil
	}
	return f.caller.PlayerID
}

func (s *Store) composeMessage(ctx context.Context, key messageKey, latest *Game, encode func(Update) []byte) (Message, error) {
	if message, found := s.messages.GetIfPresent(key); found {
		return message, nil // another follower has just finished it
	}
	if err := meter.Spend(ctx, latest.boardActions()); err != nil {
		return Message{}, err
	}
	update, err := s.History(latest).EventsAfter(ctx, key.from.version, math.MaxInt)
	if err != nil {
		return Message{}, err
	}
	message := Message{Data: encode(update), Last: update.Game.Status != domain.Active, to: update.Game.cursor()}
	s.messages.Set(key, message)
	return message, nil
}

func (f *Follower) moveTo(to logCursor, latest *Game) {
	f.at, f.begun = to, true
	if to.version < latest.Version { // the update could not hold every event
		f.subscription.Wake()
	}
}

// latest returns the game at the version that the follower was woken for, or later.
func (f *Follower) latest(ctx context.Context) (*Game, error) {
	version, err := f.subscription.Latest()
	if err != nil {
		return nil, err
	}
	game, err := f.load(ctx, version)
	if err != nil {
		return nil, err
	}
	return game, f.checkHistory(game, version)
}

func (f *Follower) load(ctx context.Context, version int) (*Game, error) {
	s, id := f.store, f.at.game
	if f.mustCheckContest.Swap(false) {
		game, err := s.Get(accounts.WithScopes(ctx, f.caller.Scopes), id, f.viewer())
		if err != nil {
			f.mustCheckContest.Store(true) // so that a retry checks again
		}
		return game, err
	}
	known, found := s.cache.GetIfPresent(id)
	if found && known.Version >= version {
		return known, nil
	}
	return shareWork(ctx, &s.followersWork, fmt.Sprint(id, version), func() (*Game, error) { return s.loadLatest(ctx, s.db, id, known) })
}

// checkHistory fails if the database has lost commits that the follower has seen.
func (f *Follower) checkHistory(game *Game, announced int) error {
	if game.Version < announced {
		// The hub must forget the higher version, or it would wake no new follower until the
		// game had reached that again.
		f.subscription.Fail(historyChanged(game.ID, announced))
	}
	if !game.passedThrough(f.at) {
		return historyChanged(game.ID, f.at.version)
	}
	return nil
}

func historyChanged(id uuid.UUID, version int) error {
	return damaged(id, "its history has changed since version %d", version)
}

// shareWork does work once for all the callers that ask with one key at the same time.
// If the caller who does it fails, that may be for their own budget, so the others then
// do it for themselves.
func shareWork[T any](ctx context.Context, group *singleflight.Group, key string, work func() (T, error)) (T, error) {
	meter.Of(ctx).Release() // the caller who does the work may need our slot in the fair queue
	ours := false
	result, err, _ := group.Do(key, func() (any, error) {
		ours = true
		return work()
	})
	if err != nil && !ours {
		return work()
	}
	return result.(T), err
}
