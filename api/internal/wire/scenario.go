package wire

import (
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store"
)

// Scenario is a colony, an assault and the ants to meet it with. It never changes.
type Scenario struct {
	// Absent for a game's inline definition.
	ID          string `json:"id,omitempty" example:"default"`
	Ruleset     string `json:"ruleset" example:"classic-1"`
	Title       string `json:"title,omitempty" example:"First Steps"`
	Description string `json:"description,omitempty" example:"Two bees in one tunnel."`
	// The name of the player who published it.
	Author     string            `json:"author,omitempty" example:"ada"`
	Definition replay.Definition `json:"definition"`
	// The ant types that may be placed, standard and custom.
	AntTypes []replay.AntType `json:"ant_types"`
	// The types that the ruleset's waves may have. classic-1 has none.
	BeeTypes []replay.BeeType `json:"bee_types,omitempty"`
}

// NewScenario converts a scenario.
func NewScenario(s store.Scenario) Scenario {
	return Scenario{
		ID: s.ID, Ruleset: s.Scenario.Ruleset(), Title: s.Title, Description: s.Description, Author: s.Author,
		Definition: replay.DefinitionOf(s.Scenario), AntTypes: replay.AntTypesOf(s.Scenario.AntTypes()),
		BeeTypes: replay.BeeTypesOf(s.Scenario.Rules().BeeTypes()),
	}
}
