package api

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/pg"
)

const readinessTimeout = 2 * time.Second

// @Summary		Check that the process is up
// @Description	It does not ask the database.
// @Tags			health
// @Success		200	{object}	wire.Health	"The process is up."
// @Router			/healthz [get]
func (s *Server) checkHealth(c *call) error {
	return c.sendJSON(http.StatusOK, wire.Health{Status: "ok"})
}

// @Summary		Check that the server can serve
// @Description	Its database takes writes, and has a schema that this release can use.
// @Tags			health
// @Success		200	{object}	wire.Health	"The server is ready."
// @Router			/readyz [get]
func (s *Server) checkReadiness(c *call) error {
	ctx, cancel := context.WithTimeout(c.ctx, readinessTimeout)
	defer cancel()
	if err := s.store.DB.Ready(ctx); err != nil {
		cause := "the database has a schema that this release cannot use"
		if pg.IsUnavailable(err) {
			cause = pg.Explain(err)
		}
		return fmt.Errorf("%w: %w", domain.Errorf(codeUnavailable, "%s", cause), err)
	}
	return s.checkHealth(c)
}

// @Summary		Check that the process is up, on any host
// @Description	The same as /healthz, which some hosts keep for themselves.
// @Success		200	{object}	wire.Health	"The process is up."
// @Router			/v1/health [get]
func (s *Server) getHealth(c *call) error { return s.checkHealth(c) }

// @Summary		Check that the server can serve, on any host
// @Description	The same as /readyz, which some hosts keep for themselves.
// @Tags			health
// @Success		200	{object}	wire.Health	"The server is ready."
// @Router			/v1/ready [get]
func (s *Server) getReadiness(c *call) error { return s.checkReadiness(c) }

// refuseIfOutdated fails closed once a later release has shut this one out of the database.
func (s *Server) refuseIfOutdated(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if s.store.DB.Compatible().Err() != nil {
			return domain.Errorf(codeUnavailable, "this server is older than its database, and is waiting to be replaced; try again shortly")
		}
		return next(c)
	}
}
