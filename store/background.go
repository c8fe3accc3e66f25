package store

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// Run advances timed games that are due and erases what has expired, until ctx ends.
func (s *Store) Run(ctx context.Context) {
	clock := newTurnClock(s)
	var running sync.WaitGroup
	running.Go(func() { s.every(ctx, sweepInterval, "sweeping", s.sweep) })
	running.Go(func() { s.every(ctx, sweepInterval, "sweeping contests", s.sweepContests) })
	s.every(ctx, pollInterval, "running the turn clock", clock.tick)
	clock.advancing.Wait()
	running.Wait()
}

// every runs a job at once and then at intervals. It logs only the first of a
// run of failures, since an outage would otherwise flood the log.
func (s *Store) every(ctx context.Context, interval time.Duration, name string, job func(context.Context) error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for failing := false; ; {
		err := recovering(func() error { return job(ctx) })
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			s.logger.ErrorContext(ctx, "background work failed", "job", name, "error", err)
		case err == nil && failing:
			s.logger.InfoContext(ctx, "background work recovered", "job", name)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// recovering turns a panic into an error, since one in the background would end the program.
func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
