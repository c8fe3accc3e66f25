package play

import (
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain/optional"
)

// listAnts lists the ant types, dimming those that cost too much just now.
func (s *session) listAnts() {
	width := len("ant")
	for _, ant := range s.scenario.AntTypes {
		width = max(width, len(ant.ID))
	}
	s.out.Linef(terminal.Bold, "%-*s  cost  armor", width, "ant")
	for _, ant := range s.scenario.AntTypes {
		style := terminal.Plain
		if ant.FoodCost > s.game.Food {
			style = terminal.Dim
		}
		s.out.Linef(style, "%-*s  %4d  %5d  %s", width, ant.ID, ant.FoodCost, ant.Armor, optional.Value(ant.Summary))
	}
	s.out.Linef(terminal.Plain, "You have %d food.", s.game.Food)
}
