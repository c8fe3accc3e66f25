package domain

import (
	"fmt"
	"strings"
)

// AntSummary says in one sentence what an ant of a type does under the rules. Its wording may change.
func (r *Rules) AntSummary(t AntType) string {
	var clauses []string
	add := func(has bool, format string, figures ...any) {
		if has {
			clauses = append(clauses, fmt.Sprintf(format, figures...))
		}
	}
	// What can hurt the player comes first, in case a screen cuts the sentence short.
	add(t.Vital, "must stay alive (or you lose)")
	add(t.Beam > 0, "burns your own ants and every bee from its place to the hive with a beam of %d damage that fades with distance and use", t.Beam)
	add(t.Harvest > 0, "gathers %d food each turn", t.Harvest)
	if t.Throw != nil {
		clauses = append(clauses, t.Throw.summary()...)
	}
	add(t.Strike > 0, "hits every bee in its place for %d damage each turn", t.Strike)
	if t.Eat != nil {
		clauses = append(clauses, "eats a bee in its place"+r.largestBite())
		add(t.Eat.DigestTurns > 0, "digests for %s after each meal", counted(t.Eat.DigestTurns, "turn"))
	}
	add(t.Inspire, "doubles the damage of the ants behind it")
	add(t.Reflect, "passes any damage that it takes to every bee in its place")
	add(t.Blast > 0, "blasts every bee in its place for %d damage on dying", t.Blast)
	add(t.Container, "shelters another ant")
	add(t.Hidden, "lets bees fly past without stinging it")
	add(t.Watersafe, "can stand in water")
	add(len(clauses) == 0, "blocks bees until they have stung through its armor")

	if last := len(clauses) - 1; last > 0 {
		return "It " + strings.Join(clauses[:last], ", ") + " and " + clauses[last] + "."
	}
	return "It " + clauses[0] + "."
}

// Summary says in one sentence what a bee of the type does. Its wording may change.
func (t BeeType) Summary() string {
	if t.MaxHit > 0 {
		return fmt.Sprintf("It stings for %d damage and takes at most %d from any one hit.", t.Sting, t.MaxHit)
	}
	return fmt.Sprintf("It stings for %d damage.", t.Sting)
}

// largestBite qualifies eating, if the rules have a bee that cannot be eaten whole.
func (r *Rules) largestBite() string {
	for _, bee := range r.bees {
		if bee.MaxHit > 0 {
			return fmt.Sprintf(" (or up to %d armor of a %s)", bee.MaxHit, bee.ID)
		}
	}
	return ""
}

func (t *Throw) summary() (clauses []string) {
	target := t.target()
	if t.Damage > 0 {
		clauses, target = []string{fmt.Sprintf("hits %s for %d damage each turn", target, t.Damage)}, "that bee"
	}
	switch turns := counted(t.EffectTurns, "turn"); {
	case t.Effect == Slow:
		return append(clauses, "slows "+target+" to half speed for "+turns)
	case t.Effect == Stun:
		return append(clauses, "stuns "+target+" for "+turns)
	case t.Effect == Scare:
		return append(clauses, "scares "+target+" into backing away for "+turns+" (no bee is scared twice)")
	case t.Damage == 0:
		return []string{"throws a harmless leaf at " + target}
	}
	return clauses
}

func (t *Throw) target() string {
	switch {
	case t.MaxRange == 0:
		return "a bee in its place"
	case t.MinRange == t.MaxRange:
		return "a bee exactly " + counted(t.MaxRange, "place") + " ahead"
	case t.MinRange == 0 && t.MaxRange >= anyRange:
		return "the nearest bee ahead"
	case t.MinRange == 0:
		return "the nearest bee up to " + counted(t.MaxRange, "place") + " ahead"
	case t.MaxRange >= anyRange:
		return fmt.Sprintf("the nearest bee %d or more places ahead", t.MinRange)
	default:
		return fmt.Sprintf("the nearest bee %d to %d places ahead", t.MinRange, t.MaxRange)
	}
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
