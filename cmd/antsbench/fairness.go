package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/fairness"
)

// measureFairness runs each load against a new server with its default limits.
func measureFairness(ctx context.Context, l *lab) error {
	fmt.Fprintf(l.out, "%-15s %8s %8s %8s %8s %8s %8s\n", "load", "refused", "median/", "99th, ms", "late, ms", "MB", "MB/s")
	fmt.Fprintf(l.out, "%-15s %8d %8d %8d %8d %8d %8d\n", "at most", 0, 5, 250, 500, 500, 1)
	for _, load := range fairness.Loads() {
		if len(l.Loads) > 0 && !slices.Contains(l.Loads, load.Name) {
			continue
		}
		l.note("%s: %s", load.Name, load.About)
		if err := measureLoad(ctx, l, load); err != nil {
			return fmt.Errorf("%s: %w", load.Name, err)
		}
	}
	return nil
}

func measureLoad(ctx context.Context, l *lab, load fairness.Load) error {
	databaseURL, err := l.newDatabase(ctx)
	if err != nil {
		return err
	}
	idle, fixture, err := prepareLoad(ctx, l, databaseURL, load)
	if err != nil {
		return err
	}
	s, err := l.serve(ctx, l.Ants, databaseURL)
	if err != nil {
		return err
	}
	defer s.stop()
	sizeBefore, err := databaseSize(ctx, databaseURL)
	if err != nil {
		return err
	}

	duration := 2 * l.Duration
	if load.Stores {
		duration = 12 * l.Duration
	}
	answers := make(chan string, 1)
	met, err := fairness.StandBy(ctx, s.address, duration, func(ctx context.Context) {
		go func() { answers <- load.Run(ctx, s.address, fixture) }()
	})
	if err != nil {
		return err
	}
	l.note("the answers that the load read: %s", cmp.Or(<-answers, "none"))

	peak, err := peakMegabytes(s.process.Process.Pid)
	if err != nil {
		return err
	}
	size, err := databaseSize(ctx, databaseURL)
	if err != nil {
		return err
	}
	reportLoad(l, load, idle, met, peak, float64(size-sizeBefore)/1e6/duration.Seconds())
	return nil
}

// prepareLoad measures the bystander alone, and then stores what the load needs.
func prepareLoad(ctx context.Context, l *lab, databaseURL string, load fairness.Load) (fairness.Experience, *fairness.Fixture, error) {
	s, err := l.serve(ctx, l.Ants, databaseURL, noLimits)
	if err != nil {
		return fairness.Experience{}, nil, err
	}
	defer s.stop()
	idle, err := fairness.StandBy(ctx, s.address, l.Duration/2, func(context.Context) {})
	if err != nil {
		return fairness.Experience{}, nil, err
	}
	fixture, err := load.Prepare(s.address)
	return idle, fixture, err
}

func reportLoad(l *lab, load fairness.Load, idle, met fairness.Experience, peak, growth float64) {
	milliseconds := func(d time.Duration) float64 { return 1000 * d.Seconds() }
	slowdown, tail := median(met.Moves).Seconds()/median(idle.Moves).Seconds(), milliseconds(percentile(met.Moves, 99))
	verdict, stored := "met", "-"
	if load.Stores {
		stored = fmt.Sprintf("%.2f", growth)
	}
	if len(met.Refusals) > 0 || slowdown > 5 || tail > 250 || milliseconds(met.Lateness) > 500 || peak > 500 || load.Stores && growth > 1 {
		verdict = "MISSED"
	}
	fmt.Fprintf(l.out, "%-15s %8d %8.1f %8.0f %8.0f %8.0f %8s  %s\n", load.Name, len(met.Refusals), slowdown, tail, milliseconds(met.Lateness), peak, stored, verdict)
	for _, refusal := range met.Refusals[:min(1, len(met.Refusals))] {
		l.note("the bystander's first refusal: %v", refusal)
	}
}

func databaseSize(ctx context.Context, databaseURL string) (bytes int64, err error) {
	conn, err := pgx.Connect(ctx, databaseURL)
	if err != nil {
		return 0, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, `select pg_database_size(current_database())`).Scan(&bytes)
	return bytes, err
}
