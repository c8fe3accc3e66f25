package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/antsvsbees/ants/domain"
)

// noAnt is the kind that [domain.Game.AntsAt] gives where there is none.
const noAnt = -1

// A terrain holds the facts of a scenario in the form that playouts need. A kind
// is an index into its ants, and a place is an index into its places.
type terrain struct {
	scenario *domain.Scenario
	ants     []domain.AntType
	places   []domain.Place

	// Every place, taking the tunnels in turn from one end or the other.
	fromQueen, fromHive []int

	tunnels [][]int // the places of each, by step

	ambushers      []int // the kinds that are worth dropping on top of bees
	cheapestAmbush int
	hasVitalAnts   bool

	longest      int // places in the longest tunnel
	lastWave     int // the turn at which the hive empties
	toughestWave int // the most armor in one wave
	movesPerTurn int

	spend   func(steps int) error // nil unless the bot is metered
	stopped error                 // its first failure
}

// pay reports steps to any meter, and returns whether work may go on.
func (t *terrain) pay(steps int) bool {
	if t.spend != nil && t.stopped == nil {
		t.stopped = t.spend(steps)
	}
	return t.stopped == nil
}

func newTerrain(scenario *domain.Scenario) *terrain {
	definition := scenario.Definition()
	t := &terrain{
		scenario:       scenario,
		ants:           scenario.AntTypes(),
		places:         scenario.Places(),
		tunnels:        make([][]int, len(definition.Tunnels)),
		cheapestAmbush: math.MaxInt,
		movesPerTurn:   domain.MaxMoves / scenario.MaxTurns(),
	}
	for _, wave := range definition.Waves {
		t.lastWave = max(t.lastWave, wave.Turn)
		t.toughestWave = max(t.toughestWave, wave.Count*wave.Armor)
	}
	for i, place := range t.places {
		t.tunnels[place.Tunnel] = append(t.tunnels[place.Tunnel], i)
		t.longest = max(t.longest, place.Step+1)
	}
	for kind, ant := range t.ants {
		t.hasVitalAnts = t.hasVitalAnts || ant.Vital
		if canAmbush(&ant) {
			t.ambushers = append(t.ambushers, kind)
			t.cheapestAmbush = min(t.cheapestAmbush, ant.FoodCost)
		}
	}
	t.fromQueen = t.placesBy(func(p domain.Place) int { return p.Step })
	t.fromHive = t.placesBy(func(p domain.Place) int { return len(definition.Tunnels[p.Tunnel]) - p.Step })
	return t
}

func (t *terrain) placesBy(distance func(domain.Place) int) []int {
	places := indexes(len(t.places))
	slices.SortStableFunc(places, func(a, b int) int {
		return cmp.Compare(distance(t.places[a]), distance(t.places[b]))
	})
	return places
}

// indexes returns the numbers from 0 to n-1.
func indexes(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func (t *terrain) drowns(kind, place int) bool {
	return t.places[place].Water && !t.ants[kind].Watersafe
}
