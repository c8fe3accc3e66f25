package api_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhoMayWrite(t *testing.T) {
	t.Parallel()
	// What each write answers to no token or a bad one, and to another player's.
	rows := map[string]struct{ stranger, other int }{
		"signUp":          {201, 201},
		"renameMe":        {401, 200}, // the other player's own account, as for the next two
		"deleteMe":        {401, 204},
		"createToken":     {401, 201},
		"revokeToken":     {401, 404},
		"answerGrant":     {401, 200},
		"unlinkSignIn":    {401, 204},
		"createGame":      {401, 201},
		"placeAnt":        {401, 403},
		"removeAnt":       {401, 403},
		"advanceTurns":    {401, 403},
		"resignGame":      {401, 403},
		"forkGame":        {401, 201},
		"importReplay":    {401, 201},
		"publishScenario": {401, 201},
		"updateScenario":  {401, 403},
		"deleteGame":      {401, 403},
		"simulate":        {401, 200},
		"takeSteps":       {401, 200},
		"createContest":   {401, 201},
		"updateContest":   {401, 403},
		"deleteContest":   {401, 403},
		"closeContest":    {401, 403},
		"addAssistant":    {401, 403},
		"removeAssistant": {401, 403},
		"importRoster":    {401, 403},
		"fillGradebook":   {401, 403},
		"addEntrants":     {401, 403},
		"updateEntrant":   {401, 403},
		"removeEntrant":   {401, 403},
		"reissueCode":     {401, 403},
		"joinContest":     {401, 200},
		"startRound":      {401, 403},
	}
	nobody := start(t)
	owner := nobody.newWorld("owner")
	belongings := func() []string {
		return []string{owner.get("/v1/me").body, owner.get("/v1/me/tokens").body, owner.get("/v1/games?player=owner").body, owner.get("/v1/scenarios?author=owner").body}
	}
	before := belongings()
	for _, o := range operations() {
		if o.method == http.MethodGet {
			continue
		}
		row, found := rows[o.OperationID]
		require.True(t, found, "%s has no row", o.OperationID)
		delete(rows, o.OperationID)
		path, body := owner.pathFor(o), o.example()
		if o.OperationID == "signUp" {
			body = ""
		}
		for _, token := range []string{"", "ants_AAAAAAAAAAAAAAAAAAAAAAAAAA", owner.token[:len(owner.token)-1]} {
			nobody.as(token).do(o.method, path, body).is(row.stranger)
		}
		nobody.signUp(o.OperationID).do(o.method, path, body).is(row.other)
	}
	assert.Empty(t, rows, "rows with no operation")
	assert.Equal(t, before, belongings())
}

func TestReadingIsPublicApartFromMeAndRosters(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	for _, o := range operations() {
		switch {
		case o.method != http.MethodGet:
		case strings.HasPrefix(o.path, "/v1/me") || slices.Contains([]string{"listEntrants", "listStaff", "listContestLog"}, o.OperationID):
			assert.Equal(t, `Bearer realm="ants"`, w.as("").get(w.pathFor(o)).is(http.StatusUnauthorized).header.Get("WWW-Authenticate"))
		default:
			w.as("").try(o, w.pathFor(o), "").is(http.StatusOK)
		}
	}
}
