package store

import (
	"encoding/json"
	"fmt"
	"sync"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
)

// The types here are the stored format. They are apart from the engine's types
// and the API's so that neither can change it by accident. Fields may be added;
// none may be renamed, removed or given a new meaning.

// createdPayload is the data of a game's first event.
type createdPayload struct {
	PlayerID    uuid.UUID       `json:"player_id"`
	Ruleset     string          `json:"ruleset"`
	Scenario    string          `json:"scenario,omitempty"`
	Seed        string          `json:"seed"`
	Ranked      bool            `json:"ranked"`
	TurnSeconds int             `json:"turn_seconds,omitempty"`
	Definition  json.RawMessage `json:"definition"` // a definitionPayload
}

// movePayload is the data of every later event.
type movePayload struct {
	AntType string `json:"ant_type,omitempty"`
	Place   string `json:"place,omitempty"`
	By      string `json:"by,omitempty"`
}

const byPlayer, byClock = "player", "clock"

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
	Turn  int `json:"turn"`
	Count int `json:"count"`
	Armor int `json:"armor"`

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

// encodeRecord returns the data of one of a game's events.
func encodeRecord(g *Game, r *record) []byte {
	if r.Type == domain.GameCreated {
		return mustMarshal(createdPayload{
			PlayerID: g.PlayerID, Ruleset: g.Ruleset, Scenario: g.ScenarioID, Seed: g.seed, Ranked: g.Ranked,
			TurnSeconds: g.TurnSeconds, Definition: encodeScenario(g.Scenario()),
		})
	}
	payload := movePayload{AntType: r.AntType, Place: r.Place}
	if r.byClock {
		payload.By = byClock
	} else if r.Type == domain.TurnAdvanced {
		payload.By = byPlayer
	}
	return mustMarshal(payload)
}

// builtinDefinitions spares most games the encoding and the checking of their
// definition, and lets them share one scenario in memory.
var builtinDefinitions = sync.OnceValue(func() map[*domain.Scenario][]byte {
	definitions := make(map[*domain.Scenario][]byte)
	for _, builtin := range domain.Builtins() {
		definitions[builtin.Scenario] = encodeDefinition(builtin.Scenario.Definition())
	}
	return definitions
})

func encodeScenario(scenario *domain.Scenario) []byte {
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
		Waves:        mapSlice(d.Waves, func(wave domain.Wave) wavePayload { return wavePayload(wave) }),
		StandardAnts: mapSlice(d.StandardAnts, encodeAnt),
		CustomAnts:   mapSlice(d.CustomAnts, encodeAnt),
	})
}

func decodeScenario(ruleset string, data []byte) (*domain.Scenario, error) {
	if ruleset != domain.Ruleset {
		return nil, fmt.Errorf("its ruleset is %s, which this release cannot play", domain.Quote(ruleset))
	}
	for scenario, definition := range builtinDefinitions() {
		if string(definition) == string(data) {
			return scenario, nil
		}
	}
	var p definitionPayload
	if err := json.Unmarshal(data, &p); err != nil {
		return nil, fmt.Errorf("its definition cannot be read: %w", err)
	}
	d := domain.Definition{
		Tunnels: p.Tunnels, Food: p.Food, MaxTurns: p.MaxTurns, AllowedAnts: p.AllowedAnts,
		Waves:        mapSlice(p.Waves, func(wave wavePayload) domain.Wave { return domain.Wave(wave) }),
		StandardAnts: mapSlice(p.StandardAnts, decodeAnt),
		CustomAnts:   mapSlice(p.CustomAnts, decodeAnt),
	}
	for _, standard := range domain.StandardAnts() {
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
	}
}

func decodeAnt(p antPayload) domain.AntType {
	return domain.AntType{
		ID: p.ID, Name: p.Name, Description: p.Description, FoodCost: p.FoodCost, Armor: p.Armor,
		Harvest: p.Harvest, Throw: (*domain.Throw)(p.Throw), Strike: p.Strike, Eat: (*domain.Eat)(p.Eat),
		Blast: p.Blast, Hidden: p.Hidden, Container: p.Container, Watersafe: p.Watersafe,
	}
}

// mustMarshal is for the payload types, which hold nothing that can fail to encode.
func mustMarshal(payload any) []byte {
	data, err := json.Marshal(payload)
	if err != nil {
		panic(err)
	}
	return data
}

func mapSlice[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
