package api

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/picture"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/python"
	"github.com/antsvsbees/ants/api/web"
	"github.com/antsvsbees/ants/docs"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const (
	homePage = "index.html"
	// doorwayPage takes a visitor whom another site has sent on into the web game.
	doorwayPage = "doorway.html"
)

// addSite adds what is served beside the API: the web game, the SDK, the specs with their explorer, and the Python package.
func (s *Server) addSite() error {
	addFile := func(route, contentType string, load loader) {
		s.add(http.MethodGet, route, staticFile(contentSecurityPolicy, contentType, load))
	}
	addFile("/openapi.json", respond.JSON, func() ([]byte, error) { return s.base.OpenAPI(docs.OpenAPI()), nil })
	addFile("/openapi-json-only.json", respond.JSON, func() ([]byte, error) { return s.base.OpenAPI(docs.OpenAPIJSONOnly()), nil })
	addFile("/swagger.json", respond.JSON, func() ([]byte, error) { return s.base.Swagger(docs.Swagger()), nil })
	addFile(python.WheelPath, "application/zip", python.Wheel)
	addFile("/", echo.MIMETextHTMLCharsetUTF8, webFile(homePage))
	s.addExplorer()
	s.add(http.MethodGet, picture.Path+":file", sendLook)
	for _, name := range web.SDKFiles() {
		s.add(http.MethodGet, "/sdk/v1/"+name, sdkFile(name))
	}
	return fs.WalkDir(web.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != homePage && name != explorerPage && name != doorwayPage {
			addFile("/assets/"+name, mime.TypeByExtension(path.Ext(name)), webFile(name))
		}
		return err
	})
}

// sdkFile may be loaded by any origin, whichever of them may call the API.
func sdkFile(name string) echo.HandlerFunc {
	contentType := mime.TypeByExtension(path.Ext(name))
	if path.Ext(name) == ".ts" { // which the system may take for a video
		contentType = respond.Text
	}
	send := staticFile("default-src 'none'", contentType, func() ([]byte, error) { return web.ReadSDKFile(name) })
	return func(c echo.Context) error {
		c.Response().Header().Set(echo.HeaderAccessControlAllowOrigin, "*")
		c.Response().Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
		return send(c)
	}
}

var doorway = staticFile(contentSecurityPolicy, echo.MIMETextHTMLCharsetUTF8, webFile(doorwayPage))

func (s *Server) showDoorway(c *call) error {
	respond.ForbidStoring(c.Response().Header())
	return doorway(c)
}

// A loader reads or makes a file.
type loader func() ([]byte, error)

func webFile(name string) loader {
	return func() ([]byte, error) { return fs.ReadFile(web.Files(), name) }
}

// staticFile loads its file on first use. Together they are megabytes, and few servers are asked for them all.
func staticFile(policy, contentType string, load loader) echo.HandlerFunc {
	prepare := sync.OnceValues(func() (respond.Response, error) {
		content, err := load()
		digest := sha256.Sum256(content)
		return respond.Response{
			Status: http.StatusOK, ContentType: contentType, Body: content, Gzipped: respond.CompressForKeeping(content), ETag: hex.EncodeToString(digest[:8]),
		}, err
	})
	return func(c echo.Context) error {
		file, err := prepare()
		if err != nil {
			return err
		}
		c.Response().Header().Set(echo.HeaderContentSecurityPolicy, policy)
		c.Response().Header().Set(echo.HeaderXFrameOptions, "DENY")
		return respond.Send(c, file)
	}
}
