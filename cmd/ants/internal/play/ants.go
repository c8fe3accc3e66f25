package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/api/client"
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
	throw := optional.Value(ant.Throw)
	add(optional.Value(ant.Harvest) > 0, "gathers %d food a turn", optional.Value(ant.Harvest))
	add(ant.Throw != nil, "throws for %d at range %d to %d", optional.Value(throw.Damage), optional.Value(throw.MinRange), optional.Value(throw.MaxRange))
	add(throw.Effect != nil, "%d-turn %s", optional.Value(throw.EffectTurns), optional.Value(throw.Effect))
	add(optional.Value(ant.Beam) > 0, "beam of %d through bees and ants ahead, fading with distance and use", optional.Value(ant.Beam))
	add(optional.Value(ant.Strike) > 0, "hits every bee in its place for %d", optional.Value(ant.Strike))
	add(ant.Eat != nil, "eats a bee in its place; %d-turn rest", optional.Value(ant.Eat).DigestTurns)
	add(optional.Value(ant.Inspire), "doubles the ants behind it")
	add(optional.Value(ant.Reflect), "passes its damage to every bee in its place")
	add(optional.Value(ant.Blast) > 0, "dying, hits every bee in its place for %d", optional.Value(ant.Blast))
	add(optional.Value(ant.Vital), "you lose if it dies")
	add(optional.Value(ant.Hidden), "bees fly past it")
	add(optional.Value(ant.Container), "shelters another ant")
	add(optional.Value(ant.Watersafe), "survives water")
	return cmp.Or(strings.Join(traits, "; "), "stands in the way")
}
