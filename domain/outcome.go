package domain

// An Outcome is one thing that followed from an event. Applying an event's
// outcomes, in order, to one [Position] gives the next one's places, queen and
// food. Each [OutcomeType] lists the fields that it sets.
type Outcome struct {
	Type  OutcomeType
	Ant   int    // an ant's id
	Bee   int    // a bee's id
	Place string // where it happened, or where a leaf or a bee set out from
	To    string // a place, or Queen
	Cause Cause

	AntType     string
	Outer       bool
	Amount      int // damage done, or the signed change in food
	Armor       int // what is left, at least 0
	Food        int // the new total
	Digesting   int
	Effect      EffectType
	Effects     []Effect // the newest MaxShownEffects, newest first
	EffectCount int

	EndReason EndReason
	Score     int
}

// Queen is where a bee goes from step 0.
const Queen = "queen"

// An OutcomeType is a kind of [Outcome].
type OutcomeType string

// The types of outcome, with the fields that they set.
const (
	AntAppeared      OutcomeType = "ant_appeared"      // Ant, Place, AntType, Armor, Outer
	AntLeft          OutcomeType = "ant_left"          // Ant, Place
	AntStung         OutcomeType = "ant_stung"         // Ant, Bee, Place, Amount, Armor
	AntDied          OutcomeType = "ant_died"          // Ant, Place, Cause
	DigestingChanged OutcomeType = "digesting_changed" // Ant, Place, Digesting
	FoodChanged      OutcomeType = "food_changed"      // Ant, Place, Amount, Food, Cause
	LeafThrown       OutcomeType = "leaf_thrown"       // Ant, Bee, Place, To, Effect
	BeeEntered       OutcomeType = "bee_entered"       // Bee, Place, Armor
	BeeMoved         OutcomeType = "bee_moved"         // Bee, Place, To
	BeeHeld          OutcomeType = "bee_held"          // Bee, Place, Effect
	BeeDamaged       OutcomeType = "bee_damaged"       // Bee, Ant, Place, Amount, Armor, Cause
	EffectsChanged   OutcomeType = "effects_changed"   // Bee, Place, Effects, EffectCount
	BeeDied          OutcomeType = "bee_died"          // Bee, Place, Cause
	GameEnded        OutcomeType = "game_ended"        // EndReason, Score
)

// A Cause says why an insect was hurt or why the food changed.
type Cause string

// The causes of an ant's death, of a change in food, and of damage to a bee.
const (
	Stung   Cause = "stung"
	Drowned Cause = "drowned"

	Placed    Cause = "placed"
	Harvested Cause = "harvested"

	Thrown  Cause = "thrown"
	Struck  Cause = "struck"
	Blasted Cause = "blasted"
	Eaten   Cause = "eaten"
)

// recording guards each call of record, so that replays and bots do not pay for
// building outcomes that nobody reads.
func (g *Game) recording() bool { return g.recorder != nil }

func (g *Game) record(place int, outcome Outcome) {
	outcome.Place = g.placeName(place)
	*g.recorder = append(*g.recorder, outcome)
}

func (g *Game) placeName(place int) string {
	if place == g.queenPlace() {
		return Queen
	}
	return g.scenario.places[place].Name
}
