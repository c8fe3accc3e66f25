// Antsbench measures the server against Postgres alone, and against itself on
// small and large data. It starts everything that it needs on loopback, runs for
// a bounded time, and prints each figure beside its baseline from the same run.
package main

import (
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
	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

type options struct {
	Only     []string      `arg:"" optional:"" enum:"writes,alone,long,large,memory,delays,against,fairness,class,lesson" help:"The benchmarks to run: ${enum}. The default is all."`
	Duration time.Duration `default:"5s" help:"The length of each timed run."`
	Rounds   int           `default:"5" help:"How many times to alternate a figure and its baseline."`
	Games    int           `default:"1000000" help:"The games in the large database. The small one and the memory benchmark have a hundredth as many."`
	Students int           `default:"1500" help:"The size of the class. A tenth of it plays."`
	Ants     string        `type:"existingfile" help:"The ants program to measure. The default is to build this checkout's."`
	Against  []string      `type:"existingfile" help:"Other builds of ants, for the benchmark of that name. The first is the baseline."`
	Loads    []string      `enum:"${loads}" help:"The only loads to run for fairness: ${enum}. The default is all."`
	Storing  time.Duration `default:"1m" help:"How long the loads that store run. The rest of a minute is projected from the second half of that."`
}

func (o *options) Validate() error {
	switch {
	case o.Duration <= 0 || o.Rounds < 1 || o.Games < 200 || o.Students < 10:
		return errors.New("--duration and --rounds must be positive, --games at least 200 and --students at least 10")
	case o.Storing <= 0 || o.Storing > time.Minute:
		return errors.New("--storing must be positive, and at most a minute")
	case slices.Contains(o.Only, "against") && len(o.Against) == 0:
		return errors.New("the benchmark named against needs --against, with another build of ants")
	}
	return nil
}

// A bench is one run of the program.
type bench struct {
	options
	*lab.Lab
	out io.Writer
}

var benchmarks = []struct {
	name string
	run  func(*bench)
}{
	{"writes", measureWrites},
	{"alone", measureOneClient},
	{"long", measureLongGame},
	{"large", measureLargeDatabase},
	{"memory", measureMemory},
	{"delays", measureDelays},
	{"against", measureAgainst},
	{"fairness", measureFairness},
	{"class", measureClass},
	{"lesson", measureLesson},
}

func main() {
	var o options
	kong.Parse(&o, kong.Description("Measures the Ants server."), kong.Vars{"loads": strings.Join(fairness.Names(), ",")})
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() { lab.Check(fmt.Errorf("stopped by a signal: %v", <-signals)) }()
	run(o, os.Stdout)
}

func run(o options, out io.Writer) {
	defer lab.CleanUp()
	b := &bench{o, lab.Open(o.Ants), out}
	for _, benchmark := range benchmarks {
		if isChosen(benchmark.name, o.Only) {
			benchmark.run(b)
		}
	}
}

func isChosen(name string, only []string) bool { return len(only) == 0 || slices.Contains(only, name) }
