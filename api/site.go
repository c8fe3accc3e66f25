package api

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"mime"
	"net/http"
	"path"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/swaggest/swgui/v5emb"

	"github.com/antsvsbees/ants/api/web"
	"github.com/antsvsbees/ants/docs"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// addSite adds what is served beside the API: the web game, the specs and their
// explorer, and the metrics.
func (s *Server) addSite() error {
	s.add(http.MethodGet, "/metrics", echo.WrapHandler(promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})))
	s.add(http.MethodGet, "/openapi.json", staticFile(mimeJSON, []byte(docs.OpenAPI())))
	s.add(http.MethodGet, "/swagger.json", staticFile(mimeJSON, []byte(docs.Swagger())))
	explorer := v5emb.New("Ants API", "/openapi.json", "/docs/")
	s.add(http.MethodGet, "/docs", echo.WrapHandler(explorer))
	s.add(http.MethodGet, "/docs/:file", func(c echo.Context) error {
		w := &missCatcher{ResponseWriter: c.Response()}
		if explorer.ServeHTTP(w, c.Request()); w.missed {
			return echo.ErrNotFound
		}
		return nil
	})

	return fs.WalkDir(web.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(web.Files(), name)
		route := "/assets/" + name
		if name == "index.html" {
			route = "/"
		}
		s.add(http.MethodGet, route, staticFile(mime.TypeByExtension(path.Ext(name)), content))
		return err
	})
}

func staticFile(contentType string, content []byte) echo.HandlerFunc {
	digest := sha256.Sum256(content)
	file := response{status: http.StatusOK, contentType: contentType, body: content, etag: hex.EncodeToString(digest[:8])}
	return func(c echo.Context) error {
		c.Response().Header().Set(echo.HeaderContentSecurityPolicy, contentSecurityPolicy)
		return send(c, file)
	}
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
