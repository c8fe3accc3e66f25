package api

import (
	"slices"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
)

// The values of the format parameter.
const (
	formatJSON = "json"
	formatText = "text"
	formatCSV  = "csv"
	formatSVG  = "svg"
)

// mediaTypes are the formats that Accept may ask for. A picture is not one, since browsers accept it everywhere.
var mediaTypes = map[string]string{formatJSON: respond.JSON, formatText: "text/plain", formatCSV: "text/csv"}

// format returns JSON, unless the query or the Accept header prefers one of the
// other formats given. It also checks the parameter bom, which goes with CSV.
func (c *call) format(others ...string) string {
	formats := append([]string{formatJSON}, others...)
	format := c.query.Choice("format", formats...)
	if format == "" {
		formats = slices.DeleteFunc(formats, func(format string) bool { return format == formatSVG })
		offered := wire.Map(formats, func(format string) string { return mediaTypes[format] })
		format = formats[slices.Index(offered, respond.Negotiate(c.Request(), offered...))]
	}
	if c.query.Flag("bom") && format != formatCSV {
		c.query.Faults.Add("bom", "needs format=csv")
	}
	return format
}
