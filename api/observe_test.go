package api_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
)

func TestAPanicCostsOneRequest(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{adjust: func(s *api.Server) {
		s.Router().GET("/early", func(echo.Context) error { panic("the first secret") })
		s.Router().GET("/late", func(c echo.Context) error {
			_, _ = c.Response().Write([]byte("half"))
			c.Response().Flush()
			panic("the second secret")
		})
	}})
	r := c.get("/early").is(http.StatusInternalServerError)
	assert.Equal(t, r.header.Get("X-Request-Id"), r.refused("internal").RequestID)
	assert.NotContains(t, r.body, "secret")

	response, err := c.server.http.Do(c.request(http.MethodGet, "/late", nil))
	require.NoError(t, err)
	defer response.Body.Close()
	_, err = io.ReadAll(response.Body)
	require.ErrorIs(t, err, io.ErrUnexpectedEOF, "half an answer must not pass for the whole")

	c.signUp("ada").win()
	assert.Regexp(t, `level=ERROR msg=request id=`+r.problem().RequestID+` .*the first secret.*observe_test.go`, c.server.log.String())
	assert.Regexp(t, `level=ERROR .*the second secret`, c.server.log.String())
}

func TestARequestCannotForgeALogLine(t *testing.T) {
	t.Parallel()
	c := start(t)
	c.get("/v1/players/a%0Alevel=ERROR%1B" + strings.Repeat("a", 5000)).refused("not_found")
	c.server.stop()
	assert.Regexp(t, `^time=\S+ level=INFO msg=request [ -~µ]{1,400} code=not_found\n$`, c.server.log.String())
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := pathOf(ada.win())
	ada.get(game).is(http.StatusOK)
	ada.get("/v1/games/" + noSuchID).is(http.StatusNotFound)
	ada.get("/invented").is(http.StatusNotFound)
	ada.do("INVENTED", game, "").is(http.StatusMethodNotAllowed)
	ada.do(http.MethodPut, "/v1/contests/none/staff/ada", "").is(http.StatusNotFound)
	ada.follow(ada.newGame("") + "/stream").update()

	metrics := ada.get("/metrics").is(http.StatusOK).body
	for _, line := range []string{
		`ants_http_requests_total{method="GET",route="/v1/games/:id",status="200"} 1`,
		`ants_http_requests_total{method="GET",route="/v1/games/:id",status="404"} 1`,
		`ants_http_requests_total{method="PUT",route="/v1/contests/:id/staff/:player",status="404"} 1`,
		`ants_http_request_duration_seconds_count{method="POST",route="/v1/games"} 2`,
		`ants_moves_total 9`, `ants_conflicts_total 0`, `ants_open_streams 1`, `ants_pool_max_connections 4`,
	} {
		assert.Contains(t, metrics, "\n"+line+"\n")
	}
	assert.Regexp(t, `\nants_cache_hits_total [1-9]`, metrics)
	assert.NotContains(t, strings.ToLower(metrics), "invented", "a client cannot add series")
}

func TestMetricsAreNotShownThroughAProxy(t *testing.T) {
	t.Parallel()
	start(t).with("X-Forwarded-For", "127.0.0.1").get("/metrics").refused("not_found")
}
