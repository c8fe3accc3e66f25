package api

import (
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
// other formats given.
func (c *call) format(others ...string) string {
	if chosen := c.query.choice("format", append([]string{formatJSON}, others...)...); chosen != "" {
		return chosen
	}
	accept := c.Request().Header.Get(echo.HeaderAccept)
	best, bestQuality := formatJSON, respond.Quality(accept, respond.JSON)
	for _, format := range others {
		if q := respond.Quality(accept, mediaTypes[format]); q > bestQuality && q >= respond.Quality(accept, "*/*") {
			best, bestQuality = format, q
		}
	}
	return best
}
