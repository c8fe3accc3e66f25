package respond

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/munnerz/goautoneg"
)

// maxAcceptBytes is several times a browser's header, and bounds the work of parsing one.
const maxAcceptBytes = 1024

// Negotiate returns the media type that a request's Accept header weighs highest. Of equals
// it takes the one that is named most exactly, and then the first.
//
// goautoneg's own Negotiate is not used, because it would choose a type that has q=0.
func Negotiate(request *http.Request, mediaTypes ...string) string {
	accept := strings.Join(request.Header.Values(echo.HeaderAccept), ",")
	ranges := goautoneg.ParseAccept(strings.ToLower(accept[:min(len(accept), maxAcceptBytes)]))
	best, bestWeight, bestWildcards := mediaTypes[0], 0.0, 0
	for _, mediaType := range mediaTypes {
		weight, wildcards := weigh(ranges, mediaType)
		if cmp.Or(cmp.Compare(weight, bestWeight), bestWildcards-wildcards) > 0 {
			best, bestWeight, bestWildcards = mediaType, weight, wildcards
		}
	}
	return best
}

// weigh returns the weight of the most specific range that covers a type, as RFC 9110 says.
func weigh(ranges []goautoneg.Accept, mediaType string) (weight float64, wildcards int) {
	kind, _, _ := strings.Cut(mediaType, "/")
	for wildcards, wanted := range []string{mediaType, kind + "/*", "*/*"} {
		for _, r := range ranges {
			if r.Type+"/"+r.SubType == wanted {
				return r.Q, wildcards
			}
		}
	}
	return 0, 0
}
