package api

import (
	"bytes"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui/v5/static"

	"github.com/antsvsbees/ants/api/web"
)

const explorerPage = "explorer.html"

// explorerPolicy also allows data URLs, from which Swagger UI draws its icons.
var explorerPolicy = strings.Replace(contentSecurityPolicy, "img-src 'self'", "img-src 'self' data:", 1)

// addExplorer serves /docs: a page of ours around Swagger UI's script and styles.
func (s *Server) addExplorer() {
	// The page's links are relative, and "/docs/" is one level below "/docs".
	atDocs := staticFile(explorerPolicy, echo.MIMETextHTMLCharsetUTF8, webFile(explorerPage))
	belowDocs := staticFile(explorerPolicy, echo.MIMETextHTMLCharsetUTF8, func() ([]byte, error) {
		page, err := fs.ReadFile(web.Files(), explorerPage)
		return bytes.ReplaceAll(page, []byte(`"./`), []byte(`"../`)), err
	})
	s.add(http.MethodGet, "/docs", func(c echo.Context) error {
		if path, _, _ := strings.Cut(c.Request().RequestURI, "?"); strings.HasSuffix(path, "/") {
			return belowDocs(c)
		}
		return atDocs(c)
	})
	for _, name := range []string{"swagger-ui.css", "swagger-ui-bundle.js"} {
		s.add(http.MethodGet, "/docs/"+name, staticFile(explorerPolicy, mime.TypeByExtension(path.Ext(name)), func() ([]byte, error) { return readSwaggerUI(name) }))
	}
}

func readSwaggerUI(name string) ([]byte, error) {
	content, err := static.FS.ReadFile(name + ".gz")
	if err != nil {
		return nil, err
	}
	inflated, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(inflated)
}
