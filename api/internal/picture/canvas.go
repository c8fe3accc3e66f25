package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const namespace = "http://www.w3.org/2000/svg"

// The web game's colours and typeface.
const (
	ink, night, panel  = "#24140c", "#1f130c", "#4a311b"
	cream, muted       = "#fff3dc", "#d2b793"
	honey, leaf, alarm = "#ffc53d", "#9be04f", "#ff8a73"

	typeface = "ui-rounded,'Arial Rounded MT Bold','Trebuchet MS',Nunito,Ubuntu,'Liberation Sans',sans-serif"
)

// A canvas is a picture under way. Text from users must go through [canvas.text] or [escape].
type canvas struct {
	body bytes.Buffer
	used []string // the ids of the drawings that it needs
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(&c.body, format, args...) }

// need returns an id, and sees that the picture has its drawing.
func (c *canvas) need(id string) string {
	if !slices.Contains(c.used, id) {
		c.used = append(c.used, id)
		for _, part := range art()[id].parts {
			c.need(part)
		}
	}
	return id
}

// sprite draws a look in a square.
func (c *canvas) sprite(look Look, x, y, size int) {
	c.printf(`<g transform="translate(%d %d) scale(%g)" stroke="%s" stroke-width="2.5"`, x, y, float64(size)/100, ink)
	if look.Hue != nil {
		c.printf(` color="hsl(%d,70%%,58%%)"`, *look.Hue)
	}
	c.printf(">")
	for _, layer := range look.Layers {
		c.printf(`<use href="#%s" width="100" height="100"/>`, c.need(layer))
	}
	c.printf("</g>")
}

// icon draws one of the art's drawings in a square.
func (c *canvas) icon(id string, x, y, size int) { c.sprite(Look{Layers: []string{id}}, x, y, size) }

// scenery fits one of the art's drawings to a box.
func (c *canvas) scenery(id string, x, y, width, height int) {
	c.printf(`<use href="#%s" x="%d" y="%d" width="%d" height="%d"/>`, c.need(id), x, y, width, height)
}

func (c *canvas) box(x, y, width, height, radius int, fill string) {
	c.printf(`<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s"/>`, x, y, width, height, radius, fill)
}

// A font is how a line of text is set. Its anchor is start, middle or end.
type font struct {
	size          int
	color, anchor string
}

// width guesses generously, since the reader's machine chooses the typeface.
func (f font) width(text string) (width int) {
	for _, r := range text {
		switch {
		case r >= 0x1100 || strings.ContainsRune("MWmw@%", r): // most of the first are Chinese, Japanese, Korean or emoji
			width += 105
		case strings.ContainsRune("fijlrt ", r):
			width += 45
		case unicode.IsUpper(r):
			width += 75
		default:
			width += 68
		}
	}
	return width * f.size / 100
}

// text writes a line with its middle at y, cut short if it is wider than room.
func (c *canvas) text(f font, x, y, room int, text string) {
	for letters := []rune(text); f.width(text) > room && len(letters) > 0; {
		letters = letters[:min(len(letters)-1, 3*room/f.size)]
		text = string(letters) + "…"
	}
	c.printf(`<text x="%d" y="%d" font-size="%d" fill="%s" text-anchor="%s">%s</text>`, x, y+f.size*7/20, f.size, f.color, f.anchor, escape(text))
}

// badge draws a label after any icon, on a dark pill whose centre is given.
func (c *canvas) badge(x, y, size int, icon, label string) {
	f, iconWidth := font{size, cream, "middle"}, 0
	if icon != "" {
		iconWidth = size
	}
	width, height := iconWidth+f.width(label)+size*2/3, size*4/3
	c.box(x-width/2, y-height/2, width, height, height/2, ink)
	if icon != "" {
		c.icon(icon, x-width/2+size/4, y-size/2, size)
	}
	c.text(f, x+iconWidth/2, y, width, label)
}

// document returns the whole file. Screen readers give its title and its description.
func (c *canvas) document(width, height int, title, description string) []byte {
	file := fmt.Appendf(nil, `<svg xmlns="%s" role="img" width="%d" height="%d" viewBox="0 0 %[2]d %[3]d" font-family="%s" font-weight="700" `+
		`stroke-linecap="round" stroke-linejoin="round"><title>%s</title><desc>%s</desc><defs>`,
		namespace, width, height, typeface, escape(title), escape(description))
	for _, id := range c.used {
		file = append(file, art()[id].source...)
	}
	return fmt.Appendf(file, "</defs>%s</svg>\n", c.body.Bytes())
}

// escape also replaces the characters that XML forbids, any of which would blank the whole picture.
func escape(text string) []byte {
	var escaped bytes.Buffer
	_ = xml.EscapeText(&escaped, []byte(text)) // a buffer takes everything
	return escaped.Bytes()
}
