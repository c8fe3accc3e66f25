package main

import (
	"fmt"
	"net"
	"net/http"
	"time"
)

const metricsTimeout = 30 * time.Second

// serveMetrics answers /metrics on an address of its own, until stop is called.
func serveMetrics(address listenAddress, metrics http.Handler) (url string, stop func(), err error) {
	listener, err := net.Listen("tcp", string(address))
	if err != nil {
		return "", nil, fmt.Errorf("%w; choose another address with --metrics-addr", err)
	}
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", metrics)
	routes.Handle("GET /metrics/{$}", metrics)
	server := &http.Server{Handler: routes, ReadTimeout: metricsTimeout, WriteTimeout: metricsTimeout}
	go server.Serve(listener) //nolint:errcheck // it retries whatever can pass, and returns when closed
	return urlOf(listener.Addr()) + "/metrics", func() { server.Close() }, nil
}
