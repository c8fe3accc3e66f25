package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/codes"
)

type adminCommand struct {
	databaseFlags
	Backup       backupCommand       `cmd:"" help:"Write a backup of the database. Safe beside running servers."`
	Restore      restoreCommand      `cmd:"" help:"Load a backup into a database that has no data, and verify it."`
	Rebuild      rebuildCommand      `cmd:"" help:"Recompute summaries, leaderboards and standings from the log. Safe beside running servers."`
	AddPlayer    addPlayerCommand    `cmd:"" help:"Create a player and print their token, even where sign-ups are by invitation."`
	AllowInvites allowInvitesCommand `cmd:"" help:"Let an organizer's roster codes sign new players up where sign-ups are by invitation."`
	DeletePlayer deletePlayerCommand `cmd:"" help:"Erase a player with their games and entries, for good."`
	RenamePlayer renamePlayerCommand `cmd:"" help:"Give a player another name, and keep everyone from taking the old one."`
	Hide         hideCommand         `cmd:"" help:"Hide something from everyone, without erasing it."`
	Unhide       unhideCommand       `cmd:"" help:"Bring back something that was hidden."`
	SetOrganizer setOrganizerCommand `cmd:"" help:"Give a contest another organizer."`
	GrantReader  grantReaderCommand  `cmd:"" help:"Let a Postgres role read the report views, and nothing else."`
	IssueToken   issueTokenCommand   `cmd:"" help:"Print a new token for a player who has lost theirs."`
}

type rebuildCommand struct{}

func (rebuildCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withReadyStore(ctx, streams.Err, store.Config{}, func(s *store.Store) error { return auditDatabase(ctx, s, streams, true) })
}

type deletePlayerCommand struct {
	Player string `arg:"" help:"The player's name or id."`
}

func (c *deletePlayerCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withPlayer(ctx, streams, c.Player, func(s *store.Store, player accounts.Player) error {
		if err := s.DeletePlayer(ctx, player.ID); err != nil {
			return err
		}
		fmt.Fprintf(streams.Out, "Deleted %s (%s).\n", player.Name, player.ID)
		return nil
	})
}

type issueTokenCommand struct {
	Player string `arg:"" help:"The player's name or id."`
	Label  string `default:"issued by an admin" help:"A label to know the token by."`
}

func (c *issueTokenCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withPlayer(ctx, streams, c.Player, func(s *store.Store, player accounts.Player) error {
		token, err := s.Accounts.CreateToken(ctx, player.ID, c.Label, accounts.FullPowers)
		if err != nil {
			return err
		}
		fmt.Fprintln(streams.Out, token.Secret)
		return nil
	})
}

type setOrganizerCommand struct {
	Contest string `arg:"" help:"The contest's id."`
	Player  string `arg:"" help:"The new organizer's name or id. They must not be an entrant."`
}

func (c *setOrganizerCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withPlayer(ctx, streams, c.Player, func(s *store.Store, player accounts.Player) error {
		if err := s.Contests.SetOrganizer(ctx, c.Contest, player.ID); err != nil {
			return err
		}
		fmt.Fprintf(streams.Out, "%s (%s) now organizes the contest %s, and sees its keys and games.\n", player.Name, player.ID, domain.Canonical(c.Contest))
		return nil
	})
}

type grantReaderCommand struct {
	Role string `arg:"" help:"A Postgres role that has no other access to this database's tables."`
}

func (c *grantReaderCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withReadyStore(ctx, streams.Err, store.Config{}, func(s *store.Store) error {
		if err := s.Boards.GrantReader(ctx, c.Role); err != nil {
			return err
		}
		fmt.Fprintf(streams.Out, "%s may read %s.\n", c.Role, strings.Join(boards.ReportViews(), ", "))
		return nil
	})
}

// withPlayer runs work on the player with a name, or else with an id.
func (c *adminCommand) withPlayer(ctx context.Context, streams console.Console, who string, work func(*store.Store, accounts.Player) error) error {
	return c.withReadyStore(ctx, streams.Err, store.Config{}, func(s *store.Store) error {
		player, err := s.Accounts.FindPlayer(ctx, who)
		if id, notID := uuid.Parse(who); notID == nil && domain.CodeOf(err) == codes.NotFound {
			player, err = s.Accounts.FindPlayer(ctx, id.String()) // it may have been typed without its dashes
		}
		if err != nil {
			return err
		}
		return work(s, player)
	})
}
