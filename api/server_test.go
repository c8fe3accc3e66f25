package api_test

import (
	"math"
	"net/http"
	"sync"
	"testing"

	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/store"
)

func TestABadConfigIsNamed(t *testing.T) {
	t.Parallel()
	unused := new(store.Store)
	for says, config := range map[string]api.Config{
		"Store is required":     {},
		"rate limit must be":    {Store: unused, RateLimit: -1},
		"or more, not NaN":      {Store: unused, RateLimit: math.NaN()},
		"streams must be":       {Store: unused, MaxStreams: -1},
		`"game.example" must`:   {Store: unused, CORSOrigins: []string{"game.example"}},
		`example/play" must be`: {Store: unused, CORSOrigins: []string{"https://game.example/play"}},
	} {
		_, err := api.New(config)
		assert.ErrorContains(t, err, says)
	}
}

func TestShuttingDownAnswersTheRequestsUnderWay(t *testing.T) {
	t.Parallel()
	arrived, release := make(chan struct{}), make(chan struct{})
	ada := startWith(t, setup{adjust: func(s *api.Server) {
		s.Router().GET("/slow", func(c echo.Context) error {
			close(arrived)
			<-release
			return c.NoContent(http.StatusNoContent)
		})
	}}).signUp("ada")
	stream := ada.follow(ada.newGame("") + "/stream")
	stream.update()

	var waiting sync.WaitGroup
	defer waiting.Wait()
	defer close(release)
	waiting.Go(func() { ada.get("/slow").is(http.StatusNoContent) })
	<-arrived
	waiting.Go(ada.server.stop)
	stream.closes() // so the shutdown has begun
}
