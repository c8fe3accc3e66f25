package play

import (
	"cmp"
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

// execute runs one line of input, which has been trimmed.
func (s *session) execute(ctx context.Context, line string) error {
	words := strings.Fields(strings.ToLower(cmp.Or(line, "next")))
	switch verb, args := words[0], words[1:]; verb {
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
		update, err := s.move(ctx, verb, args)
		if err != nil {
			return err
		}
		return s.show(ctx, update)
	}
	return nil
}

// move sends a command to the server. Each names the turn that the player is looking
// at, so that it is not made on a board that they have not seen.
func (s *session) move(ctx context.Context, verb string, args []string) (*client.Update, error) {
	id, turn := s.game.ID, &s.game.Turn
	switch verb {
	case "place", "p":
		ant, place := antAndPlace(args)
		if place == "" {
			return nil, typingError("name an ant and a place, as in: place thrower 0_0")
		}
		return s.api.PlaceAnt(ctx, id, nil, client.PlaceRequest{AntType: ant, Place: place, Turn: turn})
	case "remove", "r":
		place := placeName(args)
		// Dots alone would be read as a step up the URL's path.
		if strings.Trim(place, ".") == "" {
			return nil, typingError("name a place, as in: remove 0_0")
		}
		return s.api.RemoveAnt(ctx, id, place, &client.RemoveAntParams{Turn: turn})
	case "next", "n":
		count, err := strconv.Atoi(cmp.Or(strings.Join(args, " "), "1"))
		if err != nil || count < 1 {
			return nil, typingError("give a number of turns from 1, as in: next 3")
		}
		return s.api.AdvanceTurns(ctx, id, nil, client.TurnsRequest{Count: new(min(count, s.game.MaxTurns)), Turn: turn})
	case "resign":
		if len(args) > 0 {
			return nil, typingError("to give the game up, type resign and nothing else")
		}
		return s.api.ResignGame(ctx, id, nil)
	default:
		return nil, typingError(fmt.Sprintf("there is no command %.40q; type help to list them", verb))
	}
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
