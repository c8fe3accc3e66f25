package wire

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
)

// Update is a game with the events that brought it there.
type Update struct {
	Game
	// Whole events, up to 20,000 outcomes in all.
	Events []Event `json:"events"`
	// Set if events were left out after these. They are at the game's /events, or in a stream's next message.
	MoreEvents bool `json:"more_events,omitempty" example:"false"`
}

// Event is an entry of a game's log.
type Event struct {
	Version int `json:"version" minimum:"1" example:"2"`
	// game_created, ant_placed, ant_removed, turn_advanced or game_resigned. More may be added.
	Type string `json:"type" example:"ant_placed"`
	// The turn that it happened in.
	Turn int    `json:"turn" minimum:"0" example:"0"`
	At   string `json:"at" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	// For ant_placed.
	AntType string `json:"ant_type,omitempty" example:"thrower"`
	// For ant_placed and ant_removed.
	Place string `json:"place,omitempty" example:"tunnel_0_0"`
	// For turn_advanced: player or clock.
	By string `json:"by,omitempty" example:"player"`
	// What followed, in order. Applied to one board, they give the next one's places, queen and food.
	Outcomes []Outcome `json:"outcomes"`
	// Set if a modern event would have had over 20,000 outcomes, and so gives only each insect's net change.
	Condensed bool `json:"condensed,omitempty" example:"false"`
}

// Outcome is one thing that followed from an event. Its type says which fields it has.
type Outcome struct {
	// Skip a type that you do not know; more may be added.
	//
	// - `ant_appeared`: ant, ant_type, place, armor, outer
	// - `ant_left`: ant, place
	// - `ant_stung`: ant, bee, place, amount, armor
	// - `ant_damaged`: ant, place, amount, armor, cause (beamed, drowned)
	// - `ant_died`: ant, place, cause (stung, drowned, beamed)
	// - `ant_doubled`: ant, place
	// - `digesting_changed`: ant, place, digesting
	// - `food_changed`: ant, place, amount, food, cause (placed, harvested)
	// - `leaf_thrown`: ant, bee, from, to, and any effect
	// - `beam_fired`: ant, place, shots; its hits follow
	// - `bee_entered`: bee, place, armor, and any bee_type
	// - `bee_moved`: bee, from, to
	// - `bee_held`: bee, place, effect
	// - `bee_damaged`: bee, ant, place, amount, armor, cause (thrown, struck, blasted, eaten, beamed, reflected)
	// - `effects_changed`: bee, place, effects, and any effect_count and was_scared
	// - `bee_died`: bee, place, cause (as for bee_damaged)
	// - `game_ended`: status, end_reason, score
	Type string `json:"type" example:"bee_moved"`
	// An ant's id.
	Ant int `json:"ant,omitempty" example:"1"`
	// A bee's id.
	Bee     int    `json:"bee,omitempty" example:"1"`
	AntType string `json:"ant_type,omitempty" example:"thrower"`
	BeeType string `json:"bee_type,omitempty" example:"wasp"`
	Place   string `json:"place,omitempty" example:"tunnel_0_0"`
	From    string `json:"from,omitempty" example:"tunnel_0_7"`
	// A place, or queen.
	To string `json:"to,omitempty" example:"tunnel_0_6"`
	// Damage done, after any cap and rounded up, or the signed change in food.
	Amount *int `json:"amount,omitempty" example:"1"`
	// The true damage, if it is a fraction: a multiple of 1/16.
	AmountExact float64 `json:"amount_exact,omitempty" format:"double" example:"0.75"`
	// The armor that is left, rounded up and at least 0.
	Armor *int `json:"armor,omitempty" example:"2"`
	// The true armor, if it is a fraction: a multiple of 1/16.
	ArmorExact float64 `json:"armor_exact,omitempty" format:"double" example:"1.25"`
	// The new total.
	Food *int `json:"food,omitempty" example:"3"`
	// Whether the new ant goes first among its place's ants, or last.
	Outer     *bool `json:"outer,omitempty" example:"true"`
	Digesting *int  `json:"digesting,omitempty" example:"3"`
	// The hits that the ant's beam has made, this firing's included.
	Shots  int    `json:"shots,omitempty" example:"4"`
	Cause  string `json:"cause,omitempty" example:"thrown"`
	Effect string `json:"effect,omitempty" example:"slow"`
	// The bee's effects from now on.
	Effects     *[]Effect     `json:"effects,omitempty"`
	EffectCount int           `json:"effect_count,omitempty" example:"17"`
	WasScared   bool          `json:"was_scared,omitempty" example:"false"`
	Status      domain.Status `json:"status,omitempty"`
	EndReason   string        `json:"end_reason,omitempty" example:"bees_vanquished"`
	Score       *int          `json:"score,omitempty" example:"10020"`
}

// NewUpdate converts an update.
func NewUpdate(update games.Update) Update {
	return Update{Game: NewGame(update.Game), Events: Map(update.Events, NewEvent), MoreEvents: update.More}
}

// NewEvent converts an event.
func NewEvent(e games.Event) Event {
	event := Event{
		Version: e.Version, Type: string(e.Type), Turn: e.Turn, At: Timestamp(e.At), AntType: e.AntType, Place: e.Place,
		Outcomes: make([]Outcome, len(e.Outcomes)), Condensed: len(e.Outcomes) > 0 && e.Outcomes[0].Condensed,
	}
	for i := range e.Outcomes {
		event.Outcomes[i] = newOutcome(&e.Outcomes[i])
	}
	if e.ByClock {
		event.By = "clock"
	} else if e.Type == domain.TurnAdvanced {
		event.By = "player"
	}
	return event
}

// newOutcome returns pointers into o, which spares an allocation for each optional number.
func newOutcome(o *domain.Outcome) Outcome {
	out := Outcome{
		Type: string(o.Type), Ant: o.Ant, Bee: o.Bee, AntType: o.AntType, BeeType: o.BeeType,
		AmountExact: o.AmountExact.Float64(), ArmorExact: o.ArmorExact.Float64(),
		Shots: o.Shots, Cause: string(o.Cause), Effect: string(o.Effect), WasScared: o.WasScared,
	}
	if o.To == "" {
		out.Place = o.Place
	} else {
		out.From, out.To = o.Place, o.To
	}
	// For these fields zero is a value, so the type decides which are there.
	switch o.Type {
	case domain.AntAppeared:
		out.Armor, out.Outer = &o.Armor, &o.Outer
	case domain.AntStung, domain.AntDamaged, domain.BeeDamaged:
		out.Amount, out.Armor = &o.Amount, &o.Armor
	case domain.DigestingChanged:
		out.Digesting = &o.Digesting
	case domain.FoodChanged:
		out.Amount, out.Food = &o.Amount, &o.Food
	case domain.BeeEntered:
		out.Armor = &o.Armor
	case domain.EffectsChanged:
		effects, count := newEffects(o.Effects, o.EffectCount)
		out.Effects, out.EffectCount = &effects, count
	case domain.GameEnded:
		out.Status, out.EndReason, out.Score = o.EndReason.Status(), string(o.EndReason), &o.Score
	}
	return out
}
