package domain_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// Stored games carry these values. If one changes, they no longer load.
func TestChecksumsNeverChange(t *testing.T) {
	t.Parallel()
	custom := newScenario(t, domain.Definition{
		Tunnels: []string{"..~....", "......."}, Food: 300, MaxTurns: 40, CustomAnts: customAnts,
		Waves: []domain.Wave{{Turn: 2, Count: 2, Armor: 200}, {Turn: 0, Count: 6, Armor: 5}},
	})
	modernCustom := newScenario(t, domain.Definition{
		Ruleset: domain.ModernRuleset, Tunnels: []string{"..~....", "......."}, Food: 300, MaxTurns: 40, CustomAnts: modernCustomAnts,
		Waves: []domain.Wave{{Turn: 2, Count: 2, Armor: 200, BeeType: "boss"}, {Count: 6, Armor: 25, BeeType: "wasp"}},
	})
	for _, c := range []struct {
		name     string
		scenario *domain.Scenario
		seed     string
		moves    string
		want     uint64
	}{
		{"new", builtin(t, "default"), "42", "", 0x64d10a7fffc9e7f6},
		{"won", builtin(t, "default"), "42", "thrower 0_0, advance 8", 0xc16783a9fea66404},
		{"lost", builtin(t, "water-insane"), "0", "fire 1_2, advance 9", 0x0d403ca6fea7f035},
		{"resigned", builtin(t, "full"), "abeille é", "wall 2_7, advance 4, remove 2_7, resign", 0x5e8ded617b9b40fb},
		{"custom", custom, "42", "frost 0_3, slow 0_0, stun 1_0, stun 1_1, raft 0_2, scuba 0_2, hungry 0_5, bush 0_5, advance 3", 0x166bb1e9c832a8d0},
		{"modern", builtin(t, "modern.test"), "42", "", 0x3c4b8a6179165e18},
		{"modern and lost", builtin(t, "modern.extra-hard-water"), "0", "harvester 0_0, advance 13", 0xd6e0c0ae4ab2a7b0},
		{"modern and custom", modernCustom, "42", "laser 0_0, muse 0_1, mirror 0_5, scary 1_0, slow 1_1, stunner 1_2, queen 1_3, advance 3", 0x7287ecb1cb5b2494},
	} {
		l := log{c.scenario, c.seed, script(c.moves)}
		assert.Equal(t, c.want, play(t, l.start(), l.events).Checksum(), c.name)
		assert.Equal(t, c.want, documentedChecksum(t, l), c.name)
	}
}

func TestChecksumsFollowTheirDocumentation(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 100) {
		_, events := l.accepted()
		l.events = events[:len(events)*2/3]
		if game := play(t, l.start(), l.events); !hidesEffects(game.Position()) {
			require.Equal(t, documentedChecksum(t, l), game.Checksum())
		}
	}
}

// documentedChecksum follows the comment on Game.Checksum, from only what a
// player sees. It counts the draws from each stream to find its state.
func documentedChecksum(t *testing.T, l log) uint64 {
	t.Helper()
	var placed, moves, entered, laneDraws, targetDraws int
	definition, s := l.scenario.Definition(), newScreen(l.scenario)
	count := func(outcomes []domain.Outcome) {
		for _, o := range outcomes {
			switch {
			case o.Type == domain.AntAppeared:
				placed++
				moves++
			case o.Type == domain.AntLeft:
				moves++
			case o.Type == domain.BeeEntered:
				entered++
				laneDraws += min(1, len(definition.Tunnels)-1)
			case o.Type == domain.LeafThrown:
				targetDraws += min(1, len(s.bees[o.To])-1)
			case o.Type == domain.BeeDamaged && o.Cause == domain.Eaten:
				targetDraws += min(1, len(s.bees[o.Place])-1)
			}
			s.apply(o)
		}
	}
	game, outcomes := domain.RecordNewGame(l.scenario, l.seed)
	count(outcomes)
	for _, event := range l.events {
		outcomes, err := game.Record(event)
		require.NoError(t, err)
		count(outcomes)
	}
	state := func(purpose string, draws int) uint64 {
		return first8([]byte(purpose+":"+l.seed)) + uint64(draws)*0x9E3779B97F4A7C15
	}

	var d document
	p, digest, putInsects := game.Position(), documentedDigest(l.scenario), d.putClassicInsects
	if l.scenario.Ruleset() == domain.ModernRuleset {
		digest, putInsects = documentedModernDigest(l.scenario), d.putModernInsects
		d.put(domain.ModernRuleset)
	}
	d.Write(digest[:])
	d.put(p.Turn, p.Food, p.FoodSpent, moves, placed, entered, game.BeesVanquished(), string(p.EndReason))
	d.put(state("lanes", laneDraws), state("targets", targetDraws))
	for _, square := range append(p.Places, domain.Square{Bees: p.Queen}) {
		putInsects(square)
	}
	return first8(d.Bytes())
}

func (d *document) putClassicInsects(square domain.Square) {
	d.put(len(square.Ants))
	for _, ant := range square.Ants {
		d.put(ant.ID, ant.Type, ant.Armor, ant.Digesting)
	}
	d.put(len(square.Bees))
	for _, bee := range square.Bees {
		d.put(bee.ID, bee.Armor, len(bee.Effects))
		for _, effect := range bee.Effects {
			d.put(effect.Type == domain.Stun, effect.TurnsLeft)
		}
	}
}

func documentedDigest(scenario *domain.Scenario) [sha256.Size]byte {
	var d document
	definition := scenario.Definition()
	d.put(definition.Food, definition.MaxTurns, len(definition.Tunnels))
	for _, layout := range definition.Tunnels {
		d.put(layout)
	}
	d.put(len(definition.Waves))
	for _, wave := range wavesInOrder(scenario) {
		d.put(wave.Turn, wave.Count, wave.Armor)
	}
	d.put(len(scenario.AntTypes()))
	for _, a := range scenario.AntTypes() {
		d.put(a.ID, a.FoodCost, a.Armor, a.Harvest, a.Strike, a.Blast, a.Hidden, a.Container, a.Watersafe)
		if d.put(a.Throw != nil); a.Throw != nil {
			d.put(a.Throw.MinRange, a.Throw.MaxRange, a.Throw.Damage, string(a.Throw.Effect), a.Throw.EffectTurns)
		}
		if d.put(a.Eat != nil); a.Eat != nil {
			d.put(a.Eat.DigestTurns)
		}
	}
	return sha256.Sum256(d.Bytes())
}

func wavesInOrder(scenario *domain.Scenario) []domain.Wave {
	waves := scenario.Definition().Waves
	slices.SortStableFunc(waves, func(a, b domain.Wave) int { return a.Turn - b.Turn })
	return waves
}

func first8(data []byte) uint64 {
	digest := sha256.Sum256(data)
	return binary.BigEndian.Uint64(digest[:8])
}

type document struct{ bytes.Buffer }

func (d *document) put(values ...any) {
	for _, value := range values {
		switch value := value.(type) {
		case uint64:
			d.Write(binary.AppendUvarint(nil, value))
		case int:
			d.put(uint64(value))
		case bool:
			d.put(map[bool]int{false: 0, true: 1}[value])
		case string:
			d.put(len(value))
			d.WriteString(value)
		default:
			panic(value)
		}
	}
}
