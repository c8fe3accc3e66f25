package domain

// An Outcome is one thing that followed from an event. Applying an event's
// outcomes, in order, to one [Position] gives the next one's places, queen and
// food. Each [OutcomeType] lists the fields that it sets.
//
// A modern event that would have more than [MaxOutcomes] has only each insect's
// net change, and every one of its outcomes is marked Condensed.
type Outcome struct {
	Type  OutcomeType
	Ant   int    // an ant's id
	Bee   int    // a bee's id
	Place string // where it happened, or where a leaf or a bee set out from
	To    string // a place, or Queen
	Cause Cause

	AntType     string
	BeeType     string // empty in a classic game
	Outer       bool
	WasScared   bool
	Condensed   bool
	Amount      int        // damage done, rounded up, or the signed change in food
	Armor       int        // what is left, rounded up and at least 0
	AmountExact Sixteenths // 0 unless Amount was rounded
	ArmorExact  Sixteenths // 0 unless Armor was rounded
	Shots       int        // the hits of the ant's beam so far, this firing's included
	Food        int        // the new total
	Digesting   int
	Effect      EffectType
	Effects     []Effect // as in a [Bee]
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
	AntDamaged       OutcomeType = "ant_damaged"       // Ant, Place, Amount, Armor, Cause
	AntDoubled       OutcomeType = "ant_doubled"       // Ant, Place
	AntDied          OutcomeType = "ant_died"          // Ant, Place, Cause
	DigestingChanged OutcomeType = "digesting_changed" // Ant, Place, Digesting
	FoodChanged      OutcomeType = "food_changed"      // Ant, Place, Amount, Food, Cause
	LeafThrown       OutcomeType = "leaf_thrown"       // Ant, Bee, Place, To, Effect
	BeamFired        OutcomeType = "beam_fired"        // Ant, Place, Shots; unless condensed, its hits follow
	BeeEntered       OutcomeType = "bee_entered"       // Bee, Place, BeeType, Armor
	BeeMoved         OutcomeType = "bee_moved"         // Bee, Place, To
	BeeHeld          OutcomeType = "bee_held"          // Bee, Place, Effect
	BeeDamaged       OutcomeType = "bee_damaged"       // Bee, Ant, Place, Amount, Armor, Cause
	EffectsChanged   OutcomeType = "effects_changed"   // Bee, Place, Effects, EffectCount, WasScared
	BeeDied          OutcomeType = "bee_died"          // Bee, Place, Cause
	GameEnded        OutcomeType = "game_ended"        // EndReason, Score
)

// A Cause says why an insect was hurt or why the food changed.
type Cause string

// The causes of damage to an ant, of a change in food, of damage to a bee, and of
// damage to either.
const (
	Stung   Cause = "stung"
	Drowned Cause = "drowned"

	Placed    Cause = "placed"
	Harvested Cause = "harvested"

	Thrown    Cause = "thrown"
	Struck    Cause = "struck"
	Blasted   Cause = "blasted"
	Eaten     Cause = "eaten"
	Reflected Cause = "reflected"

	Beamed Cause = "beamed"
)

// withHit returns the outcome with the damage done and the armor left.
func (o Outcome) withHit(damage Sixteenths, left armor) Outcome {
	o.Amount, o.AmountExact = damage.roundedUp(), damage.ifFraction()
	o.Armor, o.ArmorExact = left.exact().roundedUp(), left.exact().ifFraction()
	return o
}

// recording guards each call of record, so that replays and bots do not pay for
// building outcomes that nobody reads.
func (g *Game) recording() bool { return g.recorder != nil }

func (g *Game) record(place int, outcome Outcome) {
	outcome.Place = g.placeName(place)
	g.recorder.add(outcome)
}

func (g *Game) placeName(place int) string {
	if place == g.queenPlace() {
		return Queen
	}
	return g.scenario.places[place].Name
}
