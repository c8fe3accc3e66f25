package domain

import (
	"encoding/binary"
	"slices"
)

// Clients keep saved games, so these values, and the order of the lists below, must
// never change.
const (
	saveFormat       = 1
	savedDigestBytes = 4 // enough to catch a mix-up, and Restore checks all the rest
	effectTypeBits   = 2
)

var (
	savedEndings = [...]EndReason{"", BeesVanquished, QueenReached, QueenSlain, OutOfTurns, Resigned}
	savedEffects = [...]EffectType{Slow, Stun, Scare}
)

// Save returns the whole state of the game, for [Restore] in this or any later
// release. It holds the chance to come, so keep it as secret as the seed.
//
// The format is compact, since a learning bot sends a saved game with every step. A
// number is an unsigned varint, and a list begins with its length. In order:
//
//   - the byte 1, the first 4 bytes of the scenario's digest, and the lanes and
//     targets generators in 8 bytes each, big-endian;
//   - the end reason (0 for none, then bees vanquished, queen reached, queen slain,
//     out of turns, resigned), turn, food, food spent, ants placed, ants removed and
//     waves entered;
//   - the list of ants in board order: place, twice its type's index plus 1 if it is
//     doubled, id, armor in sixteenths, digesting if it eats and shots if it
//     has a beam;
//   - the list of bees in board order and then order of arrival: place (the queen's
//     is last), id, armor in sixteenths, and the list of its effects from the
//     newest. An effect is 4 times its turns left plus 0 for a slow, 1 for a stun or
//     2 for a scare. A scare that is over stays, with no turns left.
func (g *Game) Save() []byte {
	const usualHead, usualInsect = 40, 5
	insects, bees := g.InsectCount(), g.beesEntered-g.beesVanquished
	e := append(make(encoding, 0, usualHead+usualInsect*insects), saveFormat)
	e = append(e, g.scenario.digest[:savedDigestBytes]...)
	e = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(e, uint64(g.lanes)), uint64(g.targets))
	e = e.numbers(slices.Index(savedEndings[:], g.endReason), g.turn, g.food, g.foodSpent, g.antsPlaced, g.moves-g.antsPlaced, g.wavesEntered)

	e = e.numbers(insects - bees)
	for place := range g.occupiedPlaces(&g.antSteps) {
		for _, a := range [...]*ant{&g.cells[place].outer, &g.cells[place].inner} {
			if a.exists() {
				e = g.saveAnt(e, place, a)
			}
		}
	}
	e = e.numbers(bees)
	for place := range g.cells {
		for id := range g.beesIn(place) {
			b := &g.bees[id]
			e = g.saveEffects(e.numbers(place, int(id), int(b.armor)), b)
		}
	}
	return e
}

func (g *Game) saveAnt(e encoding, place int, a *ant) encoding {
	t := g.typeOf(a)
	e = e.numbers(place, 2*int(a.kind)+zeroOrOne(a.doubled), int(a.id), int(a.armor))
	if t.Eat != nil {
		e = e.numbers(int(a.digesting))
	}
	if t.Beam > 0 {
		e = e.numbers(int(a.shots))
	}
	return e
}

func (g *Game) saveEffects(e encoding, b *bee) encoding {
	if g.scenario.rules.effectsStack {
		e = e.numbers(int(b.effectCount))
		for id := b.newestEffect; id != 0; id = g.effects.node(id).older {
			n := g.effects.node(id)
			e = append(e, packEffect(Effect{n.effectType(), int(n.turnsLeft)}))
		}
		return e
	}
	effects := b.timers.running()
	if b.wasScared && b.timers.scare == 0 {
		effects = append(effects, Effect{Type: Scare})
	}
	e = e.numbers(len(effects))
	for _, effect := range effects {
		e = append(e, packEffect(effect))
	}
	return e
}

func packEffect(effect Effect) byte {
	return byte(effect.TurnsLeft<<effectTypeBits | slices.Index(savedEffects[:], effect.Type))
}
