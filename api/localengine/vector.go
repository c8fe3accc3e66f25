package localengine

import (
	"encoding/binary"
	"errors"
	"fmt"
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
	*v = vector{scenario, grid.New(scenario), games}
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
// line with the seed of each restart. It appends the games as they then stand.
func (v *vector) act(answer, body []byte) ([]byte, error) {
	if len(body) < numberBytes*len(v.games) {
		return nil, fmt.Errorf("%d bytes are too few for the actions of %d games", len(body), len(v.games))
	}
	seeds := string(body[numberBytes*len(v.games):])
	for i, game := range v.games {
		switch action := int(int32(binary.LittleEndian.Uint32(body[numberBytes*i:]))); {
		case action == restart:
			var seed string
			if seed, seeds, _ = strings.Cut(seeds, "\n"); seed == "" {
				return nil, errors.New("a restart has no seed")
			}
			v.games[i] = domain.NewGame(v.scenario, seed)
		case 0 <= action && action < v.grid.Layout.ActionCount:
			v.grid.Act(game, action)
		default:
			return nil, fmt.Errorf("there is no action %d", action)
		}
	}
	return v.appendArrays(answer), nil
}

// appendArrays adds, for all the games in turn: food, turns, scores, statuses, grids and masks.
func (v *vector) appendArrays(answer []byte) []byte {
	for _, number := range []func(*domain.Game) int{(*domain.Game).Food, (*domain.Game).Turn, (*domain.Game).Score, statusNumber} {
		for _, game := range v.games {
			answer = binary.LittleEndian.AppendUint32(answer, uint32(number(game)))
		}
	}
	for _, game := range v.games {
		answer = v.grid.AppendCells(answer, game)
	}
	for _, game := range v.games {
		answer = v.grid.AppendMask(answer, game)
	}
	return answer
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
