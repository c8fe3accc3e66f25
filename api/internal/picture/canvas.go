package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
)

const namespace = "http://www.w3.org/2000/svg"

// The web game's colours and typeface.
const (
	ink      = "#24140c"
	typeface = "ui-rounded,'Arial Rounded MT Bold','Trebuchet MS',Nunito,Ubuntu,'Liberation Sans',sans-serif"
)

// A canvas is a picture under way. Text from users must go through [escape].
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

// document returns the whole file. Screen readers give its title and its description.
func (c *canvas) document(width, height int, title, description string) []byte {
	const widest = 1920 // in pixels, unless the page says otherwise
	shown := min(width, widest)
	file := fmt.Appendf(make([]byte, 0, c.body.Len()), `<svg xmlns="%s" role="img" width="%d" height="%d" viewBox="0 0 %d %d" `+
		`font-family="%s" font-weight="700" stroke-linecap="round" stroke-linejoin="round"><title>%s</title><desc>%s</desc><defs>`,
		namespace, shown, height*shown/width, width, height, typeface, escape(title), escape(description))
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
