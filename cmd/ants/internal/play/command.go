// Package play is `ants play`, the game in a terminal. It uses only the public
// API and knows no rules.
package play

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// Command is the command's flags.
type Command struct {
	Difficulty string  `short:"d" placeholder:"LEVEL" help:"The modern game, at test, easy, normal, hard or extra-hard."`
	Full       bool    `short:"f" help:"Three tunnels and a full assault."`
	Water      bool    `short:"w" help:"Water in the tunnels. The classic game then has three tunnels."`
	Insane     bool    `short:"i" help:"The hardest assault."`
	Scenario   string  `placeholder:"ID" help:"A built-in or published scenario."`
	Seed       *string `help:"Decides all chance, and makes the game unranked."`
	Game       string  `placeholder:"ID" help:"Resume a game of yours."`
	Daily      bool    `help:"Play or resume today's challenge: one game a day."`
	remote.ContestFlags
	remote.Flags
}

// Validate refuses flags that exclude each other.
func (c *Command) Validate() error {
	original := c.Full || c.Water || c.Insane || c.Difficulty != ""
	choosesGame := original || c.Scenario != "" || c.Seed != nil || c.Game != ""
	switch {
	case c.Daily && (choosesGame || c.Contest != ""):
		return errors.New("--daily has its scenario and its seed; leave out the flags that choose a game or a contest")
	case c.Contest != "" && choosesGame:
		return errors.New("--contest has its scenario and its seeds; leave out the flags that choose a game")
	case c.Game != "" && (original || c.Scenario != "" || c.Seed != nil || c.Name != ""):
		return errors.New("--game resumes a game that has its scenario, seed and player already; leave out the flags that choose them")
	case c.Scenario != "" && original:
		return errors.New("--scenario cannot be given with --difficulty, --full, --water or --insane, which choose a scenario too")
	case c.Difficulty != "" && (c.Full || c.Insane):
		return errors.New("--difficulty is for the modern game, and --full and --insane are for the classic one; choose one")
	case c.Difficulty != "" && c.level() == "":
		return fmt.Errorf("--difficulty must be test, easy, normal, hard or extra-hard, not %.40q", c.Difficulty)
	}
	return c.Check()
}

// Run plays until the game, the input or ctx ends.
func (c *Command) Run(ctx context.Context, streams console.Console) error {
	if c.Contest != "" || c.Daily {
		return c.playRound(ctx, streams)
	}
	server, err := c.Dial(ctx, remote.Person, terminal.NewPrinter(streams.Err))
	if err != nil {
		return err
	}
	player, game, err := c.startOrResume(ctx, server)
	if err != nil {
		return err
	}
	s, err := newSession(ctx, player, game, terminal.NewPrinter(streams.Out), "ants play --game "+shellWord(game.ID)+c.serverFlags(server))
	if err != nil {
		return err
	}
	return s.run(ctx, streams.In)
}

// serverFlags returns the flags with which another command finds the same server and tokens.
func (c *Command) serverFlags(server *remote.Server) (flags string) {
	// --server would override the password in ANTS_URL, which must not be printed.
	if c.Server != os.Getenv("ANTS_URL") || !strings.Contains(c.Server, "@") {
		flags = " --server " + shellWord(server.URL)
	}
	if c.ConfigDir != "" {
		flags += " --config-dir " + shellWord(c.ConfigDir)
	}
	return flags
}

func (c *Command) startOrResume(ctx context.Context, server *remote.Server) (*remote.Player, *client.Game, error) {
	if c.Game != "" {
		return server.FindOwner(ctx, strings.TrimSpace(c.Game))
	}
	player, err := server.FindOrSignUp(ctx)
	if err != nil {
		return nil, nil, err
	}
	update, err := player.CreateGame(ctx, nil, client.GameRequest{Scenario: new(c.scenarioID()), Seed: c.Seed})
	if err != nil {
		return nil, nil, err
	}
	return player, &update.Game, nil
}

// level returns the difficulty's full name, or "" if there is none. The letters
// are the original's, where extra-hard was once called insane.
func (c *Command) level() string {
	given := strings.ToLower(strings.TrimSpace(c.Difficulty))
	for letter, level := range map[string]string{"t": "test", "e": "easy", "n": "normal", "h": "hard", "i": "extra-hard"} {
		if given == letter || given == level {
			return level
		}
	}
	return ""
}

// scenarioID follows the original, where --water overrides the layout of --full
// and --insane overrides its assault.
func (c *Command) scenarioID() string {
	switch {
	case c.Scenario != "":
		return c.Scenario
	case c.Difficulty != "" && c.Water:
		return "modern." + c.level() + "-water"
	case c.Difficulty != "":
		return "modern." + c.level()
	case c.Water && c.Insane:
		return "water-insane"
	case c.Full && c.Insane:
		return "full-insane"
	case c.Full && c.Water:
		return "full-water"
	case c.Insane:
		return "insane"
	case c.Water:
		return "water"
	case c.Full:
		return "full"
	default:
		return "default"
	}
}

// shellWord quotes text if a shell would otherwise split or expand it.
func shellWord(text string) string {
	if !strings.ContainsAny(text, " \t\n'\"\\$`&|;<>()[]{}*?!#~") {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
