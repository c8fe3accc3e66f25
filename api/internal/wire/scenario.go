package wire

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/scenarios"
)

// Scenario is a colony, an assault and the ants to meet it with. Its definition never changes.
type Scenario struct {
	// Absent for a game's inline definition.
	ID          string `json:"id,omitempty" example:"default"`
	Ruleset     string `json:"ruleset" example:"classic-1"`
	Title       string `json:"title,omitempty" example:"First Steps"`
	Description string `json:"description,omitempty" example:"Two bees in one tunnel."`
	// The name of the player who published it.
	Author string `json:"author,omitempty" example:"ada"`
	// When it was published. Absent for a built-in one.
	CreatedAt string `json:"created_at,omitempty" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	// For a published one, whether lists show it. It works by id either way.
	Listed *bool `json:"listed,omitempty" example:"true"`
	// How many players are on its all-time leaderboard.
	PlayerCount int               `json:"player_count" example:"12"`
	Definition  replay.Definition `json:"definition"`
	// The ant types that may be placed, standard and custom.
	AntTypes []replay.AntType `json:"ant_types"`
	// The types that the ruleset's waves may have. classic-1 has none.
	BeeTypes []replay.BeeType `json:"bee_types,omitempty"`
}

// ScenarioPatch changes how a published scenario is presented. What it leaves out stays as it is.
type ScenarioPatch struct {
	Title       *string `json:"title,omitempty" maxLength:"100" example:"The Frost Gate"`
	Description *string `json:"description,omitempty" maxLength:"2000" example:"Hold two tunnels with cold leaves."`
	// false keeps it out of lists. It still works by id.
	Listed *bool `json:"listed,omitempty" example:"true"`
}

// NewScenario converts a scenario.
func NewScenario(s scenarios.Scenario) Scenario {
	scenario := NewUnnamedScenario(s.Scenario)
	scenario.ID, scenario.Title, scenario.Description, scenario.Author = s.ID, s.Title, s.Description, s.Author
	if !s.CreatedAt.IsZero() {
		scenario.CreatedAt, scenario.Listed = Timestamp(s.CreatedAt), new(!s.Unlisted)
	}
	return scenario
}

// NewUnnamedScenario converts what a definition alone says.
func NewUnnamedScenario(s *domain.Scenario) Scenario {
	return Scenario{
		Ruleset: s.Ruleset(), Definition: replay.DefinitionOf(s),
		AntTypes: replay.AntTypesOf(s.AntTypes()), BeeTypes: replay.BeeTypesOf(s.Rules().BeeTypes()),
	}
}
