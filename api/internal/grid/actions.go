package grid

import (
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
	var mask bitWriter
	if mask.count = 1; game.Status() == domain.Active {
		mask.pending = 1
	}
	// Most places are empty, and all empty ones take the same ants, so the engine is asked about only one.
	whereEmpty, asked := uint64(0), false
	for tunnel := range g.Layout.Tunnels {
		occupied := game.StepsWithAnts(tunnel)
		for step := range g.Layout.Length {
			square, legal := tunnel*g.Layout.Length+step, whereEmpty
			if occupied&(1<<step) != 0 || g.placeAt[square] == noPlace {
				legal = g.legalAt(game, square)
			} else if !asked {
				legal = g.legalAt(game, square)
				whereEmpty, asked = legal, true
			}
			buffer = mask.write(buffer, legal, g.actionsPerSquare())
		}
	}
	return mask.write(buffer, 0, 7) // which fills the last byte, if one is begun
}

// A bitWriter packs sets of up to 56 bits into bytes.
type bitWriter struct {
	pending uint64 // the bits that do not yet fill a byte, with the first in the lowest
	count   int
}

func (w *bitWriter) write(buffer []byte, set uint64, width int) []byte {
	w.pending |= set << w.count
	for w.count += width; w.count >= 8; w.count -= 8 {
		buffer = append(buffer, bits.Reverse8(byte(w.pending)))
		w.pending >>= 8
	}
	return buffer
}
