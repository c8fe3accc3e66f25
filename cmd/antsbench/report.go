package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
)

// alternate runs each trial once a round, and returns each one's results. The machine's
// speed swings twofold, so only results of the same round can be compared. The order is
// shuffled, since in a fixed one two copies of a build differ by a tenth.
func alternate(rounds int, trials ...func() float64) [][]float64 {
	results := make([][]float64, len(trials))
	for range rounds {
		for _, i := range rand.Perm(len(trials)) {
			results[i] = append(results[i], trials[i]())
		}
	}
	return results
}

// medianRatio compares two trials' results round by round.
func medianRatio(results, baseline []float64) float64 {
	ratios := make([]float64, len(results))
	for round := range ratios {
		ratios[round] = results[round] / baseline[round]
	}
	return median(ratios)
}

func percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

func median[T cmp.Ordered](values []T) T { return percentile(values, 50) }

// A target describes a bound, and says whether a result is within it.
type target func(result float64) string

func atLeast(bound float64) target {
	return func(result float64) string { return fmt.Sprintf("at least %g: %s", bound, verdict(result >= bound)) }
}

func atMost(bound float64) target {
	return func(result float64) string { return fmt.Sprintf("at most %g: %s", bound, verdict(result <= bound)) }
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}

func (b *bench) report(what string, result float64, judge target, format string, args ...any) {
	fmt.Fprintf(b.out, "%-38s %7.2f  (%s)  %s\n", what, result, judge(result), fmt.Sprintf(format, args...))
}

func note(format string, args ...any) { fmt.Fprintf(os.Stderr, "  "+format+"\n", args...) }
