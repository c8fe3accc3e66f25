package store

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/google/uuid"
)

// ErrGameBusy means that a change was not tried, because earlier ones to its game took too long.
var ErrGameBusy = errors.New("earlier changes to the game have not finished")

// keyedLocks queues this server's writers by an id, such as their game's, so that they
// neither conflict with each other nor each hold a connection while they wait.
type keyedLocks struct {
	mu    sync.Mutex
	locks map[uuid.UUID]*keyedLock
}

type keyedLock struct {
	held  chan struct{}
	users int // holding it or waiting
}

func (l *keyedLocks) lock(ctx context.Context, id uuid.UUID) (unlock func(), err error) {
	l.mu.Lock()
	if l.locks == nil {
		l.locks = make(map[uuid.UUID]*keyedLock)
	}
	lock := l.locks[id]
	if lock == nil {
		lock = &keyedLock{held: make(chan struct{}, 1)}
		l.locks[id] = lock
	}
	lock.users++
	l.mu.Unlock()

	leave := func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if lock.users--; lock.users == 0 {
			delete(l.locks, id)
		}
	}
	unlock = func() { <-lock.held; leave() }
	select {
	case lock.held <- struct{}{}:
		return unlock, nil
	default:
		meterOf(ctx).Release() // the writer ahead may need our slot in the lane
	}
	select {
	case lock.held <- struct{}{}:
		return unlock, nil
	case <-ctx.Done():
		leave()
		return nil, fmt.Errorf("%w: %w", ErrGameBusy, ctx.Err())
	}
}
