package main

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMetricsCanHaveAnAddressOfTheirOwn(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	s := startServer(t, database, "--metrics-addr", "0")
	address := regexp.MustCompile(`Metrics are at http://(127\.0\.0\.1:\d+)/metrics\n`).FindStringSubmatch(s.stdout.String())[1]
	private := caller{url: "http://" + address}

	assert.Equal(t, http.StatusNotFound, s.anonymous().statusOf(t, "/metrics"))
	assert.Contains(t, private.get(t, "/metrics").text, `ants_http_requests_total{method="GET"`)
	assert.Equal(t, http.StatusNotFound, private.statusOf(t, "/v1/games"))
	runAnts(t, "serve", database, "--metrics-addr", address).failedWith(t, "--metrics-addr")
	s.stop(t).succeeded(t)
}
