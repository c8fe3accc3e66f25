package main

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/store/pgtest"
)

func TestModerationTakesEffectOnARunningServer(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	admin := func(args ...string) result { return runAnts(t, append([]string{"admin", database}, args...)...) }
	rude := startServer(t, database, "--keep-unranked=2D").signUp(t, "rude")
	rude.post(t, "/v1/scenarios", `{"id": "pond", "definition": {"tunnels": [".."], "waves": [{"turn": 1, "count": 1}]}}`)

	assert.Contains(t, admin("hide", "scenario", "Pond").succeeded(t), "Hid the scenario pond")
	assert.Equal(t, http.StatusNotFound, rude.statusOf(t, "/v1/scenarios/pond"))
	assert.Contains(t, admin("hide", "scenario", "pond").succeeded(t), "already hidden")
	assert.Contains(t, admin("unhide", "scenario", "pond").succeeded(t), "are back")
	assert.Equal(t, http.StatusOK, rude.statusOf(t, "/v1/scenarios/pond"))
	assert.Contains(t, admin("hide", "scenario", "lake").stderr, `no published scenario "lake"`)
	assert.Contains(t, admin("hide", "scenario", "full").stderr, "built in")

	assert.Regexp(t, `^Renamed rude \(.*\) to guest-`, admin("rename-player", "RUDE").succeeded(t))
	assert.Contains(t, admin("rename-player", rude.get(t, "/v1/me").ID, "polite").succeeded(t), "to polite.")
	assert.Contains(t, rude.get(t, "/v1/scenarios/pond").text, `"author":"polite"`)
	assert.Equal(t, http.StatusConflict, rude.send(t, http.MethodPatch, "/v1/me", `{"name": "rude"}`).status)
}
