package meter

import (
	"sync"

	"github.com/antsvsbees/ants/domain"
)

// What work costs besides the engine's own, in actions of about 50 ns.
const (
	ActionsPerStoredEvent   = 40 // to fetch and decode it, or to encode and insert it
	ActionsPerReplayedEvent = 4
	ActionsPerOutcome       = 6
	ActionsPerThingShown    = 4  // a place or an insect
	ActionsPerPlaceDrawn    = 40 // in a picture, besides its bytes
	ActionsPerRowShown      = 40 // to fetch and encode a row of a list
	ActionsPerDownloadedRow = 20
	SentBytesPerAction      = 8 // of an answer or a message that is already encoded
	DrawnBytesPerAction     = 6
	StoredBytesPerAction    = 4
	StateBytesPerAction     = 32
)

// What rows add to the database, in bytes, with their indexes and some to spare.
const (
	EventRowBytes = 160 // and its data
	GameRowBytes  = 1150
	RoundRowBytes = 400
	KeyRowBytes   = 210 // and its name, in the row and in a half-full index
	EntryRowBytes = 500 // on a leaderboard, with its score's count
	// FeedItemBytes is less than an item takes with half-full indexes, since an item is dropped in time.
	FeedItemBytes = 380
	// SmallRowBytes is a player, a token or the like.
	SmallRowBytes = 1000
	// ClockTurnBytes is several times what a turn adds. It is the turn clock's only
	// price, and so also bounds how many timed games one address can have running.
	ClockTurnBytes = 1000
	// ClockStartBytes is paid at once, so that an address cannot start thousands of
	// clocks before the first is charged for.
	ClockStartBytes = 8 * ClockTurnBytes
)

// A ScenarioSize is what a game's scenario adds to its costs.
type ScenarioSize struct {
	Places   int
	Crowd    int // in actions; see crowdActions
	LastWave int // the turn on which the last bees come
	Bytes    int // of memory; 0 for a built-in scenario, which is shared
}

// builtinSizes spares most games the measuring.
var builtinSizes = sync.OnceValue(func() map[*domain.Scenario]ScenarioSize {
	sizes := make(map[*domain.Scenario]ScenarioSize)
	for _, builtin := range domain.Builtins() {
		size := measure(builtin.Scenario)
		size.Crowd, size.Bytes = 0, 0
		sizes[builtin.Scenario] = size
	}
	return sizes
})

// SizeOf measures a scenario.
func SizeOf(scenario *domain.Scenario) ScenarioSize {
	if size, builtin := builtinSizes()[scenario]; builtin {
		return size
	}
	return measure(scenario)
}

func measure(scenario *domain.Scenario) ScenarioSize {
	const fixed, perPlace, perWave, perBee, perAnt = 12 << 10, 200, 100, 8, 500
	definition, places := scenario.Definition(), len(scenario.Places())
	bees, lastWave := 0, 0
	for _, wave := range definition.Waves {
		bees, lastWave = bees+wave.Count, max(lastWave, wave.Turn)
	}
	size := ScenarioSize{Places: places, LastWave: lastWave, Crowd: crowdActions(bees), Bytes: fixed + perPlace*places + perWave*len(definition.Waves) + perBee*bees}
	for _, ant := range definition.CustomAnts {
		size.Bytes += perAnt + len(ant.Name) + len(ant.Description)
	}
	return size
}

// crowdActions makes a game heavy from the start if it has far more bees than a built-in
// one. Its board may then be hundreds of kilobytes, and one turn a million hits.
func crowdActions(bees int) int { return min(70*max(0, bees-128), LightActions) }
