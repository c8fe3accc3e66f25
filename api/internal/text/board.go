// Package text renders games, leaderboards and standings for terminals and
// spreadsheets.
//
// Everything from users that reaches it is a name, an id or an entrant's key, none of
// which can hold a control character.
package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
)

const (
	minCellWidth   = 5
	shownWaves     = 16
	shownBeeGroups = 4 // kinds of bee in one place
	queenLabel     = "QUEEN "
	hiveLabel      = " HIVE"
)

// Board draws a game.
func Board(game *games.Game) []byte {
	position := game.Position()
	out := fmt.Appendf(nil, "Game %s: %s on %s\n", game.ID, game.Player, cmp.Or(game.ScenarioID, "a custom scenario"))
	out = fmt.Appendf(out, "Turn %d of %d   Food %d   Score %d   %s\n\n", game.Turn, game.MaxTurns, game.Food, game.Score, statusLine(&game.Summary, game.MovesBlocked()))

	tunnels, widths := layOut(position.Places)
	for number, tunnel := range tunnels {
		if number == 0 {
			out = appendWall(out, widths[:len(tunnel)])
		}
		out = appendTunnel(out, tunnel, widths)
		below := tunnels[min(number+1, len(tunnels)-1)]
		out = appendWall(out, widths[:max(len(tunnel), len(below))])
	}

	out = append(out, '\n')
	if len(position.Queen) > 0 {
		out = fmt.Appendf(out, "At the queen: %s\n", strings.Join(beeGroups(position.Queen), " "))
	}
	out = fmt.Appendf(out, "Hive: %s\n", hive(position.Hive))
	if game.Ruleset == domain.Ruleset {
		return append(out, classicKey...)
	}
	return append(out, modernKey...)
}

const classicKey = `Key: wall:4 ant and armor, (ant) sheltered, B3 bee and armor, * slowed or
stunned, z digesting, ~ water. Name a place by its numbers, such as 0_0.
`

const modernKey = `Key: wall:4 ant and armor, (ant) sheltered, ! doubled, ^5 shots fired,
z digesting, B3 bee and armor, Wasp:3 or Boss:9 likewise, * slowed or stunned,
> scared, ~ water. Name a place by its numbers, such as 0_0.
`

// armor returns the true armor, with any fraction.
func armor(roundedUp int, exact domain.Sixteenths) string {
	if exact != 0 {
		return exact.String()
	}
	return strconv.Itoa(roundedUp)
}

// beeLabel is short for a common bee, and has a capital so that no ant looks like it.
func beeLabel(beeType, armor string) string {
	if beeType == "" || beeType == "bee" {
		return "B" + armor
	}
	return strings.ToUpper(beeType[:1]) + beeType[1:] + ":" + armor
}

func statusLine(game *games.Summary, movesBlocked bool) string {
	switch {
	case game.EndReason != "":
		return strings.ToUpper(string(game.Status)) + ": " + strings.ReplaceAll(string(game.EndReason), "_", " ")
	case movesBlocked:
		return "The contest allows no more moves"
	case !game.TurnDeadline.IsZero():
		return "Next turn at " + wire.Timestamp(game.TurnDeadline)
	default:
		return "Your move"
	}
}

// A cell is the lines of one place.
type cell struct {
	insects []string
	label   string
	water   bool
}

// layOut returns the cells of each tunnel, and how wide each step must be.
func layOut(places []domain.Square) (tunnels [][]cell, widths []int) {
	for _, place := range places {
		c := cell{label: fmt.Sprintf("%d_%d", place.Tunnel, place.Step), water: place.Water}
		c.insects = slices.Concat(ants(place.Ants), beeGroups(place.Bees))
		if place.Step == 0 {
			tunnels = append(tunnels, nil)
		}
		tunnels[place.Tunnel] = append(tunnels[place.Tunnel], c)
		if place.Step == len(widths) {
			widths = append(widths, minCellWidth)
		}
		for _, line := range c.insects {
			widths[place.Step] = max(widths[place.Step], len(line))
		}
	}
	return tunnels, widths
}

func ants(ants []domain.Ant) (lines []string) {
	for i, ant := range ants {
		line := ant.Type
		if left := armor(ant.Armor, ant.ArmorExact); left != "1" {
			line += ":" + left
		}
		if ant.Doubled {
			line += "!"
		}
		if ant.Shots > 0 {
			line += fmt.Sprintf("^%d", ant.Shots)
		}
		if ant.Digesting > 0 {
			line += " z"
		}
		if i > 0 {
			line = "(" + line + ")"
		}
		lines = append(lines, line)
	}
	return lines
}

// beeGroups describes bees, counting together those that look alike.
func beeGroups(bees []domain.Bee) (lines []string) {
	counts, unshown := map[string]int{}, 0
	for _, bee := range bees {
		look := beeLook(bee)
		switch {
		case counts[look] > 0:
		case len(lines) < shownBeeGroups:
			lines = append(lines, look)
		default:
			unshown++
			continue
		}
		counts[look]++
	}
	for i, look := range lines {
		if counts[look] > 1 {
			lines[i] = fmt.Sprintf("%s x%d", look, counts[look])
		}
	}
	if unshown > 0 {
		lines = append(lines, fmt.Sprintf("+%d", unshown))
	}
	return lines
}

func beeLook(bee domain.Bee) string {
	look := beeLabel(bee.Type, armor(bee.Armor, bee.ArmorExact))
	if slices.ContainsFunc(bee.Effects, func(e domain.Effect) bool { return e.Type != domain.Scare }) {
		look += "*"
	}
	if slices.ContainsFunc(bee.Effects, func(e domain.Effect) bool { return e.Type == domain.Scare }) {
		look += ">"
	}
	return look
}

func appendWall(out []byte, widths []int) []byte {
	out = fmt.Appendf(out, "%*s+", len(queenLabel), "")
	for _, width := range widths {
		out = append(out, strings.Repeat("-", width)+"+"...)
	}
	return append(out, '\n')
}

func appendTunnel(out []byte, tunnel []cell, widths []int) []byte {
	height := 1
	for _, c := range tunnel {
		height = max(height, len(c.insects))
	}
	for row := range height + 1 {
		left, right := "", ""
		if row == 0 {
			left, right = queenLabel, hiveLabel
		}
		out = fmt.Appendf(out, "%*s|", len(queenLabel), left)
		for step, c := range tunnel {
			line, fill := "", " "
			if row == height {
				line = c.label
			} else if row < len(c.insects) {
				line = c.insects[row]
			}
			if c.water && row >= len(c.insects) {
				fill = "~"
			}
			out = append(out, line+strings.Repeat(fill, widths[step]-len(line))+"|"...)
		}
		out = append(out, right+"\n"...)
	}
	return out
}

func hive(waves []domain.Wave) string {
	if len(waves) == 0 {
		return "empty"
	}
	const wavesPerLine = 4
	out := fmt.Appendf(nil, "%d to come", wire.NewHive(waves).BeeCount)
	for i, wave := range waves[:min(len(waves), shownWaves)] {
		if i%wavesPerLine == 0 {
			out = append(out, '\n')
		}
		out = fmt.Appendf(out, "  turn %d: %s x%d", wave.Turn, beeLabel(wave.BeeType, strconv.Itoa(wave.Armor)), wave.Count)
	}
	if len(waves) > shownWaves {
		out = fmt.Appendf(out, "\n  and %d more waves, to turn %d", len(waves)-shownWaves, waves[len(waves)-1].Turn)
	}
	return string(out)
}
