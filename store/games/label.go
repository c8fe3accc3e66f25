package games

import (
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/scenarios"
)

// A game's labels are its player's name and its scenario's title. They can change
// without an event, so the query that reads or writes a game always fetches them too.

func (s *Summary) labels() gamelog.Labels {
	return gamelog.Labels{Player: s.Player, ScenarioTitle: s.ScenarioTitle}
}

func (s *Summary) setLabels(stored gamelog.Labels) {
	s.Player, s.ScenarioTitle = stored.Player, scenarios.Title(s.ScenarioID, stored.ScenarioTitle)
}

// withLabels returns the game with these labels. It copies a game that has others, since
// that may be shared.
func (g *Game) withLabels(stored gamelog.Labels) *Game {
	if g.Player == stored.Player && g.ScenarioTitle == scenarios.Title(g.ScenarioID, stored.ScenarioTitle) {
		return g
	}
	relabelled := *g
	relabelled.setLabels(stored)
	return &relabelled
}
