package api

import (
	"bytes"
	"io/fs"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui/v5emb"

	"github.com/antsvsbees/ants/api/web"
)

const explorerPage = "explorer.html"

// Swagger UI draws its icons from data URLs.
var explorerPolicy = strings.Replace(contentSecurityPolicy, "img-src 'self'", "img-src 'self' data:", 1)

// addExplorer serves /docs: a page of ours around Swagger UI's script and styles.
func (s *Server) addExplorer() error {
	page, err := fs.ReadFile(web.Files(), explorerPage)
	if err != nil {
		return err
	}
	// The page's links are relative, and "/docs/" is one level below "/docs".
	atDocs := staticFileUnder(explorerPolicy, echo.MIMETextHTMLCharsetUTF8, page)
	belowDocs := staticFileUnder(explorerPolicy, echo.MIMETextHTMLCharsetUTF8, bytes.ReplaceAll(page, []byte(`"./`), []byte(`"../`)))
	s.add(http.MethodGet, "/docs", func(c echo.Context) error {
		if path, _, _ := strings.Cut(c.Request().RequestURI, "?"); strings.HasSuffix(path, "/") {
			return belowDocs(c)
		}
		return atDocs(c)
	})

	swaggerUI := v5emb.New("", "", "/docs/")
	s.add(http.MethodGet, "/docs/:file", func(c echo.Context) error {
		w := &missCatcher{ResponseWriter: c.Response()}
		if swaggerUI.ServeHTTP(w, c.Request()); w.missed {
			return echo.ErrNotFound
		}
		return nil
	})
	return nil
}

// A missCatcher holds back another handler's 404, so that ours can be sent.
type missCatcher struct {
	http.ResponseWriter
	missed bool
}

func (m *missCatcher) WriteHeader(status int) {
	if m.missed = status == http.StatusNotFound; m.missed {
		m.Header().Del(echo.HeaderContentType)
		return
	}
	m.ResponseWriter.WriteHeader(status)
}

func (m *missCatcher) Write(data []byte) (int, error) {
	if m.missed {
		return len(data), nil
	}
	return m.ResponseWriter.Write(data)
}
