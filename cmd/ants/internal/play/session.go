package play

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// A session is one run of the command on one game.
type session struct {
	api           *client.API
	game          *client.Game // as the player last saw it
	scenario      *client.Scenario
	out           terminal.Printer
	resumeCommand string
	keyShown      bool
}

func newSession(ctx context.Context, player *remote.Player, game *client.Game, out terminal.Printer, resumeCommand string) (*session, error) {
	scenario, err := player.GetGameScenario(ctx, game.ID, nil)
	return &session{api: player.API, game: game, scenario: scenario, out: out, resumeCommand: resumeCommand}, err
}

func (s *session) isActive() bool { return s.game.Status == client.StatusActive }

func (s *session) run(ctx context.Context, reader io.Reader) error {
	err := s.play(ctx, reader)
	if s.isActive() && client.CodeOf(err) != "contest_closed" {
		s.out.Linef(terminal.Plain, "\nThe game is saved. To go on with it:\n  %s", s.resumeCommand)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, errQuit) || errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (s *session) play(ctx context.Context, reader io.Reader) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s.introduce()
	if err := s.drawBoard(ctx); err != nil {
		return err
	}
	for in := newInput(ctx, reader); s.isActive(); {
		s.out.Print(terminal.Bold, "> ")
		line, err := in.next(ctx)
		if err != nil {
			return err
		}
		if !terminal.Is(reader) {
			s.out.Linef(terminal.Plain, "%s", line) // so that a piped game reads like a typed one
		}
		err = s.execute(ctx, line)
		if isMistyped(err) && s.game.Contest != nil && !terminal.Is(reader) {
			return err // the rest of a script would spend the round on a game that was not meant
		}
		if err := s.explain(ctx, err); err != nil {
			return err
		}
	}
	return s.conclude(ctx)
}

// explain prints an error that the player can recover from, and returns any other.
func (s *session) explain(ctx context.Context, err error) error {
	refusal, refused := errors.AsType[*client.Error](err)
	switch {
	case refused && refusal.Code == "contest_closed":
		return err
	case refused && (refusal.Code == "wrong_turn" || refusal.Code == "game_over"):
		s.out.Linef(terminal.Red, "Not done: the game has moved on.")
		game, err := s.api.GetGame(ctx, s.game.ID, nil)
		if err != nil {
			return err
		}
		return s.show(ctx, &client.Update{Game: *game})
	case isMistyped(err), refused && (refusal.Status == http.StatusConflict || refusal.Status == http.StatusNotFound):
		s.out.Linef(terminal.Red, "Not done: %v.", err)
		return nil
	}
	return err
}

// isMistyped reports whether a command could never be right, whatever the position.
func isMistyped(err error) bool {
	refusal, refused := errors.AsType[*client.Error](err)
	_, notACommand := errors.AsType[typingError](err)
	return notACommand || refused && refusal.Status == http.StatusUnprocessableEntity
}

// show tells everything that has happened since the player last saw the game,
// and draws it.
func (s *session) show(ctx context.Context, update *client.Update) error {
	teller := newNarrator(s.out, s.game)
	told, events := s.game.Version, update.Events
	s.game = &update.Game
	for told < s.game.Version {
		// An update lacks the clock's events, another window's, and those past its cap.
		if len(events) == 0 || events[0].Version != told+1 {
			page, err := s.api.ListEvents(ctx, s.game.ID, &client.ListEventsParams{After: &told})
			if err != nil {
				return err
			}
			if events = page.Items; len(events) == 0 {
				break
			}
		}
		teller.tell(events[0])
		told, events = told+1, events[1:]
	}
	return s.drawBoard(ctx)
}
