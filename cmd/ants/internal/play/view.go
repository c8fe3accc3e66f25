package play

import (
	"cmp"
	"context"
	"io"
	"regexp"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain/optional"
)

func (s *session) introduce() {
	s.out.Linef(terminal.Bold, "%s", cmp.Or(optional.Value(s.scenario.Title), optional.Value(s.scenario.ID), "A custom scenario"))
	if s.scenario.Description != nil {
		s.out.Linef(terminal.Plain, "%s", *s.scenario.Description)
	}
	if s.game.Status != client.StatusActive {
		return
	}
	s.out.Linef(terminal.Plain, "Keep the bees from the queen. Type `place ANT 0_0`, then Enter for each turn.\n`ants` lists the ants and `help` the commands.")
	if s.game.TurnSeconds != nil {
		s.out.Linef(terminal.Yellow, "This game is timed: the server plays each turn after %d s.", *s.game.TurnSeconds)
	}
}

// drawBoard prints the server's drawing of the game, with its key the first time.
func (s *session) drawBoard(ctx context.Context) error {
	response, err := s.api.Raw.GetGame(ctx, s.game.ID, &client.GetGameParams{Version: &s.game.Version, Format: new(client.GetGameParamsFormatText)})
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if err := client.CheckResponse(response); err != nil {
		return err
	}
	drawing, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	board := "\n" + strings.TrimRight(string(drawing), "\n")
	if s.keyShown {
		board, _, _ = strings.Cut(board, "\nKey:")
	}
	s.keyShown = true
	for line := range strings.SplitSeq(board, "\n") {
		s.paintLine(line)
	}
	return nil
}

// figures matches what is drawn in a tunnel: bees, water, a place's label or an
// ant. Each has a group, and figureStyles has their styles in the same order.
var (
	figures      = regexp.MustCompile(`((?:B|[A-Z][a-z]+:)[\d.]+\*?>?(?: x\d+)?|\+\d+)|(~+)|(\d+_\d+)|([a-z0-9(][a-z0-9:.!^)-]*)`)
	figureStyles = []terminal.Style{terminal.Yellow, terminal.Blue, terminal.Dim, terminal.Green}
)

func (s *session) paintLine(line string) {
	if !strings.Contains(line, "|") {
		s.out.Linef(terminal.Plain, "%s", line)
		return
	}
	painted := 0
	for _, match := range figures.FindAllStringSubmatchIndex(line, -1) {
		s.out.Print(terminal.Plain, line[painted:match[0]])
		for group, style := range figureStyles {
			if match[2+2*group] >= 0 {
				s.out.Print(style, line[match[0]:match[1]])
			}
		}
		painted = match[1]
	}
	s.out.Linef(terminal.Plain, "%s", line[painted:])
}

// conclude gives a finished game's result, score and rank.
func (s *session) conclude(ctx context.Context) error {
	style := terminal.Red
	if s.game.Status == client.StatusWon {
		style = terminal.Green
	}
	s.out.Linef(style, "\nYou %s at turn %d: %s. Score %d.", s.game.Status, s.game.Turn, ending(optional.Value(s.game.EndReason)), s.game.Score)
	if s.game.Contest != nil {
		return nil
	}
	if !s.game.Ranked {
		s.out.Linef(terminal.Plain, "This game is unranked. A ranked one is on a named scenario, with the server's seed.")
		return nil
	}
	best, err := s.api.GetEntry(ctx, optional.Value(s.game.Scenario), s.game.Player, nil)
	switch {
	case err != nil:
		return err
	case best.Game == s.game.ID:
		s.out.Linef(terminal.Bold, "That is your best on %s, and has rank %d.", best.Scenario, best.Rank)
	default:
		s.out.Linef(terminal.Bold, "Your best on %s is %d, and has rank %d.", best.Scenario, best.Score, best.Rank)
	}
	return nil
}

func ending(reason string) string {
	return cmp.Or(map[string]string{
		"bees_vanquished": "every bee is dead",
		"queen_reached":   "the bees reached the queen",
		"queen_slain":     "your queen ant is dead",
		"out_of_turns":    "the turns ran out",
		"resigned":        "you resigned",
	}[reason], strings.ReplaceAll(reason, "_", " "))
}
