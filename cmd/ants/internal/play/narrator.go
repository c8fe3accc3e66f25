package play

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain/optional"
)

// maxRemarks bounds what is said of one event, which can have thousands of outcomes.
const maxRemarks = 24

// A narrator puts events into words.
type narrator struct {
	out      terminal.Printer
	antTypes map[int]string // by ant id, since outcomes give only that
	beeTypes map[int]string // likewise; empty in a classic game
}

// A remark is something to say. Outcomes that give the same remark are counted
// together, and the count replaces the # in its plural.
type remark struct {
	style            terminal.Style
	singular, plural string
}

// newNarrator returns a narrator for the events that follow a position.
func newNarrator(out terminal.Printer, game *client.Game) narrator {
	n := narrator{out: out, antTypes: map[int]string{}, beeTypes: map[int]string{}}
	for _, place := range game.Places {
		for _, ant := range place.Ants {
			n.antTypes[ant.ID] = ant.Type
		}
		for _, bee := range place.Bees {
			n.beeTypes[bee.ID] = optional.Value(bee.Type)
		}
	}
	return n
}

func (n narrator) tell(event client.Event) {
	var remarks []remark
	counts := map[remark]int{}
	for _, outcome := range event.Outcomes {
		if r, count := n.describe(outcome); count > 0 {
			if counts[r] == 0 {
				remarks = append(remarks, r)
			}
			counts[r] += count
		}
	}
	indent := ""
	if event.Type == "turn_advanced" {
		indent = "  "
		if len(remarks) == 0 {
			n.out.Linef(terminal.Dim, "Turn %d passes quietly.", event.Turn)
			return
		}
		n.out.Linef(terminal.Bold, "Turn %d", event.Turn)
	}
	for _, r := range remarks[:min(len(remarks), maxRemarks)] {
		text := r.singular
		if counts[r] > 1 {
			text = strings.Replace(cmp.Or(r.plural, r.singular+", # times"), "#", strconv.Itoa(counts[r]), 1)
		}
		n.out.Linef(r.style, "%s%s", indent, sentence(text))
	}
	if untold := len(remarks) - maxRemarks; untold > 0 {
		n.out.Linef(terminal.Dim, "%sAnd %d more.", indent, untold)
	}
}

// describe returns an outcome's remark and what it adds to the count, which is 0
// for one that is not worth telling or is of an unknown type.
func (n narrator) describe(o client.Outcome) (remark, int) {
	switch o.Type {
	case "ant_appeared":
		n.antTypes[optional.Value(o.Ant)] = optional.Value(o.AntType)
	case "bee_entered":
		n.beeTypes[optional.Value(o.Bee)] = optional.Value(o.BeeType)
	}
	bee := cmp.Or(n.beeTypes[optional.Value(o.Bee)], "bee")
	place, cause := shortName(o.Place), optional.Value(o.Cause)
	ant := "the " + cmp.Or(n.antTypes[optional.Value(o.Ant)], "unknown") + " ant"
	antThere := ant + " at " + place
	bees := func(style terminal.Style, oneDoes, manyDo, rest string) (remark, int) {
		return remark{style, "a " + bee + " " + oneDoes + " " + rest, "# " + plural(bee) + " " + manyDo + " " + rest}, 1
	}
	switch {
	case o.Type == "ant_appeared":
		return remark{singular: "you place " + antThere}, 1
	case o.Type == "ant_left":
		return remark{singular: "you remove " + antThere}, 1
	case o.Type == "ant_stung":
		return bees(terminal.Plain, "stings", "sting", antThere)
	case o.Type == "ant_damaged" && cause == "beamed":
		return remark{style: terminal.Red, singular: "a beam burns " + antThere}, 1
	case o.Type == "ant_doubled":
		return remark{style: terminal.Green, singular: antThere + " now does double damage"}, 1
	case o.Type == "beam_fired":
		return remark{singular: antThere + " fires its beam"}, 1
	case o.Type == "ant_died" && cause == "drowned":
		return remark{style: terminal.Red, singular: antThere + " drowns"}, 1
	case o.Type == "ant_died":
		return remark{style: terminal.Red, singular: antThere + " dies"}, 1
	case o.Type == "food_changed" && cause == "harvested":
		return remark{singular: "you gather 1 food", plural: "you gather # food"}, optional.Value(o.Amount)
	case o.Type == "leaf_thrown":
		leaf := "a leaf"
		if o.Effect != nil {
			leaf = "a " + *o.Effect + " leaf"
		}
		return remark{singular: fmt.Sprintf("%s at %s throws %s at a %s at %s", ant, shortName(o.From), leaf, bee, shortName(o.To))}, 1
	case o.Type == "bee_entered":
		return bees(terminal.Yellow, "enters", "enter", "at "+place)
	case o.Type == "bee_moved" && optional.Value(o.To) == "queen":
		return bees(terminal.Red, "reaches", "reach", "the queen")
	case o.Type == "bee_moved" && step(o.To) > step(o.From):
		return bees(terminal.Plain, "backs", "back", "away to "+shortName(o.To))
	case o.Type == "bee_moved":
		return bees(terminal.Plain, "flies", "fly", "to "+shortName(o.To))
	case o.Type == "bee_held":
		return bees(terminal.Plain, "is", "are", "held at "+place+" by a "+optional.Value(o.Effect))
	case o.Type == "bee_damaged" && cause == "beamed":
		return bees(terminal.Plain, "is", "are", "burned at "+place)
	case o.Type == "bee_damaged" && cause == "reflected":
		return bees(terminal.Plain, "is", "are", "hurt back by "+antThere)
	case o.Type == "bee_damaged" && cause == "eaten" && optional.Value(o.Armor) > 0:
		return bees(terminal.Plain, "is", "are", "bitten by "+antThere)
	case o.Type == "bee_damaged" && cause != "thrown": // the leaf has been told of
		return bees(terminal.Plain, "is", "are", cause+" by "+antThere)
	case o.Type == "bee_died" && cause != "eaten":
		return bees(terminal.Green, "dies", "die", "at "+place)
	}
	return remark{}, 0
}

// shortName spells a place as the board labels it: 0_3 for tunnel_0_3.
func shortName(place *string) string {
	_, short, _ := strings.Cut(optional.Value(place), "_")
	return short
}

// step returns the last number in a place's name.
func step(place *string) int {
	_, digits, _ := strings.Cut(shortName(place), "_")
	number, _ := strconv.Atoi(digits)
	return number
}

func plural(noun string) string {
	if strings.HasSuffix(noun, "s") {
		return noun + "es"
	}
	return noun + "s"
}

// sentence adds a capital and a full stop.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
