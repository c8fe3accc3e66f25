// Package login is `ants login`, `ants logout` and `ants whoami`, which choose the player
// that the terminal and the Python package act as.
package login

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// Flags say which server's player is meant.
type Flags struct {
	remote.Flags
	Bot bool `help:"The player of \"ants bot\", who is kept apart from yours."`
}

func (f Flags) dial(ctx context.Context, streams console.Console) (*remote.Server, error) {
	role := remote.Person
	if f.Bot {
		role = remote.Bot
	}
	return f.Dial(ctx, role, terminal.NewPrinter(streams.Err))
}

// In is `ants login`.
type In struct{ Flags }

// Validate refuses a name.
func (c *In) Validate() error {
	if c.Name != "" {
		return errors.New("the browser decides who logs in; leave out --name")
	}
	return nil
}

// Run waits until the player has answered in a browser.
func (c *In) Run(ctx context.Context, streams console.Console) error {
	server, err := c.dial(ctx, streams)
	if err != nil {
		return err
	}
	out := terminal.NewPrinter(streams.Out)
	player, err := server.LogIn(ctx, func(page, code string) {
		out.Linef(terminal.Plain, "In the browser where you play, open %s and type this code:", page)
		out.Linef(terminal.Bold, "\n    %s\n", code)
	})
	if err == nil {
		out.Linef(terminal.Green, "Logged in as %s.", player.Name)
	}
	return err
}

// Out is `ants logout`.
type Out struct{ Flags }

// Run fails if the player can still be played as from here.
func (c *Out) Run(ctx context.Context, streams console.Console) error {
	server, player, err := c.current(ctx, streams)
	if err != nil {
		return err
	}
	if err := server.LogOut(ctx, player); err != nil {
		return err
	}
	terminal.NewPrinter(streams.Out).Linef(terminal.Plain, "Logged %s out, and revoked the token.", player.Name)
	return nil
}

// Who is `ants whoami`.
type Who struct{ Flags }

// Run prints the player's name, and then what their token may do.
func (c *Who) Run(ctx context.Context, streams console.Console) error {
	server, player, err := c.current(ctx, streams)
	if err != nil {
		return err
	}
	out := terminal.NewPrinter(streams.Out)
	out.Linef(terminal.Bold, "%s", player.Name)
	out.Linef(terminal.Plain, "Server: %s\nScopes: %s", server.URL, strings.Join(player.Scopes, ", "))
	if player.ExpiresAt != nil {
		out.Linef(terminal.Plain, "Expires: %s", player.ExpiresAt.Local().Format("2 Jan 2006"))
	}
	return nil
}

// current returns the saved player whom a game would be played as, and never signs one up.
func (f Flags) current(ctx context.Context, streams console.Console) (*remote.Server, *remote.Player, error) {
	server, err := f.dial(ctx, streams)
	if err != nil {
		return nil, nil, err
	}
	player, err := server.LastUsed(ctx)
	if player == nil && err == nil {
		err = fmt.Errorf("no such player is saved for %s; run `%s`", server.URL, server.LoginCommand())
	}
	return server, player, err
}
