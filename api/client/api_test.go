package client_test

import (
	"encoding/json"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/docs"
)

func TestAGameIsPlayedExportedAndImported(t *testing.T) {
	t.Parallel()
	ants, ctx := signUp(t, serve(t, newHandler(t, api.Config{}))), t.Context()

	game, err := ants.CreateGame(ctx, nil, client.GameRequest{})
	require.NoError(t, err)
	game, err = ants.AdvanceTurns(ctx, game.ID, nil, client.TurnsRequest{Moves: []client.Move{{AntType: new("thrower"), Place: "0_0"}}, Count: new(0)})
	require.NoError(t, err)
	assert.Zero(t, game.Turn, "a count of 0 is sent, not left out")
	game, err = ants.AdvanceTurns(ctx, game.ID, nil, client.TurnsRequest{Count: new(200)})
	require.NoError(t, err)
	assert.Equal(t, client.StatusWon, game.Status)

	file, err := ants.ExportReplay(ctx, game.ID, nil)
	require.NoError(t, err)
	imported, err := ants.ImportReplay(ctx, nil, *file)
	require.NoError(t, err)
	assert.Equal(t, 10020, imported.Score)

	require.NoError(t, ants.DeleteMe(ctx, nil))
	assert.Equal(t, "unauthenticated", client.CodeOf(ants.DeleteMe(ctx, nil)))
}

func TestRefusalsAreTyped(t *testing.T) {
	t.Parallel()
	ants, ctx := signUp(t, serve(t, newHandler(t, api.Config{RateLimit: 0.01}))), t.Context() // a burst of one request
	var refusal *client.Error

	_, err := ants.CreateGame(ctx, nil, client.GameRequest{TurnSeconds: new(0)})
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, http.StatusUnprocessableEntity, refusal.Status)
	assert.Equal(t, "invalid_request", refusal.Code)
	require.Len(t, refusal.Errors, 1)
	assert.Equal(t, "turn_seconds", refusal.Errors[0].Field)

	_, err = ants.GetMe(ctx, nil)
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, "rate_limited", refusal.Code)
	assert.GreaterOrEqual(t, refusal.RetryAfter, time.Second)
}

func TestAnswersFromSomethingElseAreErrors(t *testing.T) {
	t.Parallel()
	ants := connect(t, serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/v1/me" {
			w.WriteHeader(http.StatusBadGateway)
		}
		_, _ = io.WriteString(w, "<html>")
	})))

	_, err := ants.GetMe(t.Context(), nil)
	assert.Equal(t, &client.Error{Problem: client.Problem{Title: "Bad Gateway", Status: 502, Detail: "the server answered 502 Bad Gateway"}}, err)
	_, err = ants.CheckHealth(t.Context(), nil)
	require.ErrorContains(t, err, "not the JSON expected")
	_, err = collect(ants.Follow(t.Context(), "id", nil))
	require.ErrorContains(t, err, "not a stream")
}

// Update is the one type that is not generated.
func TestUpdateAddsToGameWhatTheSpecDoes(t *testing.T) {
	t.Parallel()
	var spec struct {
		Components struct {
			Schemas map[string]struct{ Properties map[string]any }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(docs.OpenAPI()), &spec))
	var added []string
	for name := range spec.Components.Schemas["Update"].Properties {
		if spec.Components.Schemas["Game"].Properties[name] == nil {
			added = append(added, name)
		}
	}
	assert.ElementsMatch(t, []string{"events", "more_events"}, added)
}
