package api_test

import (
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/docs"
)

func TestTheSpecsAreServed(t *testing.T) {
	t.Parallel()
	c := start(t)
	for path, want := range map[string]string{"/openapi.json": docs.OpenAPI(), "/swagger.json": docs.Swagger()} {
		r := c.with("Accept-Encoding", "gzip").get(path).is(http.StatusOK)
		assert.Equal(t, want, r.body)
		c.with("If-None-Match", r.header.Get("ETag")).get(path).is(http.StatusNotModified)
	}
}

func TestPagesLoadOnlyWhatThisServerHas(t *testing.T) {
	t.Parallel()
	c := start(t)
	for _, path := range []string{"/", "/docs", "/docs/"} {
		page := c.get(path).is(http.StatusOK)
		assert.Contains(t, page.header.Get("Content-Type"), "text/html")
		files := regexp.MustCompile(`<(?:script|link)[^>]* (?:src|href)="([^"]+)"`).FindAllStringSubmatch(page.body, -1)
		require.NotEmpty(t, files, path)
		for _, file := range files {
			require.Regexp(t, `^[\w.][\w./-]+$`, file[1], "a relative link works under a sub-path")
			c.get((&url.URL{Path: path}).ResolveReference(&url.URL{Path: file[1]}).Path).is(http.StatusOK)
		}
	}
	assert.Contains(t, c.get("/").header.Get("Content-Security-Policy"), "script-src 'self'")
	c.get("/docs/missing.js").refused("not_found")
	c.get("/assets/missing.js").refused("not_found")
	c.post("/docs", "").refused("method_not_allowed")
}
