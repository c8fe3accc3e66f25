package pinned_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

// This file makes up the pinned games, so editing it breaks the pins. It has its
// own dice and lists, and chooses moves without looking at the board, so that no
// change to Go, the engine or the bot can alter what is tried.

// An edition is what the games of one ruleset are made from.
type edition struct {
	ruleset                       string
	batches                       int
	builtinIDs, antIDs, customIDs []string
}

var (
	classic = edition{
		ruleset: "classic-1", batches: 12,
		builtinIDs: []string{"default", "full", "water", "full-water", "insane", "full-insane", "water-insane"},
		antIDs:     []string{"harvester", "thrower", "short", "long", "scuba", "slow", "stun", "fire", "wall", "ninja", "hungry", "bush"},
		customIDs:  []string{"tank", "queen", "laser", "bodyguard", "fireant", "frost"},
	}
	modern = edition{
		ruleset: "modern-1", batches: 3,
		builtinIDs: []string{"modern.test", "modern.easy-water", "modern.normal", "modern.hard-water", "modern.extra-hard"},
		antIDs: []string{
			"harvester", "thrower", "short", "long", "fire", "wall", "hungry", "protector", "tank", "scuba", "queen", "slow", "scary", "ninja", "laser",
		},
		customIDs: []string{"bush", "stun", "prism", "bodyguard", "fireant", "frost"},
	}
	classNames = []string{"HarvesterAnt", "ThrowerAnt", "ShortThrower", "Long Thrower", "ScubaAnt", " FIRE ", "BushAnt", "dragon"}
)

// dice is a linear congruential generator with Knuth's MMIX constants.
type dice uint64

func (d *dice) below(n int) int {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(uint64(*d>>33) % uint64(n))
}

func (d *dice) oneIn(n int) bool { return d.below(n) == 0 }

func (d *dice) oneOf(names []string) string { return names[d.below(len(names))] }

// figure is usually small, so that insects meet often, and now and then the limit.
func (d *dice) figure(most int) int {
	if d.oneIn(25) {
		return 1000
	}
	return 1 + d.below(most)
}

type object = map[string]any

// A table is a scenario, with what it takes to make up moves for it.
type table struct {
	dice
	edition
	scenarioID string
	scenario   *domain.Scenario
	seed       string
	ants       []string
	tunnels    int
	length     int
}

func newTable(t *testing.T, e edition, number int) *table {
	t.Helper()
	table := &table{dice: dice(number) * 0x9E3779B97F4A7C15, seed: "pinned-" + strconv.Itoa(number), edition: e, ants: e.antIDs}
	if number%4 == 0 {
		table.scenarioID, table.tunnels, table.length = table.oneOf(e.builtinIDs), 3, 8
		builtin, err := domain.FindBuiltin(table.scenarioID)
		require.NoError(t, err)
		table.scenario = builtin.Scenario
		return table
	}
	file, err := json.Marshal(table.definition())
	require.NoError(t, err)
	table.scenario, err = replay.ParseDefinition(file)
	require.NoError(t, err)
	return table
}

func (t *table) definition() object {
	maxTurns := 4 + t.below(30)
	t.tunnels, t.length = 1+t.below(3), 2+t.below(6)
	var tunnels []string
	for range t.tunnels {
		layout := make([]byte, t.length-t.below(2))
		for i := range layout {
			layout[i] = "....~"[t.below(5)]
		}
		tunnels = append(tunnels, string(layout))
	}
	var waves []object
	for range 1 + t.below(4) {
		waves = append(waves, object{"turn": t.below(min(maxTurns, 8)), "count": 1 + t.below(4), "armor": t.figure(7)})
	}
	definition := object{"tunnels": tunnels, "waves": waves, "max_turns": maxTurns}
	if !t.oneIn(10) {
		definition["food"] = 10 + t.below(90)
	}

	t.ants = nil
	custom := []object{}
	for _, id := range t.customIDs {
		if t.oneIn(2) {
			custom, t.ants = append(custom, t.antType(id)), append(t.ants, id, id)
		}
	}
	definition["custom_ants"] = custom
	restricted := t.oneIn(3)
	for _, id := range t.antIDs {
		if !restricted || id == "wall" || t.oneIn(2) {
			t.ants = append(t.ants, id)
		}
	}
	if restricted {
		definition["allowed_ants"] = t.ants
	}
	if t.ruleset == modern.ruleset {
		definition["ruleset"] = t.ruleset
		t.modernize(waves, custom)
	}
	return definition
}

func (t *table) modernize(waves, ants []object) {
	for _, wave := range waves {
		wave["bee_type"] = t.oneOf([]string{"bee", "wasp", "boss"})
	}
	for _, ant := range ants {
		ant["inspire"], ant["reflect"], ant["vital"] = t.oneIn(4), t.oneIn(3), t.oneIn(15)
		if t.oneIn(3) {
			ant["beam"] = t.figure(4)
		}
		if throw, throws := ant["throw"].(object); throws && t.oneIn(3) {
			throw["effect"], throw["effect_turns"] = "scare", 1+t.below(4)
		}
	}
}

func (t *table) antType(id string) object {
	ant := object{"id": id, "name": "<" + id + "> é", "food_cost": t.below(4), "armor": t.figure(5)}
	for _, trait := range []string{"harvest", "strike", "blast"} {
		if t.oneIn(3) {
			ant[trait] = t.figure(3)
		}
	}
	for _, trait := range []string{"hidden", "container", "watersafe"} {
		ant[trait] = t.oneIn(3)
	}
	if t.oneIn(4) {
		ant["eat"] = object{"digest_turns": t.below(4)}
	}
	if !t.oneIn(3) {
		throw := object{"min_range": t.below(3), "damage": t.below(3)}
		if t.oneIn(2) {
			throw["max_range"] = 2 + t.below(4)
		}
		if !t.oneIn(3) {
			throw["effect"], throw["effect_turns"] = t.oneOf([]string{"slow", "stun"}), 1+t.below(10)
		}
		ant["throw"] = throw
	}
	return ant
}

// event returns an event that may well be refused.
func (t *table) event() domain.Event {
	place := fmt.Sprintf("%d_%d", t.below(t.tunnels), t.below(t.length))
	switch {
	case t.oneIn(400):
		return domain.Event{Type: domain.GameResigned}
	case t.oneIn(4):
		return domain.Event{Type: domain.TurnAdvanced}
	case t.oneIn(12):
		return domain.Event{Type: domain.AntRemoved, Place: place}
	case t.oneIn(12): //nolint:gocritic // each case is a new roll
		return domain.Event{Type: domain.AntPlaced, AntType: t.oneOf(classNames), Place: place}
	default:
		return domain.Event{Type: domain.AntPlaced, AntType: t.oneOf(t.ants), Place: place}
	}
}
