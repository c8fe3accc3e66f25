// Package wakeup wakes the followers of a game when it has a newer version. It holds
// only version numbers, so following a game keeps nothing of it in memory.
package wakeup

import (
	"sync"

	"github.com/google/uuid"
)

// A Hub knows the latest version of every followed game. The zero value is ready.
type Hub struct {
	mu    sync.Mutex
	games map[uuid.UUID]*game
}

type game struct {
	id            uuid.UUID
	version       int // 0 until the first follower has loaded it
	err           error
	subscriptions map[*Subscription]struct{}
}

// A Subscription is one follower's view of one game.
type Subscription struct {
	hub     *Hub
	game    *game
	changed chan struct{}
}

// A Head is a game's latest known version.
type Head struct {
	ID      uuid.UUID
	Version int
}

// Subscribe begins following a game. The caller must close the subscription.
func (h *Hub) Subscribe(id uuid.UUID) *Subscription {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.games == nil {
		h.games = make(map[uuid.UUID]*game)
	}
	if h.games[id] == nil {
		h.games[id] = &game{id: id, subscriptions: make(map[*Subscription]struct{})}
	}
	s := &Subscription{hub: h, game: h.games[id], changed: make(chan struct{}, 1)}
	s.game.subscriptions[s] = struct{}{}
	return s
}

// Publish tells a game's followers of a committed version, and reports whether it
// has any.
func (h *Hub) Publish(head Head) (followed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	g := h.games[head.ID]
	if g != nil && g.version < head.Version {
		g.version = head.Version
		g.wakeAll()
	}
	return g != nil
}

// Wake signals to all of a game's followers.
func (h *Hub) Wake(id uuid.UUID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if g := h.games[id]; g != nil {
		g.wakeAll()
	}
}

// Fail ends a game's present followers with an error. Later ones start afresh.
func (h *Hub) Fail(id uuid.UUID, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if g := h.games[id]; g != nil {
		h.fail(g, err)
	}
}

func (h *Hub) fail(g *game, err error) {
	delete(h.games, g.id)
	g.err = err
	g.wakeAll()
}

// Heads returns every followed game whose version is known.
func (h *Hub) Heads() (heads []Head) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, g := range h.games {
		if g.version > 0 {
			heads = append(heads, Head{id, g.version})
		}
	}
	return heads
}

func (g *game) wakeAll() {
	for s := range g.subscriptions {
		s.Wake()
	}
}

// Changed signals when [Subscription.Latest] may have changed.
func (s *Subscription) Changed() <-chan struct{} { return s.changed }

// Wake signals on [Subscription.Changed].
func (s *Subscription) Wake() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// Latest returns the game's latest known version, or why it can be followed no more.
func (s *Subscription) Latest() (int, error) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.game.version, s.game.err
}

// Fail is like [Hub.Fail], but does nothing if the subscription has failed already, so
// that it cannot end the followers who have started afresh.
func (s *Subscription) Fail(err error) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if s.hub.games[s.game.id] == s.game {
		s.hub.fail(s.game, err)
	}
}

// Close stops following.
func (s *Subscription) Close() {
	h, g := s.hub, s.game
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(g.subscriptions, s)
	if len(g.subscriptions) == 0 && h.games[g.id] == g {
		delete(h.games, g.id)
	}
}
