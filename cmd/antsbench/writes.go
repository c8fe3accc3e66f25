package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

func measureWrites(b *bench) {
	medians, tails := compareWithFloor(b, "writes, 32 clients / floor", busyClients, atLeast(0.7))
	b.report("99th percentile / median", medianRatio(tails, medians), atMost(4), "%.1f against %.1f ms", median(tails), median(medians))
}

func measureOneClient(b *bench) { compareWithFloor(b, "writes, 1 client / floor", 1, atLeast(0.4)) }

// compareWithFloor reports the ratio, and returns each round's median and 99th percentile.
func compareWithFloor(b *bench, what string, clients int, goal target) (medians, tails []float64) {
	floorDatabase, s := b.NewDatabase(), b.Serve(b.NewDatabase(), lab.NoLimits)
	defer s.Stop()
	rates := alternate(b.Rounds, func() float64 { return b.floor(floorDatabase, clients) }, func() float64 {
		rate, latencies := playGames(s, clients, b.Duration)
		medians, tails = append(medians, median(latencies)), append(tails, percentile(latencies, 99))
		return rate
	})
	b.report(what, medianRatio(rates[1], rates[0]), goal, "%.0f against %.0f a second", median(rates[1]), median(rates[0]))
	return medians, tails
}

// measureAgainst compares builds, each on a database of its own. The first of --against
// is the baseline, and a second copy of it shows how much of any difference is noise.
func measureAgainst(b *bench) {
	if len(b.Against) == 0 {
		return
	}
	programs := slices.Concat(b.Against[:1], b.Against, []string{b.Program})
	servers, writes := make([]*lab.Server, len(programs)), make([]int, len(programs))
	var trials []func() float64
	for i, program := range programs {
		servers[i] = b.ServeWith(program, b.NewDatabase(), lab.NoLimits)
		trials = append(trials, func() float64 {
			rate, latencies := playGames(servers[i], busyClients, b.Duration)
			writes[i] += len(latencies)
			return rate
		})
	}
	rates := alternate(b.Rounds, trials...)

	cpuPerWrite := func(i int) float64 { return servers[i].Stop().Seconds() / float64(writes[i]) }
	fmt.Fprintf(b.out, "%-38s %15s %22s\n", "against "+filepath.Base(programs[0]), "writes a second", "server CPU for a write")
	for i := 1; i < len(programs); i++ {
		fmt.Fprintf(b.out, "%-38s %15.2f %22.2f\n", filepath.Base(programs[i]), medianRatio(rates[i], rates[0]), cpuPerWrite(i)/cpuPerWrite(0))
	}
}
