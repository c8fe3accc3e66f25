package play

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

const help = `place ANT PLACE  put an ant on the board, as in: place thrower 0_0
remove PLACE     take the outer ant off a place, with no refund
next [N]         play a turn, or N turns; Enter alone plays one
ants             list the ants, with what they cost and do
board            draw the board again, with its key
resign           give the game up
quit             stop for now; the game is saved
p, r, n, a, b and q are short for place, remove, next, ants, board and quit.`

var errQuit = errors.New("quit")

// A typingError is a line that is not a command.
type typingError string

func (e typingError) Error() string { return string(e) }

// execute runs one line of input. Each move names the turn that the player is looking
// at, so that it is not made on a board that they have not seen.
func (s *session) execute(ctx context.Context, line string) error {
	words := strings.Fields(strings.ToLower(line))
	if len(words) == 0 {
		return s.advance(ctx, nil)
	}
	switch verb, args := words[0], words[1:]; verb {
	case "place", "p":
		return s.place(ctx, args)
	case "remove", "r":
		return s.remove(ctx, args)
	case "next", "n":
		return s.advance(ctx, args)
	case "resign":
		return s.resign(ctx, args)
	case "ants", "a":
		s.listAnts()
	case "board", "b":
		s.keyShown = false
		return s.drawBoard(ctx)
	case "help", "h", "?":
		s.out.Linef(terminal.Plain, help)
	case "quit", "q", "exit":
		return errQuit
	default:
		return typingError(fmt.Sprintf("there is no command %.40q; type help to list them", verb))
	}
	return nil
}

func (s *session) place(ctx context.Context, args []string) error {
	ant, place := antAndPlace(args)
	if place == "" {
		return typingError("name an ant and a place, as in: place thrower 0_0")
	}
	update, err := s.api.PlaceAnt(ctx, s.game.ID, nil, client.PlaceRequest{AntType: ant, Place: place, Turn: &s.game.Turn})
	if err != nil {
		return err
	}
	return s.show(ctx, update)
}

func (s *session) remove(ctx context.Context, args []string) error {
	place := placeName(args)
	// Dots alone would be read as a step up the URL's path.
	if strings.Trim(place, ".") == "" {
		return typingError("name a place, as in: remove 0_0")
	}
	update, err := s.api.RemoveAnt(ctx, s.game.ID, place, &client.RemoveAntParams{Turn: &s.game.Turn})
	if err != nil {
		return err
	}
	return s.show(ctx, update)
}

func (s *session) advance(ctx context.Context, args []string) (err error) {
	count := 1
	if len(args) > 0 {
		count, err = strconv.Atoi(args[0])
	}
	if err != nil || count < 1 || len(args) > 1 {
		return typingError("give a number of turns from 1, as in: next 3")
	}
	update, err := s.api.AdvanceTurns(ctx, s.game.ID, nil, client.TurnsRequest{Count: new(min(count, s.game.MaxTurns)), Turn: &s.game.Turn})
	if err != nil {
		return err
	}
	return s.show(ctx, update)
}

func (s *session) resign(ctx context.Context, args []string) error {
	if len(args) > 0 {
		return typingError("to give the game up, type resign and nothing else")
	}
	update, err := s.api.ResignGame(ctx, s.game.ID, nil)
	if err != nil {
		return err
	}
	return s.show(ctx, update)
}

// placeName also takes "0 3" and "0,3" for 0_3.
func placeName(args []string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(args, " "), ",", " ")), "_")
}

// antAndPlace splits words such as "fire ant 0 3", where either part may be
// several words long.
func antAndPlace(words []string) (ant, place string) {
	if len(words) < 2 {
		return "", ""
	}
	split := len(words) - 1
	for split > 1 && !strings.Contains(placeName(words[split:]), "_") {
		split--
	}
	if split > 1 && (words[split-1] == "tunnel" || words[split-1] == "water") {
		split--
	}
	return strings.Join(words[:split], " "), placeName(words[split:])
}
