package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

type versionCommand struct{}

func (versionCommand) Run(streams console.Console) error {
	version := "(unknown)"
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version // Go derives it from the tag or the commit
	}
	_, err := fmt.Fprintf(streams.Out, "ants %s, built with %s for %s/%s\nruleset %s, replay format %d\n",
		version, runtime.Version(), runtime.GOOS, runtime.GOARCH, domain.Ruleset, replay.Format)
	return err
}
