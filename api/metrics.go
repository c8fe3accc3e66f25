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
	counter := func(name, help string, read func(store.Stats) float64) {
		factory.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return read(s.Stats()) })
	}
	gauge := func(name, help string, read func(store.Stats) int) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read(s.Stats())) })
	}

	counter("ants_moves_total", "Events appended to existing games.", func(s store.Stats) float64 { return float64(s.Moves) })
	counter("ants_conflicts_total", "Appends that lost a race and were redone under a lock.", func(s store.Stats) float64 { return float64(s.Conflicts) })
	counter("ants_cache_hits_total", "Games found in the cache.", func(s store.Stats) float64 { return float64(s.CacheHits) })
	counter("ants_cache_misses_total", "Games replayed from their first event.", func(s store.Stats) float64 { return float64(s.CacheMisses) })
	counter("ants_pool_wait_seconds_total", "Time spent waiting for a database connection.", func(s store.Stats) float64 { return s.ConnectionWait.Seconds() })
	gauge("ants_pool_connections", "Open database connections.", func(s store.Stats) int { return s.Connections })
	gauge("ants_pool_connections_in_use", "Database connections in use.", func(s store.Stats) int { return s.ConnectionsInUse })
	gauge("ants_pool_max_connections", "The size of the pool.", func(s store.Stats) int { return s.MaxConnections })
	gauge("ants_heavy_waiting", "Heavy requests and timed games that are waiting for their turn.", func(s store.Stats) int { return s.HeavyWaiting })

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
		return domain.Errorf(store.CodeNotFound, "metrics are only for a direct caller on loopback; --metrics-addr serves them on another address")
	}
	return echo.WrapHandler(s.Metrics())(c)
}

// observe labels by route pattern and known method, so that no client can add series.
func (m *metrics) observe(c echo.Context, elapsed time.Duration) {
	method, route := c.Request().Method, cmp.Or(c.Path(), "unmatched")
	switch method {
	case http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPatch, http.MethodDelete, http.MethodOptions:
	default:
		method = "other"
	}
	m.requests.WithLabelValues(method, route, strconv.Itoa(c.Response().Status)).Inc()
	m.durations.WithLabelValues(method, route).Observe(elapsed.Seconds())
}
