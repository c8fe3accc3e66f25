package games

import (
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/meter"
)

// MaxOutcomes is how many outcomes an [Update] holds, unless its first event
// alone has more.
const MaxOutcomes = 20_000

// An Event is an entry of a game's log, with what followed from it.
type Event struct {
	domain.Event
	Version  int
	Turn     int // the turn that it happened in
	At       time.Time
	ByClock  bool
	Outcomes []domain.Outcome
}

func (r *record) describe(version, turn int, outcomes []domain.Outcome) Event {
	return Event{Event: r.Event, Version: version, Turn: turn, At: r.time(), ByClock: r.byClock, Outcomes: outcomes}
}

// An Update is a game with a run of its events.
type Update struct {
	Game   *Game
	Events []Event
	More   bool // whether events were left out after these

	outcomes, effects int // counted so far, to end a page
}

// add appends an event, or sets More if there is no room for its outcomes.
func (u *Update) add(event Event) {
	u.outcomes += len(event.Outcomes)
	u.effects += event.effectsListed()
	if u.More = len(u.Events) > 0 && u.outcomes > MaxOutcomes; !u.More {
		u.Events = append(u.Events, event)
	}
}

func (e *Event) effectsListed() (count int) {
	for i := range e.Outcomes {
		count += len(e.Outcomes[i].Effects)
	}
	return count
}

// describingActions is what it costs to record and to show the event's outcomes.
func (e *Event) describingActions() int {
	return meter.ActionsPerOutcome*len(e.Outcomes) + e.effectsListed()
}
