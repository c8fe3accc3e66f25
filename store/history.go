package store

import (
	"time"

	"github.com/antsvsbees/ants/domain"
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

	outcomes int
}

// add appends an event if there is room for its outcomes.
func (u *Update) add(event Event) {
	u.outcomes += len(event.Outcomes)
	if u.More = len(u.Events) > 0 && u.outcomes > MaxOutcomes; !u.More {
		u.Events = append(u.Events, event)
	}
}

// AtVersion returns the game as it was after an event, counted from 1.
func (g *Game) AtVersion(version int) (*Game, error) {
	if version < 1 || version > g.Version {
		return nil, domain.Errorf(CodeNotFound, "the game has versions 1 to %d, and not yet %d", g.Version, version)
	}
	return g.rewind(version), nil
}

// AtTurn returns the game as it was when a turn began.
func (g *Game) AtTurn(turn int) (*Game, error) {
	if turn < 0 || turn > g.Turn {
		return nil, domain.Errorf(CodeNotFound, "the game has turns 0 to %d, and not yet %d", g.Turn, turn)
	}
	version := 1
	for records := g.recordsAfter(1); turn > 0; version++ {
		if records[version-1].Type == domain.TurnAdvanced {
			turn--
		}
	}
	return g.rewind(version), nil
}

// Log returns what it takes to play the game again up to a version: its seed and
// its events after the first. It refuses while the seed is hidden.
func (g *Game) Log(version int) (seed string, events []domain.Event, err error) {
	if g.Seed() == "" {
		return "", nil, domain.Errorf(CodeSeedHidden, "this ranked game's seed is hidden until it ends; finish or resign it first, or play with a seed of your own")
	}
	past, err := g.AtVersion(version)
	if err != nil {
		return "", nil, err
	}
	for _, r := range past.recordsAfter(1) {
		events = append(events, r.Event)
	}
	return g.seed, events, nil
}

// EventsAfter returns up to limit events with versions above the one given, and
// the game as it was after the last of them.
func (g *Game) EventsAfter(version, limit int) Update {
	if version >= g.Version {
		return Update{Game: g}
	}
	if version >= 1 {
		return g.continueUpdate(Update{Game: g.rewind(version)}, limit)
	}
	first, created := g.beginning()
	update := Update{Game: first}
	update.add(created)
	return g.continueUpdate(update, limit)
}

// continues reports whether g is the same as an earlier version or follows from
// it. That fails only if the database has lost commits and been played on since.
func (g *Game) continues(earlier *Game) bool {
	if g.Version < earlier.Version {
		return false
	}
	ours, theirs := g.last, earlier.last
	for range g.Version - earlier.Version {
		ours = ours.previous
	}
	// The records are shared, and so this ends at once, unless one was loaded afresh.
	for ; ours != theirs; ours, theirs = ours.previous, theirs.previous {
		if ours.Event != theirs.Event || ours.unixMilli != theirs.unixMilli {
			return false
		}
	}
	return true
}

// continueUpdate takes an update whose game is an earlier version of g as far
// toward g as its limits allow.
func (g *Game) continueUpdate(update Update, limit int) Update {
	from := update.Game
	records, game, included := g.recordsAfter(from.Version), from.clone(), 0
	for _, r := range records[:min(len(records), limit-len(update.Events))] {
		event, err := game.applyAndDescribe(r)
		mustReplay(err)
		if update.add(event); update.More {
			game = from.clone().replay(records[:included])
			break
		}
		included++
	}
	if update.More = included < len(records); update.More {
		update.Game = game.withPlayerName(g.Player)
	} else {
		update.Game = g
	}
	return update
}

func (g *Game) rewind(version int) *Game {
	if version == g.Version {
		return g
	}
	past, _ := g.beginning()
	return past.replay(g.recordsAfter(1)[:version-1])
}

// beginning returns a new copy of the game at version 1, and its first event.
func (g *Game) beginning() (*Game, Event) {
	created := g.last
	for created.previous != nil {
		created = created.previous
	}
	first := *g
	return &first, created.describe(1, 0, first.begin(g.Scenario(), created))
}

// recordsAfter returns the records above a version, oldest first.
func (g *Game) recordsAfter(version int) []*record {
	records := make([]*record, g.Version-version)
	for i, r := len(records)-1, g.last; i >= 0; i, r = i-1, r.previous {
		records[i] = r
	}
	return records
}

func (g *Game) replay(records []*record) *Game {
	for _, r := range records {
		mustReplay(g.apply(r))
	}
	return g
}

// mustReplay is for records that the engine has already accepted once in this
// process, so that a refusal could only be a bug in it.
func mustReplay(err error) {
	if err != nil {
		panic("store: the engine refused an event that it had accepted: " + err.Error())
	}
}
