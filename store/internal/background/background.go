// Package background runs the work that no request asks for.
package background

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"
)

const (
	// PollInterval is how soon a server notices a deadline or another server's move.
	PollInterval = 100 * time.Millisecond
	// Timeout bounds each piece of work, apart from sweeps.
	Timeout = 5 * time.Second
	// SweepInterval is how often expired rows are erased, and the longest that it may take.
	SweepInterval = time.Minute
	// SweepChunk is how many rows one statement of a sweep takes.
	SweepChunk = 5000
)

// A Job is one run of some work.
type Job func(context.Context) error

// Quick bounds a job by [Timeout], so that a connection which hangs cannot stop it for good.
func Quick(job Job) Job {
	return func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, Timeout)
		defer cancel()
		return job(ctx)
	}
}

// Sweep bounds a job by [SweepInterval]. Running out of time is no failure, since a backlog
// takes several sweeps.
func Sweep(job Job) Job {
	return func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, SweepInterval)
		defer cancel()
		if err := job(ctx); ctx.Err() == nil {
			return err
		}
		return nil
	}
}

// Every runs a job at once and then at intervals. It logs only the first of a
// run of failures, since an outage would otherwise flood the log.
func Every(ctx context.Context, logger *slog.Logger, interval time.Duration, name string, job Job) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for failing := false; ; {
		err := Recovering(func() error { return job(ctx) })
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			logger.ErrorContext(ctx, "background work failed", "job", name, "error", err)
		case err == nil && failing:
			logger.InfoContext(ctx, "background work recovered", "job", name)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// Recovering turns a panic into an error, since one in the background would end the program.
func Recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
