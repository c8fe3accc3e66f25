package quota

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	refused, delayed *prometheus.CounterVec
}

func newMetrics(l *Ledger, registry prometheus.Registerer) metrics {
	factory := promauto.With(registry)
	report := func(name, help string, g *gauge) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(g.Load()) })
	}
	report("ants_open_streams", "Open event streams.", &l.streams)
	report("ants_open_connections", "Open connections from clients.", &l.connections)
	report("ants_bytes_in_flight", "Bytes held for large requests and answers.", &l.inFlight)
	return metrics{
		refused: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "ants_held_back_total", Help: "Requests, messages and connections turned away, by whose limit it was and which.",
		}, []string{"scope", "reason"}),
		delayed: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "ants_paced_seconds_total", Help: "Time for which an address was slowed down, by what it had too many of.",
		}, []string{"reason"}),
	}
}

// Count adds a refusal to the metrics.
func (l *Ledger) Count(r *LimitError) {
	l.metrics.refused.WithLabelValues(string(r.Scope), r.reason).Inc()
}
