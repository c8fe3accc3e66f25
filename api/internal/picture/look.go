package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/domain"
)

// Path is where a server has the picture of each [Look].
const Path = "/assets/insects/"

// Hues is how many a custom ant may have, in degrees.
const Hues = 360

const mostLayers = 4

// A Look is how an insect is drawn. Its address spells it out, so a server can draw an ant
// that it has never stored, and the web game can stack the same layers from its sprite sheets.
type Look struct {
	Layers []string // ids in the art, from back to front
	Hue    *int     // of the layers that have no colour of their own
}

// AntLook returns a standard ant's own drawing. A custom ant is a masked hero, in a colour
// that follows from its id, with room for one prop behind it and one in front.
func AntLook(rules *domain.Rules, t domain.AntType) Look {
	if rules.IsStandardAnt(t.ID) {
		return Look{Layers: []string{"ant-" + t.ID}}
	}
	hue := 0
	for _, letter := range t.ID {
		hue = (hue*31 + int(letter)*47) % Hues
	}
	return Look{Layers: slices.Concat(propBehind(t), []string{"hero"}, propInFront(t)), Hue: &hue}
}

func propBehind(t domain.AntType) []string {
	switch {
	case t.Throw != nil:
		return []string{"part-arm", "part-leaf"}
	case t.Eat != nil:
		return []string{"part-fork"}
	case t.Strike > 0:
		return []string{"part-sword"}
	case t.Blast > 0 || t.Reflect:
		return []string{"part-flames"}
	}
	return nil
}

func propInFront(t domain.AntType) []string {
	switch {
	case t.Beam > 0:
		return []string{"part-ray-gun"}
	case t.Inspire:
		return []string{"part-crown"}
	case t.Container:
		return []string{"part-shield"}
	case t.Harvest > 0:
		return []string{"part-wheat"}
	case t.Watersafe:
		return []string{"part-snorkel"}
	}
	return nil
}

// BeeLook returns the look of a type of bee, which is "" in a classic game.
func BeeLook(beeType string) Look {
	if cmp.Or(beeType, "bee") == "bee" {
		return Look{Layers: []string{"wings", "bee"}}
	}
	return Look{Layers: []string{"wings", "bee-" + beeType}}
}

// URL returns the address of the look's picture on a site, or "" without one.
func (l Look) URL(site string) string {
	if site == "" {
		return ""
	}
	address := site + Path + strings.Join(l.Layers, ".") + ".svg"
	if l.Hue != nil {
		address += fmt.Sprint("?hue=", *l.Hue)
	}
	return address
}

// ParseLook reads the file's name in a look's address, and reports whether the art has it.
func ParseLook(file string, hue *int) (Look, bool) {
	name, isSVG := strings.CutSuffix(file, ".svg")
	layers := strings.SplitN(name, ".", mostLayers)
	isUnknown := func(id string) bool { return art()[id].source == "" }
	return Look{Layers: layers, Hue: hue}, isSVG && !slices.ContainsFunc(layers, isUnknown)
}

// Picture draws the look alone.
func (l Look) Picture() []byte {
	const size = 100
	var c canvas
	c.sprite(l, 0, 0, size)
	title := "An ant"
	if l.Layers[0] == "wings" {
		title = "A bee"
	}
	return c.document(size, size, title, "")
}
