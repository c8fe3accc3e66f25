package api

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/codes"
)

type metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

func newMetrics(s *store.Store) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	counter := func(name, help string, read func() int64) {
		factory.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge := func(name, help string, read func() int) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	played, pool := s.Games.Stats, s.DB.Pool().Stat
	counter("ants_moves_total", "Events appended to existing games.", func() int64 { return played().Moves })
	counter("ants_conflicts_total", "Appends that lost a race and were redone under a lock.", func() int64 { return played().Conflicts })
	counter("ants_cache_hits_total", "Games found in the cache.", func() int64 { return played().CacheHits })
	counter("ants_cache_misses_total", "Games replayed from their first event.", func() int64 { return played().CacheMisses })
	gauge("ants_writes_queued", "Writes that hold a game's or a contest's turn, or wait for it.", func() int { return played().Queued })
	gauge("ants_writes_awaiting_commit", "Appends that wait for the next group commit.", func() int { return played().AwaitingCommit })
	gauge("ants_heavy_waiting", "Heavy requests and timed games that are waiting for their turn.", s.Heavy.Waiting)
	gauge("ants_pool_connections", "Open database connections.", func() int { return int(pool().TotalConns()) })
	gauge("ants_pool_connections_in_use", "Database connections in use.", func() int { return int(pool().AcquiredConns()) })
	gauge("ants_pool_max_connections", "The size of the pool.", func() int { return int(pool().MaxConns()) })
	factory.NewCounterFunc(prometheus.CounterOpts{Name: "ants_pool_wait_seconds_total", Help: "Time spent waiting for a database connection."},
		func() float64 { return pool().EmptyAcquireWaitTime().Seconds() })

	return &metrics{
		registry: registry,
		requests: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "ants_http_requests_total", Help: "Requests answered.",
		}, []string{"method", "route", "status"}),
		durations: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "ants_http_request_duration_seconds", Help: "Time to answer a request; for a stream, to send its first message.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 16),
		}, []string{"method", "route"}),
	}
}

// Metrics returns a handler that answers with the server's metrics, for Prometheus.
func (s *Server) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
}

func (s *Server) showMetricsLocally(c echo.Context) error {
	if !edge.IsLocal(c.Request()) {
		return domain.Errorf(codes.NotFound, "metrics are only for a direct caller on loopback; --metrics-addr serves them on another address")
	}
	return echo.WrapHandler(s.Metrics())(c)
}

// observe labels by route pattern and known method, so that no client can add series.
func (m *metrics) observe(c echo.Context, elapsed time.Duration) {
	method, route := c.Request().Method, cmp.Or(c.Path(), "unmatched")
	switch method {
	case http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions:
	default:
		method = "other"
	}
	m.requests.WithLabelValues(method, route, strconv.Itoa(c.Response().Status)).Inc()
	m.durations.WithLabelValues(method, route).Observe(elapsed.Seconds())
}
