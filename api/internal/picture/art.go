// Package picture draws insects, games and scenarios in SVG, with the web game's art. A picture
// has no script, no style sheet and no link to another file, so it works in any image tag.
package picture

import (
	"bytes"
	"encoding/xml"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/antsvsbees/ants/api/web"
)

// A drawing is an element of the art that others can use by its id.
type drawing struct {
	source string
	parts  []string // the ids that it uses itself
}

var (
	spriteSheets = []string{"ants", "things", "modern"}
	// Each of these files is one drawing, whose id is the file's name.
	scenery = []string{"clouds", "meadow", "soil", "tree", "tunnel", "turf", "waves"}

	reference = regexp.MustCompile(`href="#([\w-]+)"`)
	lineBreak = regexp.MustCompile(`\n\s*`)
)

// art has every drawing by its id. The files are embedded, and a test draws them all.
var art = sync.OnceValue(func() map[string]drawing {
	drawings := make(map[string]drawing)
	for _, name := range scenery {
		symbol := strings.NewReplacer(`<svg xmlns="`+namespace+`"`, `<symbol id="`+name+`"`, "</svg>", "</symbol>")
		drawings[name] = drawing{source: symbol.Replace(string(readArt(name)))}
	}
	for _, name := range spriteSheets {
		addSheet(drawings, readArt(name))
	}
	return drawings
})

func readArt(name string) []byte {
	file, _ := fs.ReadFile(web.Files(), "art/"+name+".svg")
	return lineBreak.ReplaceAllLiteral(file, []byte(" "))
}

// addSheet adds each outermost element that has an id.
func addSheet(drawings map[string]drawing, sheet []byte) {
	for decoder := xml.NewDecoder(bytes.NewReader(sheet)); ; {
		start := decoder.InputOffset()
		token, err := decoder.Token()
		if err != nil {
			return
		}
		element, _ := token.(xml.StartElement)
		id := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == "id" })
		if id < 0 || decoder.Skip() != nil {
			continue
		}
		found := drawing{source: string(sheet[start:decoder.InputOffset()])}
		for _, match := range reference.FindAllStringSubmatch(found.source, -1) {
			found.parts = append(found.parts, match[1])
		}
		drawings[element.Attr[id].Value] = found
	}
}
