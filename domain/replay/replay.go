// Package replay holds the JSON formats that leave a server: definitions, moves
// and whole games. The API and the offline commands share them.
//
// The comments and tags on its types are also the source of their OpenAPI schemas.
package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/strictjson"
)

// Format is the version of the replay format that this package writes.
const Format = 1

// Replay is a whole game in one file.
type Replay struct {
	// The version of this format: 1.
	Format int `json:"format" example:"1"`
	// It governs the definition, which need not repeat it.
	Ruleset string `json:"ruleset" example:"classic-1"`
	// The scenario's id. An import keeps it only if that server's scenario matches the definition.
	Scenario   string     `json:"scenario,omitempty" example:"default"`
	Definition Definition `json:"definition"`
	Seed       Seed       `json:"seed" swaggertype:"string" minLength:"1" maxLength:"128" example:"42"`
	// The moves in the order made, each with its turn.
	Moves []Move `json:"moves"`
	// How many turns were advanced.
	Turns int `json:"turns" minimum:"0" maximum:"500" example:"8"`
	// Whether the player then resigned. An export always says.
	Resigned *bool   `json:"resigned,omitempty" example:"false"`
	Result   *Result `json:"result,omitempty"`
}

// Result is how a replay comes out. An export always has one, and an import
// checks it if it is there.
type Result struct {
	Status domain.Status `json:"status"`
	Score  int           `json:"score" example:"10020"`
}

// New returns the replay of a game, from its events after the first.
func New(scenario *domain.Scenario, seed string, events []domain.Event) (*Replay, error) {
	r := &Replay{Format: Format, Ruleset: scenario.Ruleset(), Definition: DefinitionOf(scenario), Seed: Seed(seed), Moves: []Move{}}
	game := domain.NewGame(scenario, seed)
	for _, event := range events {
		event, err := apply(game, event)
		if err != nil {
			return nil, err
		}
		if event.Type == domain.AntPlaced || event.Type == domain.AntRemoved {
			move := MoveOf(event)
			move.Turn = new(game.Turn())
			r.Moves = append(r.Moves, move)
		}
	}
	r.Turns, r.Resigned = game.Turn(), new(game.EndReason() == domain.Resigned)
	r.Result = &Result{Status: game.Status(), Score: game.Score()}
	return r, nil
}

// Parse reads a replay file and checks its form. [Replay.Play] checks the game.
func Parse(data []byte) (*Replay, error) {
	r := new(Replay)
	if err := strictjson.Unmarshal(data, r); err != nil {
		return nil, err
	}
	return r, nil
}

// Check implements [strictjson.Checker].
func (r *Replay) Check(f *domain.Faults) { r.compile(f) }

// compile checks the replay, and returns its scenario if its definition has no fault.
func (r *Replay) compile(f *domain.Faults) *domain.Scenario {
	// A file from another format or ruleset may differ in any way, so its other
	// faults would only hide the cause.
	ruleset := domain.Canonical(r.Ruleset)
	otherFormat, otherRuleset := r.Format != Format, !slices.Contains(domain.Rulesets(), ruleset)
	if otherFormat && r.Format != 0 || otherRuleset && r.Ruleset != "" {
		*f = nil
	}
	if otherFormat {
		f.Add("format", "must be %d, the only replay format that this release reads, not %d", Format, r.Format)
		return nil
	}
	if otherRuleset {
		f.Add("ruleset", "must be one that this release plays (%s), not %s", strings.Join(domain.Rulesets(), ", "), domain.Quote(r.Ruleset))
		return nil
	}
	if inner := domain.Canonical(r.Definition.Ruleset); inner != "" && inner != ruleset {
		f.Add("definition.ruleset", "must be left out or match the replay's, which is %s", ruleset)
	}
	scenario, err := r.definition().Scenario()
	if refusal, ok := errors.AsType[*domain.Error](err); ok {
		f.Nest("definition", refusal.Faults)
	}
	f.CheckText("seed", string(r.Seed), 1, domain.MaxSeedLength)
	f.CheckRange("turns", r.Turns, 0, domain.MaxTurns)
	CheckMoves(f, r.Moves)
	earliest := 0
	for i, move := range r.Moves {
		turn := optional.Value(move.Turn)
		if turn < earliest || turn > r.Turns {
			f.Add(fmt.Sprintf("moves[%d].turn", i), "must be from %d (the move before) to %d (turns), not %d", earliest, r.Turns, turn)
		} else {
			earliest = turn
		}
	}
	return scenario
}

// definition returns the replay's definition under the replay's ruleset.
func (r *Replay) definition() *Definition {
	definition := r.Definition
	definition.Ruleset = r.Ruleset
	return &definition
}

// Play plays the replay, and returns the game as it ends with its events after
// the first, canonically spelled. It refuses an illegal move, turns past the end
// and a false result.
func (r *Replay) Play() (*domain.Game, []domain.Event, error) {
	return r.PlayMetered(func(int) error { return nil })
}

// PlayMetered is [Replay.Play] for a file from a stranger. It reports its work to spend as
// it goes, in [domain.Game.Actions], and stops if that fails.
func (r *Replay) PlayMetered(spend func(actions int) error) (*domain.Game, []domain.Event, error) {
	var f domain.Faults
	scenario := r.compile(&f)
	if len(f) > 0 {
		return nil, nil, f.Err()
	}

	p := playback{game: domain.NewGame(scenario, string(r.Seed)), spend: spend}
	// One turn of a crowded game can be a million hits, so its size is paid for first.
	if err := spend(p.game.Size()); err != nil {
		return nil, nil, err
	}
	for i, move := range r.Moves {
		if err := p.advanceTo(optional.Value(move.Turn)); err != nil {
			return nil, nil, err
		}
		if err := p.apply(move.Event()); err != nil {
			return nil, nil, domain.AtMove(i, err)
		}
	}
	if err := p.advanceTo(r.Turns); err != nil {
		return nil, nil, err
	}
	if p.game.Turn() != r.Turns {
		f.Add("turns", "is %d, but the game ends at turn %d", r.Turns, p.game.Turn())
	}
	if optional.Value(r.Resigned) {
		if p.game.Resign() != nil {
			f.Add("resigned", "is true, but the game is already %s", p.game.Status())
		}
		p.events = append(p.events, domain.Event{Type: domain.GameResigned})
	}
	if r.Result != nil {
		f.Nest("result", r.Result.faults(p.game))
	}
	if len(f) > 0 {
		return nil, nil, f.Err()
	}
	return p.game, p.events, nil
}

func (r *Result) faults(game *domain.Game) (f domain.Faults) {
	if domain.Canonical(string(r.Status)) != string(game.Status()) {
		f.Add("status", "is %s, but these moves leave the game %s", domain.Quote(string(r.Status)), game.Status())
	}
	if r.Score != game.Score() {
		f.Add("score", "is %d, but these moves score %d", r.Score, game.Score())
	}
	return f
}

// apply applies an event, and returns it with its names in canonical spelling.
func apply(game *domain.Game, event domain.Event) (domain.Event, error) {
	if err := game.Apply(event); err != nil {
		return domain.Event{}, err
	}
	return game.Scenario().Resolve(event)
}

type playback struct {
	game   *domain.Game
	events []domain.Event
	spend  func(actions int) error
}

func (p *playback) apply(event domain.Event) error {
	before := p.game.Actions()
	event, err := apply(p.game, event)
	if err != nil {
		return err
	}
	p.events = append(p.events, event)
	return p.spend(p.game.Actions() - before)
}

// advanceTo stops short if the game ends.
func (p *playback) advanceTo(turn int) (err error) {
	for err == nil && p.game.Turn() < turn && p.game.Status() == domain.Active {
		err = p.apply(domain.Event{Type: domain.TurnAdvanced})
	}
	return err
}
