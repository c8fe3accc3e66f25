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

// In is `ants login`.
type In struct{ remote.Flags }

// Validate refuses a name.
func (c *In) Validate() error {
	if c.Name != "" {
		return errors.New("the browser decides who logs in; leave out --name")
	}
	return nil
}

// Run waits until the player has answered in a browser.
func (c *In) Run(ctx context.Context, streams console.Console) error {
	return onServer(ctx, c.Flags, streams, func(server *remote.Server, out terminal.Printer) error {
		player, err := server.LogIn(ctx, func(page, code string) {
			out.Linef(terminal.Plain, "In the browser where you play, open %s and type this code:", page)
			out.Linef(terminal.Bold, "\n    %s\n", code)
		})
		if err == nil {
			out.Linef(terminal.Green, "Logged in as %s.", player.Name)
		}
		return err
	})
}

// Out is `ants logout`.
type Out struct{ remote.Flags }

// Run fails if the player can still be played as from here.
func (c *Out) Run(ctx context.Context, streams console.Console) error {
	return onServer(ctx, c.Flags, streams, func(server *remote.Server, out terminal.Printer) error {
		player, err := server.Current(ctx)
		if err != nil {
			return err
		}
		kept, err := server.LogOut(ctx, player)
		if err != nil {
			return err
		}
		if len(kept) > 0 {
			return fmt.Errorf("%s is still saved here, with a token that may be the only way into the account. Keep a copy of it, and then delete %s",
				player.Name, strings.Join(kept, " and "))
		}
		out.Linef(terminal.Plain, "Logged %s out, and revoked the token.", player.Name)
		return nil
	})
}

// Who is `ants whoami`.
type Who struct{ remote.Flags }

// Run prints the player's name, and then what their token may do.
func (c *Who) Run(ctx context.Context, streams console.Console) error {
	return onServer(ctx, c.Flags, streams, func(server *remote.Server, out terminal.Printer) error {
		player, err := server.Current(ctx)
		if err != nil {
			return err
		}
		me, err := player.GetMe(ctx, nil)
		if err != nil {
			return err
		}
		out.Linef(terminal.Bold, "%s", me.Name)
		out.Linef(terminal.Plain, "Server: %s\nScopes: %s", server.URL, strings.Join(me.Scopes, ", "))
		if me.ExpiresAt != nil {
			out.Linef(terminal.Plain, "Expires: %s", me.ExpiresAt.Local().Format("2 Jan 2006"))
		}
		return nil
	})
}

func onServer(ctx context.Context, flags remote.Flags, streams console.Console, work func(*remote.Server, terminal.Printer) error) error {
	server, err := flags.Dial(ctx, remote.Person, terminal.NewPrinter(streams.Err))
	if err == nil {
		err = work(server, terminal.NewPrinter(streams.Out))
	}
	return terminal.CleanError(err)
}
