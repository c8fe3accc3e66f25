package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/scenarios"
)

// Every poster is as wide as a colony of eight steps. Others are scaled to fit, so
// that the captions can be read whatever the colony's size.
const (
	posterWidth, margin       = 1150, 16
	headingHeight, waveHeight = 76, 64
	cardHeight                = 112
	slotsInRow, slotWidth     = 10, 112
)

// A poster is a colony under a heading, with the waves to come and any ants to choose from.
type poster struct {
	title, subtitle string
	status          string
	statusColor     string
	figures         string
	scenario        *domain.Scenario
	position        domain.Position
	ants            []domain.AntType
}

// Game draws a game's position. Its only texts from users are the player's name and the
// scenario's id and title, which the game's summary has too.
func Game(game *games.Game) []byte {
	p := poster{
		title: cmp.Or(game.ScenarioTitle, game.ScenarioID, "Custom game"), subtitle: "Played by " + game.Player,
		status: fmt.Sprintf("Turn %d of %d", game.Turn, game.MaxTurns), statusColor: honey,
		figures:  fmt.Sprintf("Food %d · Score %d", game.Food, game.Score),
		scenario: game.Scenario(), position: game.Position(),
	}
	ending := fmt.Sprintf(" at turn %d: %s", game.Turn, strings.ReplaceAll(string(game.EndReason), "_", " "))
	if game.Status != domain.Active {
		p.status, p.statusColor = "Lost"+ending, alarm
	}
	if game.Status == domain.Won {
		p.status, p.statusColor = "Won"+ending, leaf
	}
	return p.draw()
}

// Scenario draws a scenario's empty colony, its whole assault and its ants.
func Scenario(s scenarios.Scenario) []byte {
	definition := s.Scenario.Definition()
	p := poster{
		title: cmp.Or(s.Title, s.ID), subtitle: s.Scenario.Ruleset(),
		status: fmt.Sprint("Bees ", beesIn(definition.Waves)), statusColor: honey,
		figures:  fmt.Sprintf("Food %d · Turns %d", definition.Food, definition.MaxTurns),
		scenario: s.Scenario, position: domain.Position{Hive: definition.Waves}, ants: s.Scenario.AntTypes(),
	}
	if s.Author != "" {
		p.subtitle += " · by " + s.Author
	}
	for _, place := range s.Scenario.Places() {
		p.position.Places = append(p.position.Places, domain.Square{Place: place})
	}
	slices.SortStableFunc(p.position.Hive, func(a, b domain.Wave) int { return a.Turn - b.Turn })
	return p.draw()
}

func (p poster) draw() []byte {
	var c canvas
	c.printf(`<rect width="100%%" height="100%%" fill="%s"/>`, night)
	c.text(font{28, cream, "start"}, margin, 26, 680, p.title)
	c.text(font{18, muted, "start"}, margin, 56, 680, p.subtitle)
	c.text(font{22, p.statusColor, "end"}, posterWidth-margin, 26, posterWidth, p.status)
	c.text(font{18, muted, "end"}, posterWidth-margin, 56, posterWidth, p.figures)

	col := newColony(p.scenario, p.position)
	height := col.height * posterWidth / col.width
	c.printf(`<svg y="%d" width="%d" height="%d" viewBox="0 0 %d %d" preserveAspectRatio="none">`, headingHeight, posterWidth, height, col.width, col.height)
	c.colony(col)
	c.printf("</svg>")

	height += headingHeight
	if len(p.position.Hive) > 0 {
		c.waves(p.position.Hive, height+8)
		height += waveHeight + 8
	}
	for row := range slices.Chunk(p.ants, slotsInRow) {
		for i, ant := range row {
			c.card(ant, p.nameOf(ant), col.looks[ant.ID], margin+i*slotWidth, height)
		}
		height += cardHeight
	}
	return c.document(posterWidth, height, p.title+". "+p.subtitle, p.description())
}

// nameOf gives an ant's id if it has no name of its own.
func (p poster) nameOf(ant domain.AntType) string {
	if slices.ContainsFunc(p.ants, func(other domain.AntType) bool { return other.ID != ant.ID && strings.EqualFold(other.Name, ant.Name) }) {
		return ant.ID
	}
	return cmp.Or(ant.Name, ant.ID)
}

func (p poster) description() string {
	var ants, bees int
	for _, place := range p.position.Places {
		ants, bees = ants+len(place.Ants), bees+len(place.Bees)
	}
	return fmt.Sprintf("A colony in Ants Vs. SomeBees. %s. %s. Ants: %d. Bees in the tunnels: %d. Bees in the hive: %d.",
		p.status, p.figures, ants, bees, beesIn(p.position.Hive))
}

// waves draws one row of waves. If they do not all fit, its last slot counts the rest.
func (c *canvas) waves(waves []domain.Wave, top int) {
	for i, wave := range waves {
		left := margin + i*slotWidth
		c.box(left, top, slotWidth-6, waveHeight-8, 10, panel)
		if i == slotsInRow-1 && len(waves) > slotsInRow {
			c.text(font{16, muted, "middle"}, left+53, top+28, slotWidth, fmt.Sprint(beesIn(waves[i:]), " more"))
			return
		}
		c.text(font{14, muted, "start"}, left+8, top+14, slotWidth, fmt.Sprint("Turn ", wave.Turn))
		c.sprite(BeeLook(wave.BeeType), left+74, top+1, 28)
		c.text(font{14, cream, "start"}, left+8, top+40, slotWidth, fmt.Sprint("×", wave.Count))
		c.badge(left+79, top+41, 11, "armor", fmt.Sprint(wave.Armor))
	}
}

func (c *canvas) card(ant domain.AntType, name string, look Look, left, top int) {
	c.box(left, top, slotWidth-6, cardHeight-8, 12, "#f4e0b7")
	c.sprite(look, left+24, top+3, 58)
	c.text(font{12, ink, "middle"}, left+53, top+70, slotWidth-8, name)
	c.badge(left+28, top+90, 12, "food", fmt.Sprint(ant.FoodCost))
	c.badge(left+78, top+90, 12, "armor", fmt.Sprint(ant.Armor))
}
