package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

type versionCommand struct{}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version // Go derives it from the tag or the commit
	}
	return "(unknown)"
}

func (versionCommand) Run(streams console.Console) error {
	_, err := fmt.Fprintf(streams.Out, "ants %s, built with %s for %s/%s\nrulesets %s, replay format %d\n",
		version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, strings.Join(domain.Rulesets(), " and "), replay.Format)
	return err
}
