package api

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
)

// The values of the format parameter.
const (
	formatJSON = "json"
	formatText = "text"
	formatCSV  = "csv"
)

var mediaTypes = map[string]string{formatJSON: mimeJSON, formatText: "text/plain", formatCSV: "text/csv"}

// format returns JSON, unless the query or the Accept header prefers one of the
// other formats given.
func (c *call) format(others ...string) string {
	if chosen := c.query.choice("format", append([]string{formatJSON}, others...)...); chosen != "" {
		return chosen
	}
	accept := c.Request().Header.Get(echo.HeaderAccept)
	best, bestQuality := formatJSON, quality(accept, mimeJSON)
	for _, format := range others {
		if q := quality(accept, mediaTypes[format]); q > bestQuality && q >= quality(accept, "*/*") {
			best, bestQuality = format, q
		}
	}
	return best
}

func acceptsGzip(request *http.Request) bool {
	return quality(request.Header.Get(echo.HeaderAcceptEncoding), "gzip") > 0
}

// quality returns the weight that an Accept-like header gives to exactly this
// value, or 0 if it is not listed.
func quality(header, value string) float64 {
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		name, parameters, _ := strings.Cut(item, ";")
		if strings.TrimSpace(name) != value {
			continue
		}
		for parameter := range strings.SplitSeq(parameters, ";") {
			if weight, found := strings.CutPrefix(strings.TrimSpace(parameter), "q="); found {
				q, _ := strconv.ParseFloat(weight, 64)
				return q
			}
		}
		return 1
	}
	return 0
}
