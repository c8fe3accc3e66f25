package api

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/api/internal/picture"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/python"
	"github.com/antsvsbees/ants/api/web"
	"github.com/antsvsbees/ants/docs"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// addSite adds what is served beside the API: the web game, the SDK, the specs with their explorer, and the Python package.
func (s *Server) addSite(base edge.BasePath) error {
	s.add(http.MethodGet, "/openapi.json", staticFile(respond.JSON, base.OpenAPI(docs.OpenAPI())))
	s.add(http.MethodGet, "/openapi-json-only.json", staticFile(respond.JSON, base.OpenAPI(docs.OpenAPIJSONOnly())))
	s.add(http.MethodGet, "/swagger.json", staticFile(respond.JSON, base.Swagger(docs.Swagger())))
	if err := s.addExplorer(); err != nil {
		return err
	}
	wheel, err := python.Wheel()
	if err != nil {
		return fmt.Errorf("packing the Python package: %w", err)
	}
	s.add(http.MethodGet, python.WheelPath, staticFile("application/zip", wheel))
	s.add(http.MethodGet, picture.Path+":file", sendLook)
	sdk, err := web.SDK()
	if err != nil {
		return err
	}
	for name, content := range sdk {
		s.add(http.MethodGet, "/sdk/v1/"+name, sdkFile(name, content))
	}

	return fs.WalkDir(web.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == explorerPage || name == doorwayPage {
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

// sdkFile may be loaded by any origin, whichever of them may call the API.
func sdkFile(name string, content []byte) echo.HandlerFunc {
	contentType := mime.TypeByExtension(path.Ext(name))
	if path.Ext(name) == ".ts" { // which the system may take for a video
		contentType = respond.Text
	}
	send := staticFileUnder("default-src 'none'", contentType, content)
	return func(c echo.Context) error {
		c.Response().Header().Set(echo.HeaderAccessControlAllowOrigin, "*")
		c.Response().Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
		return send(c)
	}
}

// doorwayPage takes a visitor whom another site has sent on into the web game.
const doorwayPage = "doorway.html"

var doorway = sync.OnceValue(func() echo.HandlerFunc {
	page, _ := fs.ReadFile(web.Files(), doorwayPage) // it is embedded
	return staticFile(echo.MIMETextHTMLCharsetUTF8, page)
})

func (s *Server) showDoorway(c *call) error {
	respond.ForbidStoring(c.Response().Header())
	return doorway()(c)
}

func staticFile(contentType string, content []byte) echo.HandlerFunc {
	return staticFileUnder(contentSecurityPolicy, contentType, content)
}

func staticFileUnder(policy, contentType string, content []byte) echo.HandlerFunc {
	file := sync.OnceValue(func() respond.Response {
		digest := sha256.Sum256(content)
		return respond.Response{
			Status: http.StatusOK, ContentType: contentType, Body: content, Gzipped: respond.CompressForKeeping(content), ETag: hex.EncodeToString(digest[:8]),
		}
	})
	return func(c echo.Context) error {
		c.Response().Header().Set(echo.HeaderContentSecurityPolicy, policy)
		return respond.Send(c, file())
	}
}
