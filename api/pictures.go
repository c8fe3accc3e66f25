package api

import (
	"bytes"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/picture"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/meter"
)

// sendLook answers an image_url. The address says all that is drawn, so nothing stored is read.
// It counts as a file, since one page shows dozens.
func sendLook(c echo.Context) error {
	var faults domain.Faults
	hue := params.ParseNumber(&faults, "hue", c.QueryParam("hue"), 0, picture.Hues-1)
	look, found := picture.ParseLook(c.Param("file"), hue)
	if !found || len(faults) > 0 {
		return echo.ErrNotFound
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "max-age=86400")
	return sendPicture(c, look.Picture())
}

// drawAndSend pays for a colony's places before it draws, so that a large one waits for its turn.
func (c *call) drawAndSend(scenario *domain.Scenario, draw func() []byte) error {
	if err := meter.Spend(c.ctx, len(scenario.Places())*meter.ActionsPerPlaceDrawn); err != nil {
		return err
	}
	svg := draw()
	c.meter.Add(len(svg) / meter.DrawnBytesPerAction)
	return sendPicture(c, svg)
}

// sendPicture sends a picture that any page may show, and that can do nothing if it is opened
// on its own. Its ETag is a digest, since a rename or a hidden scenario changes it with no event.
func sendPicture(c echo.Context, svg []byte) error {
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, "default-src 'none'; sandbox")
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
	etag, err := digest(bytes.NewReader(svg))
	if err != nil {
		return err
	}
	return respond.Send(c, respond.Response{Status: http.StatusOK, ContentType: respond.SVG, Body: svg, ETag: etag})
}
