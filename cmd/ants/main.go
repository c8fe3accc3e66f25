// Ants is Ants Vs. SomeBees as a service: the server, its tools and its terminal
// clients in one program. Run `ants --help` for the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/antsvsbees/ants/cmd/ants/internal/autoplay"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/login"
	"github.com/antsvsbees/ants/cmd/ants/internal/play"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

type commands struct {
	Serve       serveCommand       `cmd:"" help:"Serve the API and the web game."`
	Play        play.Command       `cmd:"" help:"Play in this terminal."`
	Bot         autoplay.Command   `cmd:"" help:"Have the bot play on a server, or rate a scenario offline."`
	Leaderboard leaderboardCommand `cmd:"" help:"Print a leaderboard."`
	Login       login.In           `cmd:"" help:"Play here, and in Python, as the player in your browser."`
	Logout      login.Out          `cmd:"" help:"Revoke the token that login saved."`
	Whoami      login.Who          `cmd:"" help:"Print the player that this terminal plays as."`
	Migrate     migrateCommand     `cmd:"" help:"Bring the database's schema up to date. Serve does this too."`
	Verify      verifyCommand      `cmd:"" help:"Check every stored game, leaderboard and contest, or check replay files."`
	Admin       adminCommand       `cmd:"" help:"Back up, restore, repair, moderate and manage players."`
	Engine      engineCommand      `cmd:"" help:"Play games for the Python package, which runs this itself."`
	Version     versionCommand     `cmd:"" help:"Print the build and the rulesets."`
}

// BeforeReset is kong's hook before it reads the environment.
func (*commands) BeforeReset(command *kong.Context) error { return tidyEnvironment(command) }

const exitFailure, exitUsage = 1, 2

// urlWithUser finds a database URL that was given without its flag, so that a
// usage error does not repeat the password.
var urlWithUser = regexp.MustCompile(`\S+://.*(@|password=)\S*`)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	os.Exit(run(ctx, os.Args[1:], console.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// run runs a command line and returns its exit status.
func run(ctx context.Context, args []string, streams console.Console) int {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("ants"),
		kong.Description("Ants Vs. SomeBees, the tower-defence game, as a service."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(streams))
	switch {
	case len(args) == 0:
		args = []string{"--help"}
	case args[0] == "help":
		args = append(args[1:], "--help")
	case args[0] == "--version":
		args = []string{"version"}
	}
	command, err := parser.Parse(args)
	switch {
	case helped:
		return 0
	case err != nil:
		fmt.Fprintf(streams.Err, "ants: %v\nRun `ants --help` for usage.\n", urlWithUser.ReplaceAllLiteralString(err.Error(), "(a URL)"))
		return exitUsage
	}
	if err := command.Run(); err != nil {
		if ctx.Err() != nil && errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		terminal.NewPrinter(streams.Err).Linef(terminal.Plain, "ants: %v", err) // it may quote a server or a file
		return exitFailure
	}
	return 0
}
