// Package autoplay is `ants bot`, which has the bot play on a server or rate a
// scenario without one.
package autoplay

import (
	"context"
	"errors"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain/optional"
)

const onlineGames, offlineGames = 10, 50

// Command is the command's flags.
type Command struct {
	Scenario string  `placeholder:"ID" help:"The built-in or published scenario to play on the server; default if left out."`
	Games    *int    `placeholder:"N" help:"How many games to play: 10 if left out, or 50 offline."`
	Offline  *string `placeholder:"FILE" help:"Rate a scenario with no server: a definition file, - for standard input, or a built-in id."`
	remote.ContestFlags
	remote.Flags
}

// Validate refuses flags that exclude each other or are out of range.
func (c *Command) Validate() error {
	switch {
	case c.Games != nil && *c.Games < 1:
		return errors.New("--games must be at least 1")
	case c.Offline != nil && (c.Scenario != "" || c.Name != ""):
		return errors.New("--offline names the scenario and needs no player; leave out --scenario and --name")
	case c.Contest != "" && (c.Scenario != "" || c.Games != nil || c.Offline != nil):
		return errors.New("--contest has its scenario and its rounds; leave out --scenario, --games and --offline")
	}
	return c.Check()
}

// Run plays the games. It sums up those that were finished even if it is cut short.
func (c *Command) Run(ctx context.Context, streams console.Console) error {
	out, progress := terminal.NewPrinter(streams.Out), terminal.NewPrinter(streams.Err)
	if c.Contest != "" {
		return c.playAttempt(ctx, out, progress)
	}
	if c.Offline == nil {
		return c.playRanked(ctx, optional.ValueOr(c.Games, onlineGames), out, progress)
	}
	scenario, err := loadScenario(*c.Offline, streams)
	if err != nil {
		return err
	}
	return rate(ctx, scenario, optional.ValueOr(c.Games, offlineGames), out, progress)
}
