package replay

import (
	"errors"
	"slices"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/strictjson"
)

// Definition describes a scenario. Only tunnels and waves are required; a
// response fills in the rest.
type Definition struct {
	// classic-1 or modern-1; classic-1 if left out, and a response leaves that out. More may be added.
	Ruleset string `json:"ruleset,omitempty" example:"modern-1"`
	// Each tunnel from the queen to the hive, 1 to 32 places: "." is dry and "~" is water.
	Tunnels []string `json:"tunnels" validate:"min=1,max=8" example:"..~..~..,......"`
	// The assault: at most 1,000 bees in all.
	Waves []Wave `json:"waves" validate:"min=1,max=200"`
	// The starting food; if left out, 4 in classic-1 and 2 in modern-1.
	Food *int `json:"food,omitempty" minimum:"0" maximum:"100000" example:"4"`
	// The turn at which an undecided game is lost; 200 if left out.
	MaxTurns *int `json:"max_turns,omitempty" minimum:"1" maximum:"500" example:"200"`
	// The ant types that may be placed; every standard and custom one if left out.
	AllowedAnts *[]string `json:"allowed_ants,omitempty" example:"harvester,thrower"`
	// Ant types of the scenario's own, with ids that no standard ant has.
	CustomAnts *[]AntType `json:"custom_ants,omitempty" validate:"max=16"`
}

// Wave is a group of bees that enter together.
type Wave struct {
	// The turn at which they enter, before max_turns.
	Turn  int `json:"turn" minimum:"0" maximum:"499" example:"2"`
	Count int `json:"count" minimum:"1" maximum:"1000" example:"1"`
	// Each bee's armor; 3 if left out.
	Armor *int `json:"armor,omitempty" minimum:"1" maximum:"1000" example:"3"`
	// Only in modern-1: bee, wasp or boss; bee if left out.
	BeeType string `json:"bee_type,omitempty" example:"wasp"`
}

// BeeType is a kind of bee. Its armor comes from its wave.
type BeeType struct {
	ID          string `json:"id" example:"boss"`
	Name        string `json:"name" example:"Boss"`
	Description string `json:"description" example:"Stings for 2, and takes at most 8 damage from any one hit."`
	// A sentence on what it does, made from its figures.
	Summary string `json:"summary" example:"It stings for 2 damage and takes at most 8 from any one hit."`
	// A picture of it, in SVG.
	ImageURL string `json:"image_url,omitempty" example:"https://ants.example.edu/assets/insects/wings.bee-boss.svg"`
	// Damage to the ant that it stings.
	Sting int `json:"sting" example:"2"`
	// The most damage that it takes from one hit, if there is a limit.
	MaxHit int `json:"max_hit,omitempty" example:"8"`
}

// AntType is a kind of ant: a cost, an armor and any set of traits.
type AntType struct {
	// Letters a-z, digits and hyphens.
	ID string `json:"id" minLength:"1" maxLength:"32" example:"frost"`
	// In a list of ant_types, the id if the definition gives none.
	Name        string `json:"name,omitempty" maxLength:"100" example:"Frost Ant"`
	Description string `json:"description,omitempty" maxLength:"2000" example:"Chills the bees that it hits."`
	// In a list of ant_types: a sentence on what it does, made from its traits. A definition ignores it.
	Summary string `json:"summary,omitempty" example:"It gathers 1 food each turn."`
	// In a list of ant_types: a picture of it, in SVG. A definition ignores it.
	ImageURL string `json:"image_url,omitempty" example:"https://ants.example.edu/assets/insects/ant-harvester.svg"`
	FoodCost int    `json:"food_cost" minimum:"0" maximum:"1000" example:"5"`
	Armor    int    `json:"armor" minimum:"1" maximum:"1000" example:"2"`
	// Food gained each turn.
	Harvest int    `json:"harvest,omitempty" minimum:"0" maximum:"1000" example:"0"`
	Throw   *Throw `json:"throw,omitempty"`
	// Only in modern-1: damage each turn to every other insect from its place to the hive, less 1/4 for each step and 1/16 for each earlier hit.
	Beam int `json:"beam,omitempty" minimum:"0" maximum:"1000" example:"0"`
	// Damage each turn to every bee in its place.
	Strike int  `json:"strike,omitempty" minimum:"0" maximum:"1000" example:"0"`
	Eat    *Eat `json:"eat,omitempty"`
	// Only in modern-1: it doubles, for life, the damage of the ants behind it in its tunnel.
	Inspire bool `json:"inspire,omitempty" example:"false"`
	// Damage to every bee in its place when it dies.
	Blast int `json:"blast,omitempty" minimum:"0" maximum:"1000" example:"0"`
	// Only in modern-1: every bee in its place takes the damage that it takes.
	Reflect bool `json:"reflect,omitempty" example:"false"`
	// Only in modern-1: the game is lost if it dies.
	Vital bool `json:"vital,omitempty" example:"false"`
	// As the outer ant, it neither blocks bees nor is stung.
	Hidden bool `json:"hidden,omitempty" example:"false"`
	// It covers one other ant and takes the stings.
	Container bool `json:"container,omitempty" example:"false"`
	// It does not drown.
	Watersafe bool `json:"watersafe,omitempty" example:"true"`
}

// Throw is the trait of hitting one bee in the nearest place within range. A
// figure that is left out is the classic thrower's: range 0 to 10, damage 1.
type Throw struct {
	MinRange *int `json:"min_range,omitempty" minimum:"0" maximum:"1000" example:"0"`
	MaxRange *int `json:"max_range,omitempty" minimum:"0" maximum:"1000" example:"4"`
	Damage   *int `json:"damage,omitempty" minimum:"0" maximum:"1000" example:"1"`
	// What a surviving bee gets: slow, stun or, in modern-1, scare. More may be added.
	Effect string `json:"effect,omitempty" example:"slow"`
	// How long the effect lasts; required with one.
	EffectTurns int `json:"effect_turns,omitempty" minimum:"1" maximum:"10" example:"2"`
}

// Eat is the trait of killing one bee in the ant's place, then resting.
type Eat struct {
	DigestTurns int `json:"digest_turns" minimum:"0" maximum:"1000" example:"3"`
}

// ParseDefinition reads a definition file. The file may also be a scenario as it is
// published or as the server gives it, which has the definition inside it.
func ParseDefinition(data []byte) (*domain.Scenario, error) {
	var definition Definition
	err := strictjson.Unmarshal(data, &definition)
	if slices.Contains(faultyFields(err), "definition") { // an unknown field here, but a publication's own
		var publication Publication
		err = strictjson.Unmarshal(data, &publication)
		if slices.Equal(faultyFields(err), []string{"id"}) {
			err = nil // playing needs none, and a built-in scenario's could not be published
		}
		definition = publication.Definition
	}
	if err != nil {
		return nil, err
	}
	return definition.Scenario()
}

func faultyFields(err error) (fields []string) {
	if refusal, ok := errors.AsType[*domain.Error](err); ok {
		for _, fault := range refusal.Faults {
			fields = append(fields, domain.Canonical(fault.Field))
		}
	}
	return fields
}

// Check implements [strictjson.Checker].
func (d *Definition) Check(f *domain.Faults) { f.Nest("", d.Faults()) }

// Faults returns everything that is wrong with the definition.
func (d *Definition) Faults() domain.Faults { return d.toDomain().Faults() }

// Scenario makes the definition playable.
func (d *Definition) Scenario() (*domain.Scenario, error) { return domain.NewScenario(d.toDomain()) }

func (d *Definition) toDomain() domain.Definition {
	defaultFood := domain.DefaultFood
	if rules, err := domain.FindRules(d.Ruleset); err == nil {
		defaultFood = rules.DefaultFood()
	}
	definition := domain.Definition{
		Ruleset:     d.Ruleset,
		Tunnels:     d.Tunnels,
		Food:        optional.ValueOr(d.Food, defaultFood),
		MaxTurns:    optional.ValueOr(d.MaxTurns, domain.DefaultMaxTurns),
		AllowedAnts: optional.Value(d.AllowedAnts),
	}
	for _, wave := range d.Waves {
		definition.Waves = append(definition.Waves, domain.Wave{
			Turn: wave.Turn, Count: wave.Count, Armor: optional.ValueOr(wave.Armor, domain.DefaultBeeArmor), BeeType: wave.BeeType,
		})
	}
	for _, t := range optional.Value(d.CustomAnts) {
		definition.CustomAnts = append(definition.CustomAnts, t.toDomain())
	}
	return definition
}

func (t AntType) toDomain() domain.AntType {
	const standardRange, standardDamage = 10, 1
	antType := domain.AntType{
		ID: t.ID, Name: t.Name, Description: t.Description, FoodCost: t.FoodCost, Armor: t.Armor,
		Harvest: t.Harvest, Beam: t.Beam, Strike: t.Strike, Eat: (*domain.Eat)(t.Eat), Inspire: t.Inspire,
		Blast: t.Blast, Reflect: t.Reflect, Vital: t.Vital, Hidden: t.Hidden, Container: t.Container, Watersafe: t.Watersafe,
	}
	if t.Throw != nil {
		antType.Throw = &domain.Throw{
			MinRange:    optional.Value(t.Throw.MinRange),
			MaxRange:    optional.ValueOr(t.Throw.MaxRange, standardRange),
			Damage:      optional.ValueOr(t.Throw.Damage, standardDamage),
			Effect:      domain.EffectType(t.Throw.Effect),
			EffectTurns: t.Throw.EffectTurns,
		}
	}
	return antType
}

// DefinitionOf returns a scenario's definition with nothing left out.
func DefinitionOf(scenario *domain.Scenario) Definition {
	d := scenario.Definition()
	definition := Definition{
		Ruleset: d.Ruleset, Tunnels: d.Tunnels, Food: &d.Food, MaxTurns: &d.MaxTurns,
		AllowedAnts: &d.AllowedAnts, CustomAnts: new(AntTypesOf(d.CustomAnts)),
	}
	for _, wave := range d.Waves {
		definition.Waves = append(definition.Waves, Wave{Turn: wave.Turn, Count: wave.Count, Armor: &wave.Armor, BeeType: wave.BeeType})
	}
	return definition
}

// AntTypesOf returns the JSON form of ant types, as a definition has them.
func AntTypesOf(types []domain.AntType) []AntType {
	forms := make([]AntType, len(types))
	for i, t := range types {
		forms[i] = AntType{
			ID: t.ID, Name: t.Name, Description: t.Description, FoodCost: t.FoodCost, Armor: t.Armor,
			Harvest: t.Harvest, Beam: t.Beam, Strike: t.Strike, Eat: (*Eat)(t.Eat), Inspire: t.Inspire,
			Blast: t.Blast, Reflect: t.Reflect, Vital: t.Vital, Hidden: t.Hidden, Container: t.Container, Watersafe: t.Watersafe,
		}
		if t.Throw != nil {
			forms[i].Throw = &Throw{
				MinRange: &t.Throw.MinRange, MaxRange: &t.Throw.MaxRange, Damage: &t.Throw.Damage,
				Effect: string(t.Throw.Effect), EffectTurns: t.Throw.EffectTurns,
			}
		}
	}
	return forms
}
