//go:build crash && linux

package crashtest

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/storetest"
)

// A request asks for events, all or nothing. With none, it reads the game.
type request struct {
	events  []domain.Event
	ifMatch int // 0 for none
}

func (r request) encode() (method, route, body string) {
	if len(r.events) == 0 {
		return http.MethodGet, "", ""
	}
	first := r.events[0]
	placement := fmt.Sprintf(`{"ant_type": %q, "place": %q}`, first.AntType, first.Place)
	switch {
	case first.Type == domain.GameResigned:
		return http.MethodPost, "/resign", ""
	case first.Type == domain.AntRemoved:
		return http.MethodDelete, "/ants/" + first.Place, ""
	case first.Type == domain.TurnAdvanced:
		return http.MethodPost, "/turns", fmt.Sprintf(`{"count": %d}`, len(r.events))
	case len(r.events) > 1:
		return http.MethodPost, "/turns", fmt.Sprintf(`{"moves": [%s], "count": %d}`, placement, len(r.events)-1)
	default:
		return http.MethodPost, "/ants", placement
	}
}

// An outcome is the code of a refusal, or else the game as a reply showed it.
type outcome struct {
	code                       domain.Code
	status                     domain.Status
	version, turn, food, score int
}

func outcomeOf(r antstest.Reply) outcome {
	if r.Code != "" {
		return outcome{code: domain.Code(r.Code)}
	}
	return outcome{"", domain.Status(fmt.Sprint(r.GameStatus)), r.Version, r.Turn, r.Food, r.Score}
}

// An operation lasts from a request's first attempt until one is answered.
type operation struct {
	asked      request
	answer     outcome
	events     []antstest.Event // those acknowledged
	call, done time.Duration
}

func (o operation) endsGame() bool { return len(o.events) > 0 && o.answer.status != domain.Active }

// A history is all that clients were told of one game, and its log after the first event.
type history struct {
	player, scenario, seed string
	inContest              bool
	operations             []operation
	log, streamed          []antstest.Event
}

func (h *history) ending() *operation {
	if i := slices.IndexFunc(h.operations, operation.endsGame); i >= 0 {
		return &h.operations[i]
	}
	return nil
}

// latest returns the furthest state of the game that a client was shown.
func (h *history) latest() (latest outcome) {
	for _, op := range h.operations {
		if op.answer.version > latest.version {
			latest = op.answer
		}
	}
	return latest
}

// checkLog requires that the log hold each acknowledged event once, and nothing else.
func (h *history) checkLog() error {
	var acknowledged []antstest.Event
	for _, op := range h.operations {
		acknowledged = append(acknowledged, op.events...)
	}
	slices.SortFunc(acknowledged, func(a, b antstest.Event) int { return a.Version - b.Version })
	if !slices.Equal(acknowledged, h.log) {
		return fmt.Errorf("clients were told of\n%v\nbut the log holds\n%v", acknowledged, h.log)
	}
	return nil
}

// checkStreams requires that the log hold every event that a stream showed.
func (h *history) checkStreams() error {
	for _, event := range h.streamed {
		if !slices.Contains(h.log, event) {
			return fmt.Errorf("a stream showed %v, but the log holds\n%v", event, h.log)
		}
	}
	return nil
}

// checkLinearizable requires an order of the operations, true to when they began
// and ended, in which the engine alone gives every answer.
func (h *history) checkLinearizable() error {
	var operations []porcupine.Operation
	for _, op := range h.operations {
		operations = append(operations, porcupine.Operation{Input: op.asked, Output: op.answer, Call: int64(op.call), Return: int64(op.done)})
	}
	model := porcupine.Model{
		Init: func() any { return h.start() },
		Step: func(state, asked, answer any) (bool, any) {
			next, wanted := state.(modelGame).step(asked.(request))
			return answer == wanted, next
		},
		Equal: func(a, b any) bool {
			return a.(modelGame).version == b.(modelGame).version && a.(modelGame).Checksum() == b.(modelGame).Checksum()
		},
	}
	if verdict := porcupine.CheckOperationsTimeout(model, operations, storetest.Patience); verdict != porcupine.Ok {
		return fmt.Errorf("porcupine's verdict is %s on %+v", verdict, h.operations)
	}
	return nil
}

type modelGame struct {
	*domain.Game
	version int
}

func (h *history) start() modelGame {
	builtin, _ := domain.FindBuiltin(h.scenario) // the server accepted it
	return modelGame{domain.NewGame(builtin.Scenario, h.seed), 1}
}

func (g modelGame) step(asked request) (modelGame, outcome) {
	if asked.ifMatch != 0 && asked.ifMatch != g.version {
		return g, outcome{code: "version_mismatch"}
	}
	next := modelGame{g.Clone(), g.version}
	for _, event := range asked.events {
		if err := next.Apply(event); err != nil {
			return g, outcome{code: domain.CodeOf(err)}
		}
		if next.version++; next.Status() != domain.Active {
			break
		}
	}
	return next, next.outcome()
}

func (g modelGame) outcome() outcome {
	return outcome{"", g.Status(), g.version, g.Turn(), g.Food(), g.Score()}
}

// bestScores is the all-time board, by what clients were told.
func bestScores(games map[string]*history, scenario string) map[string]int {
	best := map[string]int{}
	for _, game := range games {
		if ending := game.ending(); ending != nil && game.scenario == scenario && !game.inContest {
			best[game.player] = max(best[game.player], ending.answer.score)
		}
	}
	return best
}

func summarize(games map[string]*history) string {
	var finished, events, streamed, reads, writes, refusals int
	for _, game := range games {
		events += len(game.log)
		streamed += len(game.streamed)
		for _, op := range game.operations {
			switch {
			case op.answer.code != "":
				refusals++
			case len(op.events) == 0:
				reads++
			default:
				writes++
			}
			if op.endsGame() {
				finished++
			}
		}
	}
	return fmt.Sprintf("%d games (%d finished), %d writes of %d events, %d refusals, %d reads, %d events streamed",
		len(games), finished, writes, events, refusals, reads, streamed)
}
