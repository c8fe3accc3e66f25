package main

import (
	"bufio"
	"context"
	"os"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// leaderboardCommand leaves it to the server to check its filters and to lay out the board.
type leaderboardCommand struct {
	Scenario string                             `arg:"" optional:"" default:"default" help:"A built-in or published scenario."`
	Period   *client.GetLeaderboardParamsPeriod `placeholder:"KIND" help:"all, month, week or day, in UTC."`
	Date     *string                            `placeholder:"NAME" help:"A period such as 2026-03, 2026-W09 or 2026-03-01, or with --period any day in it."`
	Around   *string                            `placeholder:"PLAYER" help:"Centre the page on this player."`
	Players  []string                           `placeholder:"PLAYER" help:"Only these players, with their true ranks."`
	Limit    *int                               `placeholder:"N" help:"The size of the page, up to 200."`
	Cursor   *string                            `help:"Go on from where an earlier page ended."`
	Format   client.GetLeaderboardParamsFormat  `default:"text" help:"text, json or csv. Without --limit, csv is the whole board."`
	Server   string                             `env:"ANTS_URL" default:"http://127.0.0.1:8080" placeholder:"URL" help:"The server to ask."`
}

func (c *leaderboardCommand) Run(ctx context.Context, streams console.Console) error {
	// A board needs no player, so no folder of tokens need exist.
	server, err := remote.Flags{Server: c.Server, ConfigDir: os.DevNull}.Dial(ctx, remote.Person, terminal.NewPrinter(streams.Err))
	if err != nil {
		return err
	}
	response, err := server.Raw.GetLeaderboard(ctx, c.Scenario, &client.GetLeaderboardParams{
		Period: c.Period, Date: c.Date, Around: c.Around, Players: new(strings.Join(c.Players, ",")), Limit: c.Limit, Cursor: c.Cursor, Format: &c.Format,
	})
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if err := client.CheckResponse(response); err != nil {
		return err
	}
	out, lines := terminal.NewPrinter(streams.Out), bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20) // a page of JSON is one line
	for lines.Scan() {
		out.Linef(terminal.Plain, "%s", strings.Replace(lines.Text(), "Next page: cursor=", "Next page: --cursor=", 1))
	}
	return lines.Err()
}
