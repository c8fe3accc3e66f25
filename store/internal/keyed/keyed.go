// Package keyed queues this server's writers by a key, such as their game's id, so that they
// neither conflict with each other nor each hold a database connection while they wait.
package keyed

import (
	"context"
	"sync"

	"github.com/antsvsbees/ants/store/meter"
)

// Locks has a lock for every key. The zero value is ready.
type Locks[Key comparable] struct {
	mu    sync.Mutex
	locks map[Key]*lock
	users int
}

type lock struct {
	held  chan struct{}
	users int // holding it or waiting
}

// Lock waits for a key's lock, or fails with the context's error.
func (l *Locks[Key]) Lock(ctx context.Context, key Key) (unlock func(), err error) {
	held := l.count(key, +1).held
	unlock = func() { <-held; l.count(key, -1) }
	select {
	case held <- struct{}{}:
		return unlock, nil
	default:
		meter.Of(ctx).Release() // the writer ahead may need our slot in the fair queue
	}
	select {
	case held <- struct{}{}:
		return unlock, nil
	case <-ctx.Done():
		l.count(key, -1)
		return nil, ctx.Err()
	}
}

// Users returns how many callers hold a lock or wait for one.
func (l *Locks[Key]) Users() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.users
}

// count adds to the users of a key's lock, which exists only while it has some.
func (l *Locks[Key]) count(key Key, added int) *lock {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.locks == nil {
		l.locks = make(map[Key]*lock)
	}
	found := l.locks[key]
	if found == nil {
		found = &lock{held: make(chan struct{}, 1)}
		l.locks[key] = found
	}
	l.users += added
	if found.users += added; found.users == 0 {
		delete(l.locks, key)
	}
	return found
}
