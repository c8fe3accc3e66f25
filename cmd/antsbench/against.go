package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"time"
)

// measureAgainst compares builds in rounds of shuffled order, since in a fixed order
// two copies of one build differ by a tenth. The first of --against is the baseline,
// and a second copy of it shows how much of any difference is noise.
func measureAgainst(ctx context.Context, l *lab) error {
	if len(l.Against) == 0 {
		return nil
	}
	programs := append(append([]string{l.Against[0]}, l.Against...), l.Ants)
	servers := make([]*server, len(programs))
	for i, program := range programs {
		databaseURL, err := l.newDatabase(ctx)
		if err != nil {
			return err
		}
		if servers[i], err = l.serve(ctx, program, databaseURL, noLimits); err != nil {
			return err
		}
		defer servers[i].stop()
	}

	ratios, writes := make([][]float64, len(programs)), make([]int, len(programs))
	for round := range l.Rounds {
		rates := make([]float64, len(programs))
		for _, i := range rand.Perm(len(programs)) {
			played, err := playGames(ctx, servers[i], l.Clients, l.Duration)
			if err != nil {
				return err
			}
			rates[i], writes[i] = played.perSecond(), writes[i]+len(played.latencies)
		}
		l.note("round %d: %.0f a second", round+1, rates)
		for i, rate := range rates {
			ratios[i] = append(ratios[i], rate/rates[0])
		}
	}

	cpuPerWrite := func(i int) time.Duration {
		servers[i].stop()
		state := servers[i].process.ProcessState
		return (state.UserTime() + state.SystemTime()) / time.Duration(writes[i])
	}
	baseline := cpuPerWrite(0)
	fmt.Fprintf(l.out, "%-38s %15s %22s\n", "against "+filepath.Base(programs[0]), "writes a second", "server CPU for a write")
	for i := 1; i < len(programs); i++ {
		name := filepath.Base(programs[i])
		if i == 1 {
			name = "itself, as a control"
		}
		fmt.Fprintf(l.out, "%-38s %15.2f %22.2f\n", name, median(ratios[i]), cpuPerWrite(i).Seconds()/baseline.Seconds())
	}
	return nil
}
