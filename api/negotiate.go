package api

import (
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/respond"
)

// The values of the format parameter.
const (
	formatJSON = "json"
	formatText = "text"
	formatCSV  = "csv"
)

var mediaTypes = map[string]string{formatJSON: respond.JSON, formatText: "text/plain", formatCSV: "text/csv"}

// format returns JSON, unless the query or the Accept header prefers one of the
// other formats given. It also checks the parameter bom, which goes with CSV.
func (c *call) format(others ...string) string {
	format := c.query.Choice("format", append([]string{formatJSON}, others...)...)
	if format == "" {
		format = preferredFormat(strings.Join(c.Request().Header.Values(echo.HeaderAccept), ","), others)
	}
	if c.query.Flag("bom") && format != formatCSV {
		c.query.Faults.Add("bom", "needs format=csv")
	}
	return format
}

// preferredFormat returns the format that an Accept header weighs highest. Of equals
// it takes the one that is named most exactly, and then JSON.
func preferredFormat(accept string, others []string) string {
	best, bestPreference := formatJSON, respond.PreferenceFor(accept, respond.JSON)
	for _, format := range others {
		if preference := respond.PreferenceFor(accept, mediaTypes[format]); preference.Exceeds(bestPreference) {
			best, bestPreference = format, preference
		}
	}
	return best
}
