package steps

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

// A grid draws one scenario's boards as numbers. It reuses what it returns.
type grid struct {
	layout  wire.GridLayout
	squares []int // for each place, its offset in a channel

	cells, mask []byte
}

func newGrid(scenario *domain.Scenario) *grid {
	g := new(grid)
	layout, places := &g.layout, scenario.Places()
	layout.Channels, layout.AntTypes = channelNames[:], wire.Map(scenario.AntTypes(), func(t domain.AntType) string { return t.ID })
	for _, place := range places {
		layout.Tunnels, layout.Length = place.Tunnel+1, max(layout.Length, place.Step+1)
	}
	g.squares = wire.Map(places, func(place domain.Place) int { return place.Tunnel*layout.Length + place.Step })
	layout.ActionCount = g.firstAction(g.area())
	g.cells, g.mask = make([]byte, len(channelNames)*g.area()), make([]byte, (layout.ActionCount+7)/8)
	return g
}

func (g *grid) area() int { return g.layout.Tunnels * g.layout.Length }

// firstAction returns where a square's actions begin: a placement for each type of
// ant, then the removal. Action 0 ends the turn.
func (g *grid) firstAction(square int) int { return 1 + square*(len(g.layout.AntTypes)+1) }

func (g *grid) draw(game *domain.Game) []byte {
	clear(g.cells)
	places := game.Position().Places
	for i := range places {
		place, square := &places[i], g.squares[i]
		if g.cells[square] = dry; place.Water {
			g.cells[square] = water
		}
		for layer, ant := range place.Ants {
			kind, armor := antType, antArmor
			if layer > 0 {
				kind, armor = innerType, innerArmor
			}
			g.add(kind, square, 1+slices.Index(g.layout.AntTypes, ant.Type))
			g.add(armor, square, ant.Armor)
			g.add(digesting, square, ant.Digesting)
			g.add(shots, square, ant.Shots)
			if ant.Doubled {
				g.add(doubled, square, 1)
			}
		}
		if len(place.Bees) > 0 {
			g.drawBees(square, game.SwarmAt(i), place.Bees)
		}
	}
	return g.cells
}

func (g *grid) drawBees(square int, swarm domain.Swarm, each []domain.Bee) {
	g.add(bees, square, swarm.Count)
	g.add(beeArmor, square, swarm.Armor)
	g.add(beeSting, square, swarm.Sting)
	for _, bee := range each {
		for _, e := range effectChannels {
			if slices.ContainsFunc(bee.Effects, func(effect domain.Effect) bool { return effect.Type == e.effect }) {
				g.add(e.channel, square, 1)
			}
		}
	}
}

func (g *grid) add(c channel, square, amount int) {
	cell := &g.cells[int(c)*g.area()+square]
	*cell = byte(min(int(*cell)+amount, math.MaxUint8))
}

func (g *grid) maskOf(game *domain.Game) []byte {
	clear(g.mask)
	allow := func(action int) { g.mask[action/8] |= 0x80 >> (action % 8) }
	if game.Status() == domain.Active {
		allow(0)
	}
	for place, square := range g.squares {
		antTypes, removal := game.LegalAt(place)
		for ; antTypes != 0; antTypes &= antTypes - 1 {
			allow(g.firstAction(square) + bits.TrailingZeros64(antTypes))
		}
		if removal {
			allow(g.firstAction(square) + len(g.layout.AntTypes))
		}
	}
	return g.mask
}
