package main

import (
	"cmp"
	"fmt"
	"slices"
)

// A target is a bound on a result.
type target struct {
	bound   float64
	isFloor bool
}

func atLeast(bound float64) target { return target{bound, true} }
func atMost(bound float64) target  { return target{bound, false} }

func (t target) judge(result float64) string {
	words, met := "at most", result <= t.bound
	if t.isFloor {
		words, met = "at least", result >= t.bound
	}
	if met {
		return fmt.Sprintf("%s %g: met", words, t.bound)
	}
	return fmt.Sprintf("%s %g: MISSED", words, t.bound)
}

func (l *lab) report(what string, result float64, t target, format string, args ...any) {
	fmt.Fprintf(l.out, "%-38s %7.2f  (%s)  %s\n", what, result, t.judge(result), fmt.Sprintf(format, args...))
}

func (l *lab) note(format string, args ...any) { fmt.Fprintf(l.progress, "  "+format+"\n", args...) }

func percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

func median[T cmp.Ordered](values []T) T { return percentile(values, 50) }
