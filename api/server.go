package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/signin"
	"github.com/antsvsbees/ants/api/internal/sse"
	"github.com/antsvsbees/ants/store"
)

const (
	defaultMaxStreams = 10_000
	maxHeaderBytes    = 64 << 10

	// How long a slow client may take.
	headerTimeout = 10 * time.Second
	readTimeout   = 30 * time.Second
	writeTimeout  = 40 * time.Second // it runs from the end of the headers
	idleTimeout   = 2 * time.Minute

	drainTimeout = 10 * time.Second
)

// Config configures a [Server]. Only Store is required.
type Config struct {
	Store *store.Store
	// Logger gets a line for each request; nothing is logged if nil.
	Logger *slog.Logger
	// RateLimit is the requests a second allowed to each player, or else to each
	// address. 0 turns off every limit on one client, and leaves the whole server's.
	RateLimit float64
	// CORSOrigins are the origins whose pages may call the API; any if empty.
	CORSOrigins []string
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// MaxStreams bounds the open streams; 10,000 if 0.
	MaxStreams int
	// BasePath is the prefix under which a proxy shows the server, such as /ants.
	// Requests may come with it or without.
	BasePath string
	// PublicURL is the address that users reach. Without it, links follow each request.
	PublicURL string
	// SignIn is the provider that people may sign in with, if any. It needs PublicURL.
	SignIn SignIn
	// InvitedOnly refuses a sign-up without the code of an organizer who may invite.
	InvitedOnly bool
	// Version is the program's, for GET /v1/server.
	Version string
	// SeparateMetrics leaves /metrics out, for a caller that serves [Server.Metrics] elsewhere.
	SeparateMetrics bool
}

// A Server is the HTTP API, with the web game and the API explorer.
type Server struct {
	store   *store.Store
	logger  *slog.Logger
	router  *echo.Echo
	metrics *metrics
	base    edge.BasePath

	publicURL, version string
	provider           *signin.Provider // nil without one
	invitedOnly        bool

	ledger         *quota.Ledger
	trustedProxies edge.Proxies
	streams        *sse.Relay
	spooling       *semaphore.Weighted
}

// New returns a server.
func New(config Config) (*Server, error) { return newServer(config, limitsOf(config)) }

func limitsOf(config Config) quota.Limits {
	return quota.LimitsFor(config.RateLimit, cmp.Or(config.MaxStreams, defaultMaxStreams))
}

func newServer(config Config, limits quota.Limits) (*Server, error) {
	switch {
	case config.Store == nil:
		return nil, errors.New("api: Config.Store is required")
	case !(config.RateLimit >= 0):
		return nil, fmt.Errorf("the rate limit must be 0 (off) or more, not %v", config.RateLimit)
	case config.MaxStreams < 0:
		return nil, fmt.Errorf("the limit on streams must be positive, not %d", config.MaxStreams)
	}
	crossOrigin, err := edge.AllowOrigins(config.CORSOrigins, headerToken)
	if err != nil {
		return nil, err
	}
	base, err := edge.ParseBasePath(config.BasePath)
	if err != nil {
		return nil, err
	}
	publicURL, base, err := edge.ParsePublicURL(config.PublicURL, base)
	if err != nil {
		return nil, err
	}
	provider, err := signin.New(config.SignIn, publicURL+callbackPath)
	if err != nil {
		return nil, err
	}

	s := &Server{
		store:          config.Store,
		logger:         cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
		router:         echo.New(),
		base:           base,
		publicURL:      publicURL,
		version:        config.Version,
		provider:       provider,
		invitedOnly:    config.InvitedOnly,
		trustedProxies: config.TrustedProxies,
		spooling:       semaphore.NewWeighted(maxSpooling),
	}
	s.metrics = newMetrics(s.store)
	s.ledger = quota.NewLedger(limits, s.metrics.registry)
	s.streams = sse.NewRelay(s.store, s.ledger, s.logger)

	s.router.IPExtractor = edge.ClientAddress(config.TrustedProxies, s.logger)
	s.router.HTTPErrorHandler = s.sendProblem
	s.router.Pre(base.Middleware, dropTrailingSlash)
	s.router.Use(s.observe, crossOrigin, s.throttle, s.refuseIfOutdated)
	for _, r := range append(s.routes(), s.entranceRoutes()...) {
		s.add(r.method, r.path, s.handle(r))
	}
	if !config.SeparateMetrics {
		s.add(http.MethodGet, "/metrics", s.showMetricsLocally)
	}
	if err := s.addSite(); err != nil {
		return nil, err
	}
	if err := base.CheckAgainst(s.router.Routes()); err != nil {
		return nil, err
	}
	return s, nil
}

// dropTrailingSlash replaces Echo's RemoveTrailingSlash, which ignores an escaped path.
func dropTrailingSlash(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if u := c.Request().URL; len(u.Path) > 1 {
			u.Path, u.RawPath = strings.TrimSuffix(u.Path, "/"), strings.TrimSuffix(u.RawPath, "/")
		}
		return next(c)
	}
}

// add registers a handler, for HEAD too if it is for GET.
func (s *Server) add(method, path string, handler echo.HandlerFunc) {
	s.router.Add(method, path, handler)
	if method == http.MethodGet {
		s.router.Add(http.MethodHead, path, handler)
	}
}

// ServeHTTP implements [http.Handler]. [Server.Serve] adds timeouts and draining.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.router.ServeHTTP(w, r) }

// Serve answers requests until ctx ends. It then closes the streams, and returns
// once the requests under way are answered or have had ten seconds.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		ConnState:         quota.OnConnState,
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		ErrorLog:          slog.NewLogLogger(s.logger.Handler(), slog.LevelWarn),
	}
	defer context.AfterFunc(s.store.DB.Compatible(), s.streams.Close)()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.ledger.Listen(listener, s.trustedProxies.Contain)) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	s.streams.Close()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); err != nil {
		s.logger.WarnContext(ctx, "cutting off the requests that are still under way", "error", err)
		return server.Close()
	}
	s.streams.Wait()
	return nil
}
