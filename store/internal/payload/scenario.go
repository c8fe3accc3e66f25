package payload

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
)

type definitionPayload struct {
	Tunnels      []string      `json:"tunnels"`
	Waves        []wavePayload `json:"waves"`
	Food         int           `json:"food"`
	MaxTurns     int           `json:"max_turns"`
	AllowedAnts  []string      `json:"allowed_ants"`
	StandardAnts []antPayload  `json:"standard_ants"`
	CustomAnts   []antPayload  `json:"custom_ants,omitempty"`
}

type wavePayload struct {
	Turn    int    `json:"turn"`
	Count   int    `json:"count"`
	Armor   int    `json:"armor"`
	BeeType string `json:"bee_type,omitempty"`
}

type antPayload struct {
	ID          string        `json:"id"`
	Name        string        `json:"name,omitempty"`
	Description string        `json:"description,omitempty"`
	FoodCost    int           `json:"food_cost"`
	Armor       int           `json:"armor"`
	Harvest     int           `json:"harvest,omitempty"`
	Throw       *throwPayload `json:"throw,omitempty"`
	Strike      int           `json:"strike,omitempty"`
	Eat         *eatPayload   `json:"eat,omitempty"`
	Blast       int           `json:"blast,omitempty"`
	Hidden      bool          `json:"hidden,omitempty"`
	Container   bool          `json:"container,omitempty"`
	Watersafe   bool          `json:"watersafe,omitempty"`
	Beam        int           `json:"beam,omitempty"`
	Inspire     bool          `json:"inspire,omitempty"`
	Reflect     bool          `json:"reflect,omitempty"`
	Vital       bool          `json:"vital,omitempty"`
}

type throwPayload struct {
	MinRange    int               `json:"min_range,omitempty"`
	MaxRange    int               `json:"max_range,omitempty"`
	Damage      int               `json:"damage,omitempty"`
	Effect      domain.EffectType `json:"effect,omitempty"`
	EffectTurns int               `json:"effect_turns,omitempty"`
}

type eatPayload struct {
	DigestTurns int `json:"digest_turns"`
}

// builtinDefinitions holds each built-in scenario already encoded, so that games
// on it need not encode or check it, and share one copy in memory.
var builtinDefinitions = sync.OnceValue(func() map[*domain.Scenario][]byte {
	definitions := make(map[*domain.Scenario][]byte)
	for _, builtin := range domain.Builtins() {
		definitions[builtin.Scenario] = encodeDefinition(builtin.Scenario.Definition())
	}
	return definitions
})

// EncodeScenario returns a scenario's definition as it is stored. Its ruleset is
// stored beside it.
func EncodeScenario(scenario *domain.Scenario) []byte {
	if data, builtin := builtinDefinitions()[scenario]; builtin {
		return data
	}
	return encodeDefinition(scenario.Definition())
}

func encodeDefinition(d domain.Definition) []byte {
	// The standard ants' texts decide nothing, and would double every game's size.
	for i := range d.StandardAnts {
		d.StandardAnts[i].Name, d.StandardAnts[i].Description = "", ""
	}
	return mustMarshal(definitionPayload{
		Tunnels: d.Tunnels, Food: d.Food, MaxTurns: d.MaxTurns, AllowedAnts: d.AllowedAnts,
		Waves:        lists.Map(d.Waves, func(wave domain.Wave) wavePayload { return wavePayload(wave) }),
		StandardAnts: lists.Map(d.StandardAnts, encodeAnt),
		CustomAnts:   lists.Map(d.CustomAnts, encodeAnt),
	})
}

// DecodeScenario compiles a stored definition. It refuses one from a later release with
// [domain.CodeUnknownRuleset]. Its other errors mean damage, and have no code.
func DecodeScenario(ruleset string, data []byte) (*domain.Scenario, error) {
	if ruleset == "" {
		return nil, errors.New("it has no ruleset")
	}
	rules, err := domain.FindRules(ruleset)
	if err != nil {
		return nil, domain.Errorf(domain.CodeUnknownRuleset, "the ruleset %s needs a later release of the server; this one plays %s",
			domain.Quote(ruleset), strings.Join(domain.Rulesets(), " and "))
	}
	for scenario, definition := range builtinDefinitions() {
		if scenario.Rules() == rules && string(definition) == string(data) {
			return scenario, nil
		}
	}
	var p definitionPayload
	if err := json.Unmarshal(data, &p); err != nil {
		return nil, fmt.Errorf("its definition cannot be read: %w", err)
	}
	d := domain.Definition{
		Ruleset: ruleset, Tunnels: p.Tunnels, Food: p.Food, MaxTurns: p.MaxTurns, AllowedAnts: p.AllowedAnts,
		Waves:        lists.Map(p.Waves, func(wave wavePayload) domain.Wave { return domain.Wave(wave) }),
		StandardAnts: lists.Map(p.StandardAnts, decodeAnt),
		CustomAnts:   lists.Map(p.CustomAnts, decodeAnt),
	}
	for _, standard := range rules.StandardAnts() {
		for i := range d.StandardAnts {
			if t := &d.StandardAnts[i]; t.ID == standard.ID {
				t.Name, t.Description = standard.Name, standard.Description
			}
		}
	}
	scenario, err := domain.NewScenario(d)
	if err != nil {
		// Not wrapped: this refusal is no fault of whoever is asking now.
		return nil, fmt.Errorf("its definition is not valid: %s", err.Error())
	}
	return scenario, nil
}

func encodeAnt(t domain.AntType) antPayload {
	return antPayload{
		ID: t.ID, Name: t.Name, Description: t.Description, FoodCost: t.FoodCost, Armor: t.Armor,
		Harvest: t.Harvest, Throw: (*throwPayload)(t.Throw), Strike: t.Strike, Eat: (*eatPayload)(t.Eat),
		Blast: t.Blast, Hidden: t.Hidden, Container: t.Container, Watersafe: t.Watersafe,
		Beam: t.Beam, Inspire: t.Inspire, Reflect: t.Reflect, Vital: t.Vital,
	}
}

func decodeAnt(p antPayload) domain.AntType {
	return domain.AntType{
		ID: p.ID, Name: p.Name, Description: p.Description, FoodCost: p.FoodCost, Armor: p.Armor,
		Harvest: p.Harvest, Throw: (*domain.Throw)(p.Throw), Strike: p.Strike, Eat: (*domain.Eat)(p.Eat),
		Blast: p.Blast, Hidden: p.Hidden, Container: p.Container, Watersafe: p.Watersafe,
		Beam: p.Beam, Inspire: p.Inspire, Reflect: p.Reflect, Vital: p.Vital,
	}
}
