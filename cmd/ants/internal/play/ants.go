package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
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
		s.out.Linef(style, "%-*s  %4d  %5d  %s", width, ant.ID, ant.FoodCost, ant.Armor, abilities(ant))
	}
	s.out.Linef(terminal.Plain, "You have %d food.", s.game.Food)
}

// abilities describes an ant by its traits, since a custom one may have no description.
func abilities(ant client.AntType) string {
	var traits []string
	add := func(has bool, format string, args ...any) {
		if has {
			traits = append(traits, fmt.Sprintf(format, args...))
		}
	}
	throw := valueOf(ant.Throw)
	add(valueOf(ant.Harvest) > 0, "gathers %d food a turn", valueOf(ant.Harvest))
	add(ant.Throw != nil, "throws for %d at range %d to %d", valueOf(throw.Damage), valueOf(throw.MinRange), valueOf(throw.MaxRange))
	add(throw.Effect != nil, "%d-turn %s", valueOf(throw.EffectTurns), valueOf(throw.Effect))
	add(valueOf(ant.Beam) > 0, "beam of %d through bees and ants ahead, fading with distance and use", valueOf(ant.Beam))
	add(valueOf(ant.Strike) > 0, "hits every bee in its place for %d", valueOf(ant.Strike))
	add(ant.Eat != nil, "eats a bee in its place; %d-turn rest", valueOf(ant.Eat).DigestTurns)
	add(valueOf(ant.Inspire), "doubles the ants behind it")
	add(valueOf(ant.Reflect), "passes its damage to every bee in its place")
	add(valueOf(ant.Blast) > 0, "dying, hits every bee in its place for %d", valueOf(ant.Blast))
	add(valueOf(ant.Vital), "you lose if it dies")
	add(valueOf(ant.Hidden), "bees fly past it")
	add(valueOf(ant.Container), "shelters another ant")
	add(valueOf(ant.Watersafe), "survives water")
	return cmp.Or(strings.Join(traits, "; "), "stands in the way")
}
