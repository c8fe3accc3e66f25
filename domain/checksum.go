package domain

import (
	"crypto/sha256"
	"encoding/binary"
)

// Checksum returns a digest of the scenario and of the whole state, the chance
// to come included. Two games with the same checksum play out alike. It would
// let a player test guesses at a hidden seed, so keep it as secret as the seed.
//
// Checksums are stored with games, so the encoding is part of the ruleset and
// must not follow changes to this package's types. A number is an unsigned
// varint, a truth is the number 0 or 1, and a text or a list begins with its
// length. An end reason, an ant's type, a type's id and a throw's effect are
// texts, empty if there is none. The checksum is the first 8 bytes, big-endian,
// of the SHA-256 of:
//
//   - the scenario's digest, 32 bytes;
//   - turn, food, food spent, moves made, ants placed, bees entered, bees
//     vanquished, the end reason, and the states of the lanes and targets streams;
//   - for each place in board order and then the queen, the list of its ants
//     from the outer (id, type, armor, digesting) and the list of its bees in
//     order of arrival (id, armor, and the list of its effects from the newest:
//     whether it is a stun, turns left).
//
// The scenario's digest is the SHA-256 of its starting food, max turns, list of
// tunnel layouts, list of waves in order of entry (turn, count, armor) and list
// of allowed ants (id, cost, armor, harvest, strike, blast, hidden, container,
// watersafe, whether it throws, and if so min range, max range, damage, effect
// and effect turns, then whether it eats, and if so digest turns).
func (g *Game) Checksum() uint64 {
	e := append(make(encoding, 0, 512), g.scenario.digest[:]...)
	e = e.numbers(g.turn, g.food, g.foodSpent, g.moves, g.antsPlaced, g.beesEntered, g.beesVanquished).text(string(g.endReason))
	e = binary.AppendUvarint(binary.AppendUvarint(e, uint64(g.lanes)), uint64(g.targets))
	for place := range g.cells {
		e = g.encodeBees(g.encodeAnts(e, place), place)
	}
	digest := sha256.Sum256(e)
	return binary.BigEndian.Uint64(digest[:])
}

func (g *Game) encodeAnts(e encoding, place int) encoding {
	c := &g.cells[place]
	e = e.numbers(truth(c.outer.exists()) + truth(c.inner.exists()))
	for _, a := range [...]*ant{&c.outer, &c.inner} {
		if a.exists() {
			e = e.numbers(int(a.id)).text(g.typeOf(a).ID).numbers(int(a.armor), int(a.digesting))
		}
	}
	return e
}

func (g *Game) encodeBees(e encoding, place int) encoding {
	e = e.numbers(int(g.cells[place].beeCount))
	for id := range g.beesIn(place) {
		b := &g.bees[id]
		e = e.numbers(int(id), int(b.armor), int(b.effectCount))
		for effect := b.newestEffect; effect != 0; {
			n := g.effects.node(effect)
			e, effect = e.numbers(truth(n.stun), int(n.turnsLeft)), n.older
		}
	}
	return e
}

func (s *Scenario) computeDigest() [sha256.Size]byte {
	e := encoding{}.numbers(s.definition.Food, s.definition.MaxTurns, len(s.definition.Tunnels))
	for _, layout := range s.definition.Tunnels {
		e = e.text(layout)
	}
	e = e.numbers(len(s.waves))
	for _, wave := range s.waves {
		e = e.numbers(wave.Turn, wave.Count, wave.Armor)
	}
	e = e.numbers(len(s.antTypes))
	for _, t := range s.antTypes {
		e = e.text(t.ID).numbers(t.FoodCost, t.Armor, t.Harvest, t.Strike, t.Blast, truth(t.Hidden), truth(t.Container), truth(t.Watersafe))
		if e = e.numbers(truth(t.Throw != nil)); t.Throw != nil {
			e = e.numbers(t.Throw.MinRange, t.Throw.MaxRange, t.Throw.Damage).text(string(t.Throw.Effect)).numbers(t.Throw.EffectTurns)
		}
		if e = e.numbers(truth(t.Eat != nil)); t.Eat != nil {
			e = e.numbers(t.Eat.DigestTurns)
		}
	}
	return sha256.Sum256(e)
}

// PlaysLike reports whether two scenarios give the same games. The names and
// descriptions of their ants may differ.
func (s *Scenario) PlaysLike(other *Scenario) bool { return s.digest == other.digest }

type encoding []byte

func (e encoding) numbers(numbers ...int) encoding {
	for _, n := range numbers {
		e = binary.AppendUvarint(e, uint64(n))
	}
	return e
}

func (e encoding) text(text string) encoding { return append(e.numbers(len(text)), text...) }

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}
