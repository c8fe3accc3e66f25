package grid

import (
	"encoding/binary"
	"math/bits"

	"github.com/antsvsbees/ants/domain"
)

// EndTurn is the first action. Each square's follow: a placement for each type of ant, then the removal.
const EndTurn = 0

func (g *Grid) actionsPerSquare() int { return len(g.Layout.AntTypes) + 1 }

// Act takes an action, which must be below the layout's count. An illegal one ends the
// turn, so that a learner which ignores the mask still finishes its games.
func (g *Grid) Act(game *domain.Game, action int) {
	square, kind := (action-1)/g.actionsPerSquare(), (action-1)%g.actionsPerSquare()
	// None of these is refused, unless the game is over. It then stays as it is.
	switch {
	case action == EndTurn || g.legalAt(game, square)&(1<<kind) == 0:
		_ = game.Advance()
	case kind == len(g.Layout.AntTypes):
		_ = game.Remove(g.places[g.placeAt[square]].Name)
	default:
		_ = game.Place(g.Layout.AntTypes[kind], g.places[g.placeAt[square]].Name)
	}
}

// legalAt returns a square's legal actions as a set, with its first in the lowest bit.
func (g *Grid) legalAt(game *domain.Game, square int) uint64 {
	if g.placeAt[square] == noPlace {
		return 0
	}
	legal, removal := game.LegalAt(g.placeAt[square])
	if removal {
		legal |= 1 << len(g.Layout.AntTypes)
	}
	return legal
}

// AppendMask adds a bit for each action to a buffer, from each byte's highest. It is set if the action is legal.
func (g *Grid) AppendMask(buffer []byte, game *domain.Game) []byte {
	mask := bitWriter{count: 1}
	if game.Status() == domain.Active {
		mask.pending = 1 << EndTurn
	}
	// Most places are empty, and all empty ones take the same ants, so the engine is asked about only one.
	whereEmpty, asked := uint64(0), false
	length, width := g.Layout.Length, g.actionsPerSquare()
	for tunnel := range g.Layout.Tunnels {
		unusual := game.StepsWithAnts(tunnel) | g.stepsBeyond[tunnel]
		for step := range length {
			legal := whereEmpty
			if unusual>>step&1 != 0 {
				legal = g.legalAt(game, tunnel*length+step)
			} else if !asked {
				legal = g.legalAt(game, tunnel*length+step)
				whereEmpty, asked = legal, true
			}
			buffer = mask.write(buffer, legal, width)
		}
	}
	return mask.flush(buffer)
}

// A bitWriter packs sets of up to 32 bits into bytes.
type bitWriter struct {
	pending uint64 // the bits that are not yet written, with the first in the lowest
	count   int
}

func (w *bitWriter) write(buffer []byte, set uint64, width int) []byte {
	w.pending |= set << w.count
	if w.count += width; w.count >= 32 {
		buffer = binary.BigEndian.AppendUint32(buffer, bits.Reverse32(uint32(w.pending)))
		w.pending, w.count = w.pending>>32, w.count-32
	}
	return buffer
}

func (w *bitWriter) flush(buffer []byte) []byte {
	for ; w.count > 0; w.count -= 8 {
		buffer = append(buffer, bits.Reverse8(byte(w.pending)))
		w.pending >>= 8
	}
	return buffer
}
