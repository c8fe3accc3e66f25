package api

import (
	"time"

	"github.com/labstack/echo/v4"
)

// A Route is what tests may know of one.
type Route struct {
	Method, Path string
	Private      bool
	Query        []string
	Scopes       []string
}

// Routes returns the operations that the server has.
func (s *Server) Routes() (routes []Route) {
	for _, r := range s.routes() {
		routes = append(routes, Route{r.method, r.path, r.access == private, r.query, r.scopes.Names()})
	}
	return routes
}

// Router returns the router, with the site's routes too.
func (s *Server) Router() *echo.Echo { return s.router }

// SetHeartbeat sets the time between a stream's comments.
func (s *Server) SetHeartbeat(interval time.Duration) { s.streams.Heartbeat = interval }

// SetStreamPatience sets how long a stream's reader may stall.
func (s *Server) SetStreamPatience(patience time.Duration) { s.streams.Patience = patience }

// The two halves of New, so that a test can change the limits.
var LimitsOf, NewWithLimits = limitsOf, newServer
