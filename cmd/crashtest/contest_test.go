//go:build crash && linux

package crashtest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

const crowdContest = "/v1/contests/crowd"

// enterContest has every player join a contest, and returns its organizer's token.
func (c *crowd) enterContest(t *testing.T, s *antstest.Server) string {
	t.Helper()
	organizer := s.SignUp(t, "organizer")
	organizer.Post(t, "/v1/contests", `{"id": "crowd", "scenario": "default", "rounds": 1000, "closes_at": "2099-01-01T00:00:00Z"}`)
	for _, token := range c.tokens {
		s.As(token).Post(t, crowdContest+"/join", "")
	}
	return organizer.Token
}

// nextRound returns the body that asks for a round that the player has not had.
func (c *crowd) nextRound(token string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.rounds[token]++
	return fmt.Sprintf(`{"round": %d}`, c.rounds[token])
}

// checkStandings closes the contest, and holds it to the scores that clients were last told.
func (c *crowd) checkStandings(t *testing.T, db *pgx.Conn, games map[string]*history) {
	t.Helper()
	told, listed, rounds := map[string]int{}, map[string]int{}, 0
	for _, game := range games {
		if !game.inContest {
			continue
		}
		rounds++
		told[game.player] += game.latest().score
	}
	require.NotEmpty(t, told)
	assert.Equal(t, rounds, pgtest.QueryInt(t, db, `select count(*) from contest_rounds`))

	s := c.servers[0].Load()
	s.As(c.organizer).Send(t, http.MethodPost, crowdContest+"/close", "").Succeeded(t)
	for _, row := range s.Anonymous().Get(t, crowdContest+"/standings").Items {
		if row.Rank > 0 {
			listed[row.Player] = row.Score
		}
	}
	assert.Equal(t, told, listed)
}
