package store

import (
	"cmp"

	"github.com/antsvsbees/ants/store/internal/gamelog"
)

// A game's labels are its player's name and its scenario's title. They can change
// without an event, so the query that reads or writes a game always fetches them too.

func (s *Summary) labels() gamelog.Labels {
	return gamelog.Labels{Player: s.Player, ScenarioTitle: s.ScenarioTitle}
}

func (s *Summary) setLabels(stored gamelog.Labels) {
	s.Player, s.ScenarioTitle = stored.Player, scenarioTitle(s.ScenarioID, stored.ScenarioTitle)
}

// withLabels returns the game with these labels. It copies a game that has others, since
// that may be shared.
func (g *Game) withLabels(stored gamelog.Labels) *Game {
	if g.Player == stored.Player && g.ScenarioTitle == scenarioTitle(g.ScenarioID, stored.ScenarioTitle) {
		return g
	}
	relabelled := *g
	relabelled.setLabels(stored)
	return &relabelled
}

// publishedID returns the id of the game's scenario, if that is a published one.
func (s *Summary) publishedID() string {
	if _, builtin := builtinsByID()[s.ScenarioID]; builtin {
		return ""
	}
	return s.ScenarioID
}

// publishedTitle is SQL for the title of the published scenario with an id. It is
// empty if there is none to show.
func publishedTitle(id string) string {
	return `coalesce((select title from scenarios where id = ` + id + ` and hidden_at is null), '')`
}

// scenarioTitle returns any scenario's title, given its publishedTitle.
func scenarioTitle(id, published string) string { return cmp.Or(builtinsByID()[id].Title, published) }
