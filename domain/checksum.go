package domain

import (
	"crypto/sha256"
	"encoding/binary"
	"sync"
)

// Checksum returns a digest of the scenario and of the whole state, the chance
// to come included. Two games with the same checksum play out alike. It would
// let a player test guesses at a hidden seed, so keep it as secret as the seed.
//
// Checksums are stored with games, so the encoding is part of the ruleset and
// must not follow changes to this package's types. A number is an unsigned
// varint, a boolean is the number 0 or 1, and a text or a list begins with its
// length. An end reason, an ant's type, a type's id and a throw's effect are
// texts, empty if there is none. The checksum is the first 8 bytes, big-endian,
// of the SHA-256 of:
//
//   - in a modern game, the ruleset's name;
//   - the scenario's digest, 32 bytes;
//   - turn, food, food spent, moves made, ants placed, bees entered, bees
//     vanquished, the end reason, and the states of the lanes and targets generators;
//   - for each place in board order and then the queen, the list of its ants
//     from the outer and the list of its bees in order of arrival.
//
// # Classic
//
// An ant is its id, type, armor and digesting. A bee is its id, its armor and the
// list of its effects from the newest: whether it is a stun, turns left.
//
// The scenario's digest is the SHA-256 of its starting food, max turns, list of
// tunnel layouts, list of waves in order of entry (turn, count, armor) and list
// of allowed ants (id, cost, armor, harvest, strike, blast, hidden, container,
// watersafe, whether it throws, and if so min range, max range, damage, effect
// and effect turns, then whether it eats, and if so digest turns).
//
// # Modern
//
// An ant is its id, type, armor in sixteenths, digesting, shots and whether it is
// doubled. A bee is its id, its armor in sixteenths, the turns left of its stun,
// slow and scare, and whether it was ever scared. Its type follows from its id.
//
// The scenario's digest is the SHA-256 of the ruleset's name, the starting food,
// max turns, list of tunnel layouts, list of waves in order of entry (turn, count,
// armor, the bee type's id, sting and max hit) and list of allowed ants (id, cost,
// armor, list of traits). A trait is its name and the list of its figures. An ant
// lists only those that it has, in this order: harvest (amount), throw (min range,
// max range, damage), beam (strength), strike (damage), eat (digest turns),
// inspire, blast (damage), reflect, vital, hidden, container, watersafe, and last
// its throw's effect, such as slow (turns).
func (g *Game) Checksum() uint64 {
	buffer := encodings.Get().(*encoding)
	defer encodings.Put(buffer)
	*buffer = g.scenario.rules.format.state((*buffer)[:0], g)
	digest := sha256.Sum256(*buffer)
	return binary.BigEndian.Uint64(digest[:])
}

// encodings spares each checksum an allocation.
var encodings = sync.Pool{New: func() any { return new(encoding) }}

// A format is a ruleset's frozen way of writing scenarios and states as bytes, to be
// hashed. A state's bytes hold all that decides the rest of the game.
type format interface {
	scenario(*Scenario) encoding
	state(encoding, *Game) encoding
}

// encodeCounts writes the part of a state that is not on the board.
func (g *Game) encodeCounts(e encoding) encoding {
	e = append(e, g.scenario.digest[:]...)
	e = e.numbers(g.turn, g.food, g.foodSpent, g.moves, g.antsPlaced, g.beesEntered, g.beesVanquished).text(string(g.endReason))
	return binary.AppendUvarint(binary.AppendUvarint(e, uint64(g.lanes)), uint64(g.targets))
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

// colony writes the part of a scenario that is the same in every format.
func (e encoding) colony(d *Definition) encoding {
	e = e.numbers(d.Food, d.MaxTurns, len(d.Tunnels))
	for _, layout := range d.Tunnels {
		e = e.text(layout)
	}
	return e
}

func zeroOrOne(b bool) int {
	if b {
		return 1
	}
	return 0
}
