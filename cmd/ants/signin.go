package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
)

// signInFlags say who may get an account on a server.
type signInFlags struct {
	SignUps      string   `env:"ANTS_SIGN_UPS" enum:"open,invited" default:"open" help:"open, or invited: a new player needs a sign-in, \"ants admin add-player\", or a roster code from an organizer named by \"ants admin allow-invites\"."`
	OIDCIssuer   string   `env:"ANTS_OIDC_ISSUER" name:"oidc-issuer" placeholder:"URL" help:"An OpenID Connect provider to sign in with. Its redirect URI is the public URL and /sign-in/callback."`
	OIDCClientID string   `env:"ANTS_OIDC_CLIENT_ID" name:"oidc-client-id" placeholder:"ID" help:"This server's id at the provider. Its secret goes in ANTS_OIDC_CLIENT_SECRET."`
	OIDCName     string   `env:"ANTS_OIDC_NAME" name:"oidc-name" placeholder:"NAME" help:"What people call the provider. The default is its host."`
	OIDCDomains  []string `env:"ANTS_OIDC_DOMAINS" name:"oidc-domains" placeholder:"DOMAIN" help:"Sign in only people with a verified email in these domains."`
	OIDCKeyClaim string   `env:"ANTS_OIDC_KEY_CLAIM" name:"oidc-key-claim" placeholder:"CLAIM" help:"The claim that rosters are matched on, which people must not be able to choose. The default is the verified email."`
}

func (f signInFlags) provider() api.SignIn {
	return api.SignIn{
		Issuer: f.OIDCIssuer, ClientID: f.OIDCClientID, Name: f.OIDCName, Domains: f.OIDCDomains, KeyClaim: f.OIDCKeyClaim,
		// It has no flag, since other users of the machine can read a command line.
		ClientSecret: strings.TrimSpace(os.Getenv("ANTS_OIDC_CLIENT_SECRET")),
	}
}

type addPlayerCommand struct {
	Name *string `arg:"" optional:"" help:"The player's name; one is made up if it is left out."`
}

func (c *addPlayerCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withReadyStore(ctx, streams.Err, store.Config{}, func(s *store.Store) error {
		account, err := s.Accounts.SignUp(ctx, accounts.SignUp{Name: c.Name})
		if err != nil {
			return err
		}
		fmt.Fprintf(streams.Err, "Added %s (%s). Give them this token, which is shown only now.\n", account.Player.Name, account.Player.ID)
		fmt.Fprintln(streams.Out, account.Token.Secret)
		return nil
	})
}

type allowInvitesCommand struct {
	Player string `arg:"" help:"The organizer's name or id."`
	Revoke bool   `help:"Take the right back. Those who have signed up stay."`
}

func (c *allowInvitesCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withPlayer(ctx, streams, c.Player, func(s *store.Store, player accounts.Player) error {
		if err := s.Accounts.SetMayInvite(ctx, player.ID, !c.Revoke); err != nil {
			return err
		}
		effect := "now let"
		if c.Revoke {
			effect = "no longer let"
		}
		fmt.Fprintf(streams.Out, "Under --sign-ups invited, the roster codes of %s %s new players in.\n", player.Name, effect)
		return nil
	})
}
