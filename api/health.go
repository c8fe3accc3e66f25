package api

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
)

const readinessTimeout = 2 * time.Second

// @ID				checkHealth
// @Summary		Check that the process is up
// @Description	It does not ask the database.
// @Tags			health
// @Success		200	{object}	wire.Health	"The process is up."
// @Router			/healthz [get]
func (s *Server) checkHealth(c *call) error {
	return c.sendJSON(http.StatusOK, wire.Health{Status: "ok"})
}

// @ID				checkReadiness
// @Summary		Check that the server can serve
// @Description	Its database takes writes, and has a schema that this release can use.
// @Tags			health
// @Success		200	{object}	wire.Health	"The server is ready."
// @Router			/readyz [get]
func (s *Server) checkReadiness(c *call) error {
	ctx, cancel := context.WithTimeout(c.ctx, readinessTimeout)
	defer cancel()
	if err := s.store.Ready(ctx); err != nil {
		return fmt.Errorf("%w: %w", domain.Errorf(codeUnavailable, "the database cannot be written, or has a schema that this release cannot use"), err)
	}
	return s.checkHealth(c)
}
