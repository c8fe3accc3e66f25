package main

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestModerationTakesEffectOnARunningServer(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	admin := func(args ...string) antstest.Result {
		return runAnts(t, append([]string{"admin", database}, args...)...)
	}
	rude := startServer(t, database, "--keep-unranked=2D").SignUp(t, "rude")
	rude.Post(t, "/v1/scenarios", `{"id": "pond", "definition": {"tunnels": [".."], "waves": [{"turn": 1, "count": 1}]}}`)

	assert.Contains(t, admin("hide", "scenario", "Pond").Succeeded(t), "Hid the scenario pond")
	assert.Equal(t, http.StatusNotFound, rude.StatusOf(t, "/v1/scenarios/pond"))
	assert.Contains(t, admin("hide", "scenario", "pond").Succeeded(t), "already hidden")
	assert.Contains(t, admin("unhide", "scenario", "pond").Succeeded(t), "are back")
	assert.Equal(t, http.StatusOK, rude.StatusOf(t, "/v1/scenarios/pond"))
	assert.Contains(t, admin("hide", "scenario", "lake").Stderr, `no published scenario "lake"`)
	assert.Contains(t, admin("hide", "scenario", "full").Stderr, "built in")

	assert.Regexp(t, `^Renamed rude \(.*\) to guest-`, admin("rename-player", "RUDE").Succeeded(t))
	assert.Contains(t, admin("rename-player", rude.Get(t, "/v1/me").ID, "polite").Succeeded(t), "to polite.")
	assert.Contains(t, rude.Get(t, "/v1/scenarios/pond").Text, `"author":"polite"`)
	assert.Equal(t, http.StatusConflict, rude.Send(t, http.MethodPatch, "/v1/me", `{"name": "rude"}`).Status)
}
