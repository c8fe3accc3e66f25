package respond

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
)

// AcceptsGzip reports whether the client can read a compressed response.
func AcceptsGzip(request *http.Request) bool {
	weight, _ := weightOf(request.Header.Get(echo.HeaderAcceptEncoding), "gzip")
	return weight > 0
}

// A Preference is how much a client wants a media type.
type Preference struct {
	weight    float64
	wildcards int // in the range that gave the weight
}

// PreferenceFor reads an Accept header as RFC 9110 says: the most specific range
// that covers a media type gives its weight.
func PreferenceFor(accept, mediaType string) Preference {
	if accept == "" {
		return Preference{}
	}
	kind, _, _ := strings.Cut(mediaType, "/")
	for wildcards, mediaRange := range []string{mediaType, kind + "/*", "*/*"} {
		if weight, listed := weightOf(accept, mediaRange); listed {
			return Preference{weight, wildcards}
		}
	}
	return Preference{}
}

// Exceeds reports whether p has more weight, or as much from a more specific range.
func (p Preference) Exceeds(other Preference) bool {
	return p.weight > 0 && (p.weight > other.weight || p.weight == other.weight && p.wildcards < other.wildcards)
}

// weightOf returns the weight that an Accept-like header gives to exactly this value.
func weightOf(header, value string) (weight float64, listed bool) {
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		name, parameters, _ := strings.Cut(item, ";")
		if strings.TrimSpace(name) != value {
			continue
		}
		for parameter := range strings.SplitSeq(parameters, ";") {
			if text, found := strings.CutPrefix(strings.TrimSpace(parameter), "q="); found {
				weight, _ = strconv.ParseFloat(text, 64)
				return weight, true
			}
		}
		return 1, true
	}
	return 0, false
}
