package main

import (
	"context"
	"time"
)

// A comparison is the medians of alternating runs of the server and the floor.
type comparison struct {
	ratio, server, floor float64
	tailRatio            float64
	p50, p99             time.Duration
}

func measureWrites(ctx context.Context, l *lab) error {
	c, err := compareWithFloor(ctx, l, busyClients)
	if err != nil {
		return err
	}
	l.report("writes, 32 clients / floor", c.ratio, atLeast(0.7), "%.0f against %.0f a second", c.server, c.floor)
	l.report("99th percentile / median", c.tailRatio, atMost(4), "%v against %v", c.p99.Round(time.Microsecond), c.p50.Round(time.Microsecond))
	return nil
}

func measureOneClient(ctx context.Context, l *lab) error {
	c, err := compareWithFloor(ctx, l, 1)
	if err != nil {
		return err
	}
	l.report("writes, 1 client / floor", c.ratio, atLeast(0.4), "%.0f against %.0f a second", c.server, c.floor)
	return nil
}

// compareWithFloor alternates, since the floor itself can swing twofold.
func compareWithFloor(ctx context.Context, l *lab, clients int) (comparison, error) {
	floorURL, err := l.newDatabase(ctx)
	if err != nil {
		return comparison{}, err
	}
	s, err := l.newServer(ctx)
	if err != nil {
		return comparison{}, err
	}
	defer s.stop()

	var ratios, servers, floors, tailRatios []float64
	var p50s, p99s []time.Duration
	for round := range l.Rounds {
		floor, err := l.floor(ctx, floorURL, clients)
		if err != nil {
			return comparison{}, err
		}
		played, err := playGames(ctx, s, clients, l.Duration)
		if err != nil {
			return comparison{}, err
		}
		rate, p50, p99 := played.perSecond(), median(played.latencies), percentile(played.latencies, 99)
		l.note("round %d: floor %.0f, server %.0f a second; median %v, 99th percentile %v", round+1, floor, rate, p50, p99)
		ratios, servers, floors = append(ratios, rate/floor), append(servers, rate), append(floors, floor)
		tailRatios, p50s, p99s = append(tailRatios, p99.Seconds()/p50.Seconds()), append(p50s, p50), append(p99s, p99)
	}
	return comparison{median(ratios), median(servers), median(floors), median(tailRatios), median(p50s), median(p99s)}, nil
}
