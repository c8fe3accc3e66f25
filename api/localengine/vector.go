package localengine

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/api/internal/grid"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/domain/strictjson"
)

// A vector is the games of a learner's environment. They stay here, so a step saves and restores nothing.
type vector struct {
	scenario *domain.Scenario
	grid     *grid.Grid
	games    []*domain.Game
	orders   []order
}

// A holdRequest replaces the games that are held.
type holdRequest struct {
	Scenario   *string            `json:"scenario,omitempty"`
	Definition *replay.Definition `json:"definition,omitempty"`
	Games      []heldGame         `json:"games"`
}

// A heldGame has a seed to start from, or else a state.
type heldGame struct {
	Seed  replay.Seed `json:"seed,omitempty"`
	State string      `json:"state,omitempty"`
}

func (v *vector) hold(body []byte) error {
	var request holdRequest
	if err := strictjson.Unmarshal(body, &request); err != nil {
		return err
	}
	scenario, err := chooseScenario(request.Scenario, request.Definition)
	if err != nil {
		return err
	}
	games := make([]*domain.Game, len(request.Games))
	for i, game := range request.Games {
		if games[i], err = game.start(scenario); err != nil {
			return fmt.Errorf("game %d: %w", i, err)
		}
	}
	*v = vector{scenario: scenario, grid: grid.New(scenario), games: games, orders: make([]order, len(games))}
	return nil
}

func (g heldGame) start(scenario *domain.Scenario) (*domain.Game, error) {
	if g.Seed != "" {
		return domain.NewGame(scenario, string(g.Seed)), nil
	}
	saved, err := wire.StateEncoding.DecodeString(g.State)
	if err != nil {
		return nil, err
	}
	return domain.Restore(scenario, saved)
}

func (v *vector) states() []heldGame {
	return wire.Map(v.games, func(game *domain.Game) heldGame {
		return heldGame{State: wire.StateEncoding.EncodeToString(game.Save())}
	})
}

// restart is the action that replaces a game with a new one.
const restart = -1

const numberBytes = 4

// act takes a number for each game, which is one of the grid's actions or restart, and then a
// line with the seed of each restart. It appends the games as they then stand, as [arrays].
func (v *vector) act(answer, body []byte) ([]byte, error) {
	if err := v.readOrders(body); err != nil {
		return nil, err
	}
	answer, out := appendArrays(answer, len(v.games), v.grid)
	v.step(out)
	return answer, nil
}

// An order is what one game does next.
type order struct {
	action int
	seed   string // for a restart
}

func (v *vector) readOrders(body []byte) error {
	if len(v.games) == 0 || len(body) < numberBytes*len(v.games) {
		return fmt.Errorf("%d bytes are too few for the actions of %d games", len(body), len(v.games))
	}
	seeds := string(body[numberBytes*len(v.games):])
	for i := range v.orders {
		next := order{action: int(int32(binary.LittleEndian.Uint32(body[numberBytes*i:])))}
		if next.action == restart {
			if next.seed, seeds, _ = strings.Cut(seeds, "\n"); next.seed == "" {
				return errors.New("a restart has no seed")
			}
		} else if next.action < 0 || next.action >= v.grid.Layout.ActionCount {
			return fmt.Errorf("there is no action %d", next.action)
		}
		v.orders[i] = next
	}
	return nil
}

// step draws each game as soon as it has played it, while that is in the processor's cache.
func (v *vector) step(out arrays) {
	count, g := len(v.games), v.grid
	cells, mask := g.Sizes()
	for i := range count {
		if next := v.orders[i]; next.action == restart {
			v.games[i] = domain.NewGame(v.scenario, next.seed)
		} else {
			g.Act(v.games[i], next.action)
		}
		game := v.games[i]
		for row, number := range [numberRows]int{game.Food(), game.Turn(), game.Score(), statusNumber(game)} {
			binary.LittleEndian.PutUint32(out.numbers[numberBytes*(row*count+i):], uint32(number))
		}
		g.AppendCells(out.cells[i*cells:][:0], game)
		g.AppendMask(out.masks[i*mask:][:0], game)
	}
}

// arrays are the parts of an answer, in order. The numbers are a row each of food, turns, scores and statuses.
type arrays struct{ numbers, cells, masks []byte }

const numberRows = 4

// appendArrays makes room for the arrays of some games.
func appendArrays(answer []byte, games int, g *grid.Grid) ([]byte, arrays) {
	cells, mask := g.Sizes()
	numbersAt := len(answer)
	cellsAt := numbersAt + games*numberRows*numberBytes
	masksAt := cellsAt + games*cells
	end := masksAt + games*mask
	answer = slices.Grow(answer, end-numbersAt)[:end]
	return answer, arrays{answer[numbersAt:cellsAt], answer[cellsAt:masksAt], answer[masksAt:]}
}

func statusNumber(game *domain.Game) int {
	switch game.Status() {
	case domain.Won:
		return 1
	case domain.Lost:
		return 2
	default:
		return 0
	}
}
