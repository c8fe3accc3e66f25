package store

import (
	"sync"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
)

// What work costs besides the engine's own, in actions of about 50 ns.
const (
	actionsPerStoredEvent   = 40 // to fetch and decode it, or to encode and insert it
	actionsPerReplayedEvent = 4
	actionsPerOutcome       = 6
	actionsPerThingShown    = 4 // a place or an insect
	storedBytesPerAction    = 4
	stateBytesPerAction     = 32
)

// What rows add to the database, in bytes, with their indexes and some to spare.
const (
	eventRowBytes = 160 // and its data
	gameRowBytes  = 1000
	roundRowBytes = 400
	keyRowBytes   = 210 // and its name, in the row and in a half-full index
	entryRowBytes = 500 // on a leaderboard, with its score's count
	// smallRowBytes is a player, a token or the like.
	smallRowBytes = 1000
	// clockTurnBytes is several times what a turn adds. It is the turn clock's only
	// price, and so also bounds how many timed games one address can have running.
	clockTurnBytes = 1000
	// clockStartBytes is paid at once, so that an address cannot start thousands of
	// clocks before the first is charged for.
	clockStartBytes = 8 * clockTurnBytes
)

// A scenarioSize is what a game's scenario adds to its costs.
type scenarioSize struct {
	places int
	crowd  int // in actions; see crowdActions
	bytes  int // of memory; 0 for a built-in scenario, which is shared
}

// builtinSizes spares most games the measuring.
var builtinSizes = sync.OnceValue(func() map[*domain.Scenario]scenarioSize {
	sizes := make(map[*domain.Scenario]scenarioSize)
	for _, builtin := range domain.Builtins() {
		sizes[builtin.Scenario] = scenarioSize{places: len(builtin.Scenario.Places())}
	}
	return sizes
})

func sizeOf(scenario *domain.Scenario) scenarioSize {
	if size, builtin := builtinSizes()[scenario]; builtin {
		return size
	}
	const fixed, perPlace, perWave, perBee, perAnt = 12 << 10, 200, 100, 8, 500
	definition, places := scenario.Definition(), len(scenario.Places())
	bees := 0
	for _, wave := range definition.Waves {
		bees += wave.Count
	}
	size := scenarioSize{places: places, crowd: crowdActions(bees), bytes: fixed + perPlace*places + perWave*len(definition.Waves) + perBee*bees}
	for _, ant := range definition.CustomAnts {
		size.bytes += perAnt + len(ant.Name) + len(ant.Description)
	}
	return size
}

// crowdActions makes a game heavy from the start if it has far more bees than a built-in
// one. Its board may then be hundreds of kilobytes, and one turn a million hits.
func crowdActions(bees int) int { return min(70*max(0, bees-128), lightActions) }

// boardActions is what it costs to copy or to show the game's board; see [Meter].
func (g *Game) boardActions() int {
	return actionsPerThingShown*(g.size.places+g.state.InsectCount()) + g.size.crowd + g.state.Size()/stateBytesPerAction
}

// ReplayActions is what it costs to play the game again from its start; see [Meter].
func (g *Game) ReplayActions() int { return g.state.Actions() + actionsPerReplayedEvent*g.Version }

// storage is about the most that a change adds to the database.
func (c Change) storage() int { return (c.Moves + c.Turns) * eventRowBytes }

// storageOf estimates what an append adds to the database, apart from leaderboard
// entries, whose number is known only afterwards.
func storageOf(from, to *Game, a *gamelog.Append) (bytes int) {
	for _, event := range a.Events {
		bytes += eventRowBytes + len(event.Data)
	}
	if a.Setup != nil {
		bytes += gameRowBytes + len(a.Seed)
	}
	if a.Setup != nil && a.InContest {
		bytes += roundRowBytes
	}
	if a.Key != nil {
		bytes += keyRowBytes + 3*len(a.Name)
	}
	if to.Status == domain.Active && !to.TurnDeadline.IsZero() && (from == nil || from.TurnDeadline.IsZero()) {
		bytes += clockStartBytes
	}
	return bytes
}
