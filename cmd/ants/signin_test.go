package main

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAnOperatorLetsPeopleOntoAServerByInvitation(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	s := startServer(t, database, "--sign-ups", "invited")
	assert.Equal(t, "sign_up_closed", s.Anonymous().Send(t, http.MethodPost, "/v1/players", "").Code)

	grace := s.As(strings.TrimSpace(runAnts(t, "admin", "add-player", "grace", database).Succeeded(t)))
	grace.Post(t, "/v1/contests", `{"id": "class", "scenario": "default", "rounds": 1, "access": "roster", "closes_at": "2099-01-01T00:00:00Z"}`)
	issued := grace.Post(t, "/v1/contests/class/entrants", `{"keys": ["ada", "bob"]}`).Items
	signUpWith := func(code string) int {
		return s.Anonymous().Send(t, http.MethodPost, "/v1/players", `{"contest": "class", "code": "`+code+`"}`).Status
	}
	runAnts(t, "admin", "allow-invites", "Grace", database).Succeeded(t)
	assert.Equal(t, http.StatusCreated, signUpWith(issued[0].Code))
	runAnts(t, "admin", "allow-invites", "grace", "--revoke", database).Succeeded(t)
	assert.Equal(t, http.StatusForbidden, signUpWith(issued[1].Code))
}

func TestTheBotGetsOntoAServerByInvitation(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	s := startServer(t, database, "--sign-ups", "invited")
	server, folder := "--server="+s.URL, "--config-dir="+t.TempDir()
	runAnts(t, "bot", server, folder).FailedWith(t, "run `ants login --bot`")

	browser := s.As(strings.TrimSpace(runAnts(t, "admin", "add-player", "robot", database).Succeeded(t)))
	login, code := antstest.Start(t, antsCommand(t, "login", "--bot", server, folder)), regexp.MustCompile(`[A-Z]{4}-[A-Z]{4}`)
	storetest.Eventually(t, "the code is shown", func() bool { return code.MatchString(login.Stdout.String()) })
	browser.Post(t, "/v1/me/grants", `{"user_code": "`+code.FindString(login.Stdout.String())+`"}`)
	login.Wait(t).Succeeded(t)

	assert.Contains(t, runAnts(t, "bot", "--games=1", server, folder).Succeeded(t), "robot has rank 1")
	runAnts(t, "whoami", server, folder).FailedWith(t, "no such player")
}
