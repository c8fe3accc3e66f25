package main

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMetricsCanHaveAnAddressOfTheirOwn(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	s := startServer(t, database, "--metrics-addr", "0")
	address := regexp.MustCompile(`Metrics are at http://(127\.0\.0\.1:\d+)/metrics\n`).FindStringSubmatch(s.Stdout.String())[1]
	private := antstest.Caller{URL: "http://" + address}

	assert.Equal(t, http.StatusNotFound, s.Anonymous().StatusOf(t, "/metrics"))
	assert.Contains(t, private.Get(t, "/metrics").Text, `ants_http_requests_total{method="GET"`)
	assert.Equal(t, http.StatusNotFound, private.StatusOf(t, "/v1/games"))
	runAnts(t, "serve", database, "--metrics-addr", address).FailedWith(t, "--metrics-addr")
	s.Stop(t).Succeeded(t)
}
