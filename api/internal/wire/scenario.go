package wire

import (
	"cmp"

	"github.com/antsvsbees/ants/api/internal/picture"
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

// NewScenario converts a scenario. The site is the address of the server that has its
// pictures, or "" if there is none.
func NewScenario(site string, s scenarios.Scenario) Scenario {
	rules := s.Scenario.Rules()
	scenario := Scenario{
		ID: s.ID, Ruleset: rules.Name(), Title: s.Title, Description: s.Description, Author: s.Author,
		Definition: replay.DefinitionOf(s.Scenario), AntTypes: NewAntTypes(site, rules, s.Scenario.AntTypes()),
	}
	for _, t := range rules.BeeTypes() {
		scenario.BeeTypes = append(scenario.BeeTypes, replay.BeeType{
			ID: t.ID, Name: t.Name, Description: t.Description, Sting: t.Sting, MaxHit: t.MaxHit,
			Summary: t.Summary(), ImageURL: picture.BeeLook(t.ID).URL(site),
		})
	}
	if !s.CreatedAt.IsZero() {
		scenario.CreatedAt, scenario.Listed = Timestamp(s.CreatedAt), new(!s.Unlisted)
	}
	return scenario
}

// NewAntTypes converts ant types, and adds what a client needs to show them.
func NewAntTypes(site string, rules *domain.Rules, types []domain.AntType) []replay.AntType {
	shown := replay.AntTypesOf(types)
	for i, t := range types {
		shown[i].Name, shown[i].Summary, shown[i].ImageURL = cmp.Or(t.Name, t.ID), rules.AntSummary(t), picture.AntLook(rules, t).URL(site)
	}
	return shown
}
