package domain_test

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

var timedEffects = []domain.EffectType{domain.Stun, domain.Slow, domain.Scare}

func (d *document) putModernInsects(square domain.Square) {
	d.put(len(square.Ants))
	for _, ant := range square.Ants {
		d.put(ant.ID, ant.Type, int(sixteenths(ant.Armor, ant.ArmorExact)), ant.Digesting, ant.Shots, ant.Doubled)
	}
	d.put(len(square.Bees))
	for _, bee := range square.Bees {
		turnsLeft := make(map[domain.EffectType]int)
		for _, effect := range bee.Effects {
			turnsLeft[effect.Type] = effect.TurnsLeft
		}
		d.put(bee.ID, int(sixteenths(bee.Armor, bee.ArmorExact)), turnsLeft[domain.Stun], turnsLeft[domain.Slow], turnsLeft[domain.Scare], bee.WasScared)
	}
}

func documentedModernDigest(scenario *domain.Scenario) [sha256.Size]byte {
	var d document
	definition := scenario.Definition()
	d.put(domain.ModernRuleset, definition.Food, definition.MaxTurns, len(definition.Tunnels))
	for _, layout := range definition.Tunnels {
		d.put(layout)
	}
	d.put(len(definition.Waves))
	stingAndCap := map[string][]any{"bee": {1, 0}, "wasp": {2, 0}, "boss": {2, 8}}
	for _, wave := range wavesInOrder(scenario) {
		d.put(wave.Turn, wave.Count, wave.Armor, wave.BeeType)
		d.put(stingAndCap[wave.BeeType]...)
	}
	d.put(len(scenario.AntTypes()))
	for _, a := range scenario.AntTypes() {
		var traits document
		count := 0
		add := func(has bool, name string, figures ...any) {
			if has {
				count++
				traits.put(name, len(figures))
				traits.put(figures...)
			}
		}
		throw, eat := cmp.Or(a.Throw, &domain.Throw{}), cmp.Or(a.Eat, &domain.Eat{})
		add(a.Harvest > 0, "harvest", a.Harvest)
		add(a.Throw != nil, "throw", throw.MinRange, throw.MaxRange, throw.Damage)
		add(a.Beam > 0, "beam", a.Beam)
		add(a.Strike > 0, "strike", a.Strike)
		add(a.Eat != nil, "eat", eat.DigestTurns)
		add(a.Inspire, "inspire")
		add(a.Blast > 0, "blast", a.Blast)
		add(a.Reflect, "reflect")
		add(a.Vital, "vital")
		add(a.Hidden, "hidden")
		add(a.Container, "container")
		add(a.Watersafe, "watersafe")
		add(throw.Effect != "", string(throw.Effect), throw.EffectTurns)
		d.put(a.ID, a.FoodCost, a.Armor, count)
		d.Write(traits.Bytes())
	}
	return sha256.Sum256(d.Bytes())
}

func TestAModernStateCanBeReadBack(t *testing.T) {
	t.Parallel()
	for seed := range 100 {
		l := randomGame(t, domain.ModernRuleset, seed)
		_, events := l.accepted()
		for _, cut := range []int{len(events) / 2, len(events)} {
			game := play(t, l.start(), events[:cut])
			position := readModernState(t, l.scenario, game.EncodedState())
			restored, err := domain.Resume(l.scenario, position, "")
			require.NoError(t, err, "seed %d", seed)
			require.Equal(t, game.Position(), restored.Position(), "seed %d", seed)
		}
	}
}

// readModernState follows the comment on Game.Checksum. It passes over what a
// position has no room for.
func readModernState(t *testing.T, scenario *domain.Scenario, state []byte) (p domain.Position) {
	t.Helper()
	in := bytes.NewBuffer(state)
	number := func() int {
		n, err := binary.ReadUvarint(in)
		require.NoError(t, err)
		return int(n)
	}
	text := func() string { return string(in.Next(number())) }
	armor := func() (int, domain.Sixteenths) { return readArmor(domain.Sixteenths(number()).String()) }

	require.Equal(t, domain.ModernRuleset, text())
	in.Next(sha256.Size)
	p.Turn, p.Food, p.FoodSpent = number(), number(), number()
	_, _, entered, _ := number(), number(), number(), number()
	p.EndReason = domain.EndReason(text())
	_, _ = number(), number()
	for p.Hive = wavesInOrder(scenario); entered > 0; p.Hive = p.Hive[1:] {
		entered -= p.Hive[0].Count
	}

	for _, place := range append(scenario.Places(), domain.Place{}) {
		square := domain.Square{Place: place}
		for range number() {
			ant := domain.Ant{ID: number(), Type: text()}
			ant.Armor, ant.ArmorExact = armor()
			ant.Digesting, ant.Shots, ant.Doubled = number(), number(), number() == 1
			square.Ants = append(square.Ants, ant)
		}
		for range number() {
			bee := domain.Bee{ID: number()}
			bee.Armor, bee.ArmorExact = armor()
			for _, effect := range timedEffects {
				if turns := number(); turns > 0 {
					bee.Effects = append(bee.Effects, domain.Effect{Type: effect, TurnsLeft: turns})
				}
			}
			bee.WasScared = number() == 1
			square.Bees = append(square.Bees, bee)
		}
		p.Places = append(p.Places, square)
	}
	require.Zero(t, in.Len())
	queen := len(p.Places) - 1
	p.Places, p.Queen = p.Places[:queen], p.Places[queen].Bees
	return p
}
