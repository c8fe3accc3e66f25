package domain_test

import (
	"cmp"
	"crypto/sha256"

	"github.com/antsvsbees/ants/domain"
)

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
