package main

import (
	"context"
	"fmt"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/fairness"
	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

// What each load must stay within. The bystander must also never be refused.
const (
	maxSlowdown  = 5
	maxTail      = 250 * time.Millisecond
	maxLateness  = 500 * time.Millisecond
	maxMegabytes = 500
	maxGrowth    = 1 // MB a second, over a minute
)

// measureFairness runs each load against a new server with its default limits, and
// prints a table for the manual.
func measureFairness(b *bench) {
	fmt.Fprintln(b.out, "| Load | Median move / idle | 99th percentile, ms | Clock late, ms | Server, MB | Stored, MB a second |")
	fmt.Fprintln(b.out, "|---|--:|--:|--:|--:|--:|")
	fmt.Fprintf(b.out, "| Target: at most | %d | %d | %d | %d | %d |\n", maxSlowdown, maxTail.Milliseconds(), maxLateness.Milliseconds(), maxMegabytes, maxGrowth)
	for _, load := range fairness.Loads() {
		if isChosen(load.Name, b.Loads) {
			note("%s: %s", load.Name, load.About)
			measureLoad(b, load)
		}
	}
}

func measureLoad(b *bench, load fairness.Load) {
	unlimited := b.Serve(b.NewDatabase(), lab.NoLimits)
	idle := fairness.StandBy(unlimited, b.Duration/2, func(context.Context) {})
	fixture := load.Prepare(unlimited)
	unlimited.Stop()

	s := b.Serve(unlimited.Database)
	duration, growth := 2*b.Duration, make(chan float64, 1)
	if load.Stores {
		duration = b.Storing
		go func() { growth <- growthOverAMinute(s.Database, duration) }()
	}
	met := fairness.StandBy(s, duration, func(ctx context.Context) { note("its answers, by status: %v", load.Run(ctx, s, fixture)) })
	peak := s.PeakMegabytes()
	note("the server used %.2f cores", s.Stop().Seconds()/duration.Seconds())

	slowdown, tail := median(met.Moves).Seconds()/median(idle.Moves).Seconds(), percentile(met.Moves, 99)
	fair := met.Refusal == nil && slowdown <= maxSlowdown && tail <= maxTail && met.Lateness <= maxLateness && peak <= maxMegabytes
	name, stored := "`"+load.Name+"`", ""
	if load.Stores {
		rate := <-growth
		stored, fair = fmt.Sprintf("%.2f ", rate), fair && rate <= maxGrowth
	}
	if !fair {
		name += " **MISSED**"
		note("the bystander's first refusal: %v", met.Refusal)
	}
	fmt.Fprintf(b.out, "| %s | %.1f | %d | %d | %.0f | %s|\n", name, slowdown, tail.Milliseconds(), met.Lateness.Milliseconds(), peak, stored)
}

// growthOverAMinute watches a database for a time, and returns the megabytes a second
// that it gains in a minute if it goes on as in the second half of that time.
func growthOverAMinute(database lab.Database, watch time.Duration) float64 {
	start := database.Megabytes()
	time.Sleep(watch / 2)
	middle := database.Megabytes()
	time.Sleep(watch / 2)
	end := database.Megabytes()
	projected := (end - middle) * (time.Minute - watch).Seconds() / (watch / 2).Seconds()
	return (end - start + projected) / time.Minute.Seconds()
}
