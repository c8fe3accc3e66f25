// Antsbench measures the server against Postgres alone, and against itself on
// small and large data. It starts everything that it needs on loopback, runs for
// a bounded time, and prints each figure beside its baseline from the same run.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/fairness"
)

type options struct {
	Only     []string      `arg:"" optional:"" enum:"writes,alone,trips,long,large,engine,memory,delays,against,fairness,class" help:"The benchmarks to run: ${enum}. The default is all."`
	Duration time.Duration `default:"5s" help:"The length of each timed run."`
	Rounds   int           `default:"5" help:"How many times to alternate a figure and its baseline."`
	Games    int           `default:"1000000" help:"The games in the large database. The small one and the memory benchmark have a hundredth as many."`
	Ants     string        `type:"existingfile" help:"The ants program to measure. The default is to build this checkout's."`
	Against  []string      `type:"existingfile" help:"Other builds of ants, for the benchmark of that name. The first is the baseline."`
	Clients  int           `default:"32" help:"The clients with which builds are compared."`
	Loads    []string      `help:"The only loads to run for fairness. The default is all."`
	Floor    string        `type:"existingfile" help:"Another yardstick: a program that takes URL CLIENTS SECONDS and prints commits a second."`
}

func (o *options) Validate() error {
	shortest := time.Second // pgbench counts whole seconds
	if slices.Equal(o.Only, []string{"against"}) {
		shortest = 100 * time.Millisecond
	}
	if o.Duration < shortest || o.Rounds < 1 || o.Clients < 1 || o.Games < 200 {
		return fmt.Errorf("--duration must be at least %v, --rounds and --clients at least 1, and --games at least 200", shortest)
	}
	if slices.Contains(o.Only, "against") && len(o.Against) == 0 {
		return errors.New("the benchmark named against needs --against, with another build of ants")
	}
	var known []string
	for _, load := range fairness.Loads() {
		known = append(known, load.Name)
	}
	for _, name := range o.Loads {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no load %q; the loads are %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}

var benchmarks = []struct {
	name string
	run  func(context.Context, *lab) error
}{
	{"writes", measureWrites},
	{"alone", measureOneClient},
	{"trips", measureRoundTrips},
	{"long", measureLongGame},
	{"large", measureLargeDatabase},
	{"engine", measureEngine},
	{"memory", measureMemory},
	{"delays", measureDelays},
	{"against", measureAgainst},
	{"fairness", measureFairness},
	{"class", measureClass},
}

func main() {
	var o options
	command := kong.Parse(&o, kong.Description("Measures the Ants server and engine."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o, os.Stdout, os.Stderr)
	stop()
	command.FatalIfErrorf(err)
}

func run(ctx context.Context, o options, out, progress io.Writer) error {
	l, err := openLab(ctx, o, out, progress)
	if err != nil {
		return err
	}
	defer l.close()
	for _, benchmark := range benchmarks {
		if len(o.Only) > 0 && !slices.Contains(o.Only, benchmark.name) {
			continue
		}
		if err := benchmark.run(ctx, l); err != nil {
			return fmt.Errorf("%s: %w", benchmark.name, err)
		}
	}
	return nil
}
