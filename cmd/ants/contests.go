package main

import (
	"context"
	"fmt"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
)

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
