//go:build crash && linux

package crashtest

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/pgtest"
)

// An app is a device that a player approved. It has no token if the answer with it was lost.
type app struct{ name, approver, exchange, token string }

// authorizeApps takes one device after another through its grant. The crowd plays with their tokens.
func (c *crowd) authorizeApps(dice *rand.Rand) error {
	for i := 0; c.ctx.Err() == nil; i++ {
		a := app{name: fmt.Sprint("app", i), approver: c.tokens[i%len(c.tokens)]}
		device, err := c.insist(dice, "", http.MethodPost, "/oauth/device", "client_id="+a.name)
		if err != nil {
			return err
		}
		approval, err := c.insist(dice, a.approver, http.MethodPost, "/v1/me/grants", fmt.Sprintf(`{"user_code": %q}`, device.UserCode))
		if err != nil || approval.Status != http.StatusOK {
			return cmp.Or(err, errors.New("a device's code was lost: "+approval.Text))
		}
		a.exchange = "grant_type=urn:ietf:params:oauth:grant-type:device_code&client_id=" + a.name + "&device_code=" + device.DeviceCode
		unanswered := c.unanswered.Load()
		issued, err := c.insist(dice, "", http.MethodPost, "/oauth/token", a.exchange)
		// Only an attempt that went unanswered can have used up the code.
		answerLost := c.unanswered.Load() > unanswered && strings.Contains(issued.Text, "invalid_grant")
		if a.token = issued.AccessToken; err != nil || a.token == "" && !answerLost {
			return cmp.Or(err, errors.New("an approval was lost: "+issued.Text))
		}
		c.mu.Lock()
		c.apps = append(c.apps, a)
		c.mu.Unlock()
		time.Sleep(10*pollInterval + 4*c.pause)
	}
	return nil
}

// checkApps requires that each code made exactly one token, which is its approver's.
func (c *crowd) checkApps(t *testing.T, db *pgx.Conn) {
	t.Helper()
	s, working := c.servers[0].Load(), 0
	for _, a := range c.apps {
		assert.Contains(t, s.Anonymous().Send(t, http.MethodPost, "/oauth/token", a.exchange).Text, "invalid_grant", "%s used its code twice", a.name)
		if a.token != "" {
			assert.Equal(t, s.As(a.approver).Get(t, "/v1/me").ID, s.As(a.token).Get(t, "/v1/me").ID)
			working++
		}
	}
	t.Logf("%d apps were approved, and %d got their token", len(c.apps), working)
	require.NotZero(t, working)
	assert.Equal(t, len(c.apps), pgtest.QueryInt(t, db, `select count(*) from tokens where app <> ''`))
	assert.Equal(t, len(c.apps), pgtest.QueryInt(t, db, `select count(distinct app) from tokens where app <> ''`))
}
