package edge

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"
)

// A BasePath is the prefix under which a proxy shows the server, such as /ants,
// or "" for none. Handlers know nothing of it: it comes off each request that has
// it, and goes on each response's links.
type BasePath string

var plainPath = regexp.MustCompile(`^(/[\w.~-]+)*$`)

// ParseBasePath reads a base path, with or without slashes around it.
func ParseBasePath(text string) (BasePath, error) {
	base := strings.TrimSuffix("/"+strings.Trim(strings.TrimSpace(text), "/"), "/")
	if !plainPath.MatchString(base) || base != "" && base != path.Clean(base) {
		return "", fmt.Errorf("the base path %q must be like /ants or /games/ants, of letters, digits and - . _ ~", text)
	}
	return BasePath(base), nil
}

// CheckAgainst refuses a base path that begins as one of the server's own paths does. A
// request from which a proxy had already removed it would lose it a second time.
func (b BasePath) CheckAgainst(routes []*echo.Route) error {
	first := func(path string) string {
		segment, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
		return segment
	}
	for _, route := range routes {
		if b != "" && first(route.Path) == first(string(b)) {
			return fmt.Errorf("the base path cannot begin with /%s, which is one of the server's own", first(route.Path))
		}
	}
	return nil
}

// Middleware runs before routing.
func (b BasePath) Middleware(next echo.HandlerFunc) echo.HandlerFunc {
	if b == "" {
		return next
	}
	base := string(b)
	return func(c echo.Context) error {
		address := c.Request().URL
		if address.Path == base { // the web game's links are relative, so they need the slash
			return c.Redirect(http.StatusPermanentRedirect, (&url.URL{Path: base + "/", RawQuery: address.RawQuery}).String())
		}
		if strings.HasPrefix(address.Path, base+"/") {
			address.Path, address.RawPath = address.Path[len(base):], strings.TrimPrefix(address.RawPath, base)
		}
		c.Response().Before(func() { b.prefixLinks(c.Response().Header()) })
		return next(c)
	}
}

func (b BasePath) prefixLinks(header http.Header) {
	if location := header.Get(echo.HeaderLocation); strings.HasPrefix(location, "/") {
		header.Set(echo.HeaderLocation, string(b)+location)
	}
	for i, link := range header["Link"] {
		header["Link"][i] = strings.ReplaceAll(link, "</", "<"+string(b)+"/")
	}
}

// OpenAPI returns an OpenAPI 3 spec whose server is the base path.
func (b BasePath) OpenAPI(spec string) []byte {
	if b != "" {
		spec = strings.Replace(spec, `"url": "/"`, `"url": "`+string(b)+`"`, 1)
	}
	return []byte(spec)
}

// Swagger is OpenAPI for a Swagger 2 spec.
func (b BasePath) Swagger(spec string) []byte {
	if b != "" {
		spec = strings.Replace(spec, "{", `{"basePath": "`+string(b)+`",`, 1)
	}
	return []byte(spec)
}
