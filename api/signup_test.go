package api_test

import (
	"crypto/rand"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

func madeUpToken() string { return "ants_" + rand.Text() }

// signUpWith signs up with a token of the caller's, and with no name if it is empty.
func (c client) signUpWith(name, token string) reply {
	c.tb.Helper()
	request := wire.SignUpRequest{Token: &token}
	if name != "" {
		request.Name = &name
	}
	return c.post("/v1/players", encode(request))
}

func TestASignUpWithItsOwnTokenCanBeRepeatedForADay(t *testing.T) {
	t.Parallel()
	now := clockAt(t, "2026-03-01T12:00:00Z")
	c := startWith(t, setup{clock: now})
	other := c.onAnotherServer()
	for _, name := range []string{"ada", ""} {
		token := madeUpToken()
		first := c.signUpWith(name, token).is(http.StatusCreated)
		account := read[wire.Account](first)
		assert.Equal(t, token, account.Token)
		assert.Equal(t, account.ID, read[wire.Player](c.as(token).get("/v1/me")).ID)

		now.Add(24 * time.Hour)
		repeat := other.signUpWith(name, " "+token+"\n").is(http.StatusOK)
		assert.Equal(t, first.body, repeat.body)
		assert.Contains(t, repeat.header.Get("Cache-Control"), "no-store")

		c.as(token).do(http.MethodPatch, "/v1/me", `{"name": "new`+name+`"}`).is(http.StatusOK)
		assert.Equal(t, account.ID, read[wire.Account](c.signUpWith(name, token).is(http.StatusOK)).ID)

		now.Add(time.Millisecond)
		c.signUpWith(name, token).invalid("token")
	}
}

func TestCopiesOfASignUpThatRaceMakeOnePlayer(t *testing.T) {
	t.Parallel()
	c := start(t)
	for _, name := range []string{"ada", ""} {
		token := madeUpToken()
		replies := storetest.AtOnce(4, func(int) reply { return c.signUpWith(name, token) })
		statuses := wire.Map(replies, func(r reply) int { return r.status })
		ids := wire.Map(replies, func(r reply) string { return read[wire.Account](r).ID })
		assert.ElementsMatch(t, []int{201, 200, 200, 200}, statuses)
		assert.Equal(t, []string{ids[0], ids[0], ids[0]}, ids[1:])
	}
}

func TestATokenSignsUpOnlyOnce(t *testing.T) {
	t.Parallel()
	c := start(t)
	own, revoked, deleted := madeUpToken(), madeUpToken(), madeUpToken()
	c.signUpWith("ada", own).is(http.StatusCreated)
	c.signUpWith("bob", revoked).is(http.StatusCreated)
	spare := read[wire.IssuedToken](c.as(revoked).post("/v1/me/tokens", "")).Secret
	c.as(spare).delete("/v1/me/tokens/" + read[wire.TokenList](c.as(spare).get("/v1/me/tokens")).Items[0].ID).is(http.StatusNoContent)
	c.signUpWith("cy", deleted).is(http.StatusCreated)
	c.as(deleted).delete("/v1/me").is(http.StatusNoContent)

	for _, attempt := range [][2]string{
		{"eve", own}, {"", own}, {"bob", own}, {"bob", revoked}, {"eve", revoked}, {"", revoked}, {"bob", spare}, {"cy", deleted}, {"dee", c.signUp("dee").token},
	} {
		r := c.signUpWith(attempt[0], attempt[1])
		r.invalid("token")
		assert.NotContains(t, r.body, attempt[1])
	}
	c.get("/v1/players/eve").refused("not_found")

	unused := madeUpToken()
	c.signUpWith("ADA", unused).refused("name_taken")
	c.signUpWith("eve", unused).is(http.StatusCreated)
}

func TestAMadeUpTokenMustHaveTheServersForm(t *testing.T) {
	t.Parallel()
	c, good := start(t), madeUpToken()
	documented := spec().Components.Schemas["Account"].Value.Properties["token"].Value.Example.(string)
	for _, token := range []string{"", "secret", good[:30], good + "A", good[:30] + "1", strings.ToLower(good), good[5:], documented} {
		c.signUpWith("ada", token).invalid("token")
	}
	c.signUpWith("a b", "secret").invalid("name", "token")
}
