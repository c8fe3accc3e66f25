package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/antsvsbees/ants/domain"
)

// The colony in cross-section, from the left and from the top.
const (
	chamberWidth, passageWidth, airWidth = 170, 20, 160
	skyHeight, turfHeight, bedrockHeight = 84, 36, 30

	placeSize, tunnelHeight = 100, 106
	// A smaller colony is padded, to leave room for the captions and the queen.
	leastSteps, leastDepth = 6, 170
)

// A colony is a position, laid out.
type colony struct {
	domain.Position
	looks map[string]Look // of its ant types

	width, height int
	depth         int // of the queen's chamber
	firstTunnel   int // its top
}

func newColony(scenario *domain.Scenario, position domain.Position) colony {
	steps, tunnels := leastSteps, 0
	for _, place := range position.Places {
		steps, tunnels = max(steps, place.Step+1), place.Tunnel+1
	}
	looks := make(map[string]Look)
	for _, t := range scenario.AntTypes() {
		looks[t.ID] = AntLook(scenario.Rules(), t)
	}
	depth := max(leastDepth, tunnels*tunnelHeight)
	return colony{
		Position: position, looks: looks, depth: depth, firstTunnel: skyHeight + turfHeight + (depth-tunnels*tunnelHeight)/2,
		width: chamberWidth + steps*placeSize + passageWidth + airWidth, height: skyHeight + turfHeight + depth + bedrockHeight,
	}
}

func (col colony) cornerOf(place domain.Square) (left, top int) {
	return chamberWidth + place.Step*placeSize, col.firstTunnel + place.Tunnel*tunnelHeight
}

func (c *canvas) colony(col colony) {
	c.landscape(col)
	c.chamber(col)
	for i, place := range col.Places {
		left, top := col.cornerOf(place)
		if isLast := i == len(col.Places)-1 || col.Places[i+1].Step == 0; isLast { // a passage leads on to the open air
			length := col.width - airWidth - left - placeSize
			c.box(left+placeSize, top+11, length, 87, 0, "#2a170c")
			c.box(left+placeSize, top+15, length, 79, 0, "#c8975c")
			c.box(left+placeSize, top+85, length, 10, 0, "#8f5f32")
		}
		c.scenery("tunnel", left, top, placeSize+1, placeSize) // the overlap hides the seam
	}
	for _, place := range col.Places {
		left, top := col.cornerOf(place)
		c.printf(`<g transform="translate(%d %d)">`, left, top)
		c.place(place, col.looks)
		c.printf("</g>")
	}
}

// landscape draws what is behind the tunnels, and the hive on its tree.
func (c *canvas) landscape(col colony) {
	ground := col.width - airWidth
	c.printf(`<linearGradient id="sky" x2="0" y2=".7"><stop stop-color="#6fc3f0"/><stop offset="1" stop-color="#d9f1f7"/></linearGradient>` +
		`<linearGradient id="earth" x2="0" y2="1"><stop stop-color="#7a4c27"/><stop offset="1" stop-color="#4a2b14"/></linearGradient>`)
	c.box(0, 0, col.width, col.height, 0, "url(#sky)")
	c.tiles("clouds", 0, 700, 90, col.width, 90)
	c.scenery("meadow", ground, col.height*3/5, airWidth, col.height-col.height*3/5)
	c.box(0, skyHeight, ground, col.height-skyHeight, 0, "url(#earth)")
	c.tiles("soil", skyHeight, 480, 320, ground, col.height-skyHeight)
	c.tiles("turf", skyHeight-60, 520, 130, ground, 130)
	c.box(col.width-24, 0, 24, col.height, 0, "#7a4a26") // the trunk, which may be taller than its drawing
	c.scenery("tree", ground, 0, airWidth, min(col.height, 700))
	c.icon("hive", ground, 102, 130)
	c.badge(ground+65, 240, 22, "", fmt.Sprint(beesIn(col.Hive)))
}

// tiles repeats a drawing over a band at the left edge. A pattern would blur when it is enlarged.
func (c *canvas) tiles(id string, top, tileWidth, tileHeight, width, height int) {
	c.printf(`<svg y="%d" width="%d" height="%d">`, top, width, height)
	for y := 0; y < height; y += tileHeight {
		for x := 0; x < width; x += tileWidth {
			c.scenery(id, x, y, tileWidth, tileHeight)
		}
	}
	c.printf("</svg>")
}

// chamber draws the queen between a banner and a dais that fill any depth, and the bees that have reached her.
func (c *canvas) chamber(col colony) {
	const left, width = 14, chamberWidth - 12
	top, bottom := skyHeight+turfHeight, skyHeight+turfHeight+col.depth
	seat := top + col.depth/2 + 66
	c.printf(`<radialGradient id="glow" r=".7"><stop stop-color="#ffe9b0"/><stop offset="1" stop-color="#c98f48"/></radialGradient>`+
		`<path d="M%d %dV%da79 60 0 0 1 %d 0V%[2]dz" fill="url(#glow)" stroke="#2a170c" stroke-width="4"/>`, left, bottom, top+60, width)
	if length := seat - top - 165; length > 30 {
		c.printf(`<path d="M67 %dh52v%dl-26 18-26-18z" fill="#b3264a" stroke="#ffd24a" stroke-width="4"/>`, top+8, length)
	}
	for step := seat; step < bottom-2; step += 19 {
		c.box(left+2, step, width-4, min(19, bottom-2-step), 0, "#a37a48")
		c.box(left+2, step, width-4, min(4, bottom-2-step), 0, "#d9b987")
	}
	c.box(68, seat, 50, bottom-2-seat, 0, "#b3264ad9")
	c.icon("queen", 27, seat-120, 130)
	c.printf(`<g transform="translate(85 %d)">`, seat-110)
	c.swarm(col.Queen)
	c.printf("</g>")
}

// A spot is the square that an insect is drawn in.
type spot struct{ x, y, size int }

// place draws what is in one place, whose corner is the origin.
func (c *canvas) place(place domain.Square, looks map[string]Look) {
	spots := []spot{{7, 7, 86}}
	if len(place.Ants) > 1 {
		spots = []spot{{19, 21, 74}, {2, 0, 72}} // the outer ant stands in front
	}
	shift := -9 * min(1, len(place.Bees))
	for i, ant := range slices.Backward(place.Ants) {
		c.sprite(looks[ant.Type], spots[i].x+shift, spots[i].y, spots[i].size)
	}
	if place.Water {
		c.printf(`<g opacity=".85">`)
		c.scenery("waves", 0, 66, placeSize, 31)
		c.printf("</g>")
	}
	for i, ant := range place.Ants {
		if armor := armorOf(ant.Armor, ant.ArmorExact); armor != 1 {
			c.badge(26, 90-80*i, 14, "armor", figure(armor))
		}
		if ant.Doubled {
			c.badge(16, 70-40*i, 13, "", "×2")
		}
		if ant.Digesting > 0 {
			c.badge(72, 28-18*i, 13, "hourglass", fmt.Sprint(ant.Digesting))
		}
	}
	if len(place.Ants) > 0 {
		c.printf(`<g transform="translate(40) scale(.75)">`)
		defer c.printf("</g>")
	}
	c.swarm(place.Bees)
}

// swarm draws up to three bees, the toughest in front, and says what is true of them all. So a
// thousand bees make no larger a picture than three.
func (c *canvas) swarm(bees []domain.Bee) {
	if len(bees) == 0 {
		return
	}
	armor := func(bee domain.Bee) float64 { return armorOf(bee.Armor, bee.ArmorExact) }
	bees = slices.SortedStableFunc(slices.Values(bees), func(a, b domain.Bee) int { return cmp.Compare(armor(b), armor(a)) })
	formation := [][]spot{{{14, 10, 72}}, {{8, 28, 58}, {36, 2, 58}}, {{4, 22, 56}, {44, 36, 50}, {40, 0, 50}}}[min(len(bees), 3)-1]
	for i, at := range slices.Backward(formation) {
		c.sprite(BeeLook(bees[i].Type), at.x, at.y, at.size)
	}

	armors := figure(armor(bees[0]))
	if weakest := figure(armor(bees[len(bees)-1])); weakest != armors {
		armors = weakest + "–" + armors
	}
	c.badge(50, 90, 14, "armor", armors)
	if len(bees) > 1 {
		c.badge(74, 70, 14, "", fmt.Sprint("×", len(bees)))
	}
	var effects []domain.EffectType
	for _, bee := range bees {
		for _, effect := range bee.Effects {
			if !slices.Contains(effects, effect.Type) {
				c.icon("effect-"+string(effect.Type), 4+18*len(effects), 2, 24)
				effects = append(effects, effect.Type)
			}
		}
	}
}

func armorOf(roundedUp int, exact domain.Sixteenths) float64 {
	return cmp.Or(exact.Float64(), float64(roundedUp))
}

// figure keeps two decimals, which tell sixteenths apart.
func figure(armor float64) string { return fmt.Sprint(math.Round(armor*100) / 100) }

func beesIn(waves []domain.Wave) (bees int) {
	for _, wave := range waves {
		bees += wave.Count
	}
	return bees
}
