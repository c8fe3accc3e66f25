// Package grid shows a game to a learner as numbers, and numbers its actions.
package grid

import (
	"math"
	"math/bits"
	"slices"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
)

// A channel is one plane of a grid. Trained bots depend on their order and meaning,
// so more channels would need a view with a new name.
type channel int

const (
	ground channel = iota
	antType
	antArmor
	innerType
	innerArmor
	digesting
	doubled
	shots
	bees
	beeArmor
	beeSting
	slowed
	stunned
	scared
)

var channelNames = [...]string{
	ground: "ground", antType: "ant_type", antArmor: "ant_armor", innerType: "inner_type", innerArmor: "inner_armor",
	digesting: "digesting", doubled: "doubled", shots: "shots",
	bees: "bees", beeArmor: "bee_armor", beeSting: "bee_sting", slowed: "slowed", stunned: "stunned", scared: "scared",
}

var effectChannels = [...]struct {
	effect  domain.EffectType
	channel channel
}{{domain.Slow, slowed}, {domain.Stun, stunned}, {domain.Scare, scared}}

// The values of the ground channel. It is 0 beyond the end of a short tunnel.
const dry, water = 1, 2

// A Grid draws one scenario's games. It is not safe for concurrent use.
type Grid struct {
	Layout wire.GridLayout

	places      []domain.Place
	placeAt     []int                     // for each square, an index into places, or noPlace
	stepsBeyond [domain.MaxTunnels]uint32 // for each tunnel, a bit for each step past its end
	bare        []byte                    // the drawing of a board with no insects

	// Scratch space, so that drawing allocates nothing.
	ants []domain.Ant
	bees []domain.Bee
}

// noPlace is a square beyond the end of a short tunnel.
const noPlace = -1

// New returns the grid of a scenario.
func New(scenario *domain.Scenario) *Grid {
	g := &Grid{places: scenario.Places()}
	layout := &g.Layout
	layout.Channels, layout.AntTypes = channelNames[:], wire.Map(scenario.AntTypes(), func(t domain.AntType) string { return t.ID })
	for _, place := range g.places {
		layout.Tunnels, layout.Length = place.Tunnel+1, max(layout.Length, place.Step+1)
	}
	area := layout.Tunnels * layout.Length
	layout.ActionCount = 1 + area*g.actionsPerSquare()
	g.placeAt, g.bare = slices.Repeat([]int{noPlace}, area), make([]byte, len(channelNames)*area)
	for i, place := range g.places {
		square := place.Tunnel*layout.Length + place.Step
		g.stepsBeyond[place.Tunnel] = ^uint32(1) << place.Step
		if g.placeAt[square], g.bare[square] = i, dry; place.Water {
			g.bare[square] = water
		}
	}
	return g
}

// Sizes returns how many bytes [Grid.AppendCells] and [Grid.AppendMask] add.
func (g *Grid) Sizes() (cells, mask int) { return len(g.bare), (g.Layout.ActionCount + 7) / 8 }

// AppendCells adds a game's drawing to a buffer: a byte for each channel, tunnel and step.
func (g *Grid) AppendCells(buffer []byte, game *domain.Game) []byte {
	buffer = append(buffer, g.bare...)
	d := drawing{cells: buffer[len(buffer)-len(g.bare):], area: len(g.placeAt)}
	for tunnel := range g.Layout.Tunnels {
		first := tunnel * g.Layout.Length
		for steps := game.StepsWithAnts(tunnel); steps != 0; steps &= steps - 1 {
			g.drawAnts(d, first+bits.TrailingZeros32(steps), game)
		}
		for steps := game.StepsWithBees(tunnel); steps != 0; steps &= steps - 1 {
			g.drawBees(d, first+bits.TrailingZeros32(steps), game)
		}
	}
	return buffer
}

func (g *Grid) drawAnts(d drawing, square int, game *domain.Game) {
	place := g.placeAt[square]
	outer, inner, _ := game.AntsAt(place)
	d.add(antType, square, 1+outer)
	d.add(innerType, square, 1+inner)
	g.ants = game.AppendAnts(g.ants[:0], place)
	for layer := range g.ants {
		ant := &g.ants[layer]
		d.add([...]channel{antArmor, innerArmor}[layer], square, ant.Armor)
		d.add(digesting, square, ant.Digesting)
		d.add(shots, square, ant.Shots)
		if ant.Doubled {
			d.add(doubled, square, 1)
		}
	}
}

func (g *Grid) drawBees(d drawing, square int, game *domain.Game) {
	place := g.placeAt[square]
	swarm := game.SwarmAt(place)
	d.add(bees, square, swarm.Count)
	d.add(beeArmor, square, swarm.Armor)
	d.add(beeSting, square, swarm.Sting)
	g.bees = game.AppendBees(g.bees[:0], place)
	for i := range g.bees {
		for _, e := range effectChannels {
			if slices.ContainsFunc(g.bees[i].Effects, func(effect domain.Effect) bool { return effect.Type == e.effect }) {
				d.add(e.channel, square, 1)
			}
		}
	}
}

type drawing struct {
	cells []byte
	area  int // of one channel
}

func (d drawing) add(c channel, square, amount int) {
	cell := &d.cells[int(c)*d.area+square]
	*cell = byte(min(int(*cell)+amount, math.MaxUint8))
}
