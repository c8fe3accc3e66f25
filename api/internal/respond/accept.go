package respond

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
)

// AcceptsGzip reports whether the client can read a compressed response.
func AcceptsGzip(request *http.Request) bool {
	return Quality(request.Header.Get(echo.HeaderAcceptEncoding), "gzip") > 0
}

// Quality returns the weight that an Accept-like header gives to exactly this
// value, or 0 if it is not listed.
func Quality(header, value string) float64 {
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
