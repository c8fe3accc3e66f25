package client_test

import (
	"context"
	"io"
	"iter"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/client"
)

func collect(updates iter.Seq2[*client.Update, error]) (events []client.Event, err error) {
	for update, err := range updates {
		if err != nil {
			return events, err
		}
		events = append(events, update.Events...)
	}
	return events, nil
}

// serveFlakily hands over each connection, for the test to drop.
func serveFlakily(t *testing.T, handler http.Handler) (*httptest.Server, <-chan net.Conn) {
	t.Helper()
	connections := make(chan net.Conn, 10)
	flaky := httptest.NewUnstartedServer(handler)
	flaky.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections <- conn
		}
	}
	flaky.Start()
	t.Cleanup(flaky.Close)
	return flaky, connections
}

func TestFollowFeedResumesADroppedConnection(t *testing.T) {
	t.Parallel()
	handler, ctx := newHandler(t, api.Config{}), t.Context()
	ants := signUp(t, serve(t, handler))
	flaky, connections := serveFlakily(t, handler)
	start, err := ants.GetFeed(ctx, nil)
	require.NoError(t, err)
	var ended, seen []string
	endGame := func() {
		game, err := ants.CreateGame(ctx, nil, client.GameRequest{})
		require.NoError(t, err)
		_, err = ants.ResignGame(ctx, game.ID, nil)
		require.NoError(t, err)
		ended = append(ended, game.ID)
	}

	endGame()
	for item, err := range connect(t, flaky).FollowFeed(ctx, &client.StreamFeedParams{After: &start.LastID, Type: new("game_finished")}) {
		require.NoError(t, err)
		if seen = append(seen, item.Game.ID); len(seen) == 1 {
			require.NoError(t, (<-connections).Close())
		} else if len(seen) == 3 {
			break
		}
		endGame()
	}
	assert.Equal(t, ended, seen)

	var refusals []string
	for _, err := range ants.FollowFeed(ctx, &client.StreamFeedParams{After: new("99-00000000")}) {
		refusals = append(refusals, client.CodeOf(err))
	}
	assert.Equal(t, []string{"feed_expired"}, refusals)
}

func TestFollowResumesADroppedConnection(t *testing.T) {
	t.Parallel()
	handler, ctx := newHandler(t, api.Config{}), t.Context()
	ants := signUp(t, serve(t, handler))
	flaky, connections := serveFlakily(t, handler)
	game, err := ants.CreateGame(ctx, nil, client.GameRequest{})
	require.NoError(t, err)

	played, seen := game.Events, []client.Event(nil)
	for update, err := range connect(t, flaky).Follow(ctx, game.ID, &client.StreamGameParams{After: new(0)}) {
		require.NoError(t, err)
		seen = append(seen, update.Events...)
		if update.Turn == 4 {
			require.NoError(t, (<-connections).Close())
		}
		if update.Status == client.StatusActive {
			game, err = ants.AdvanceTurns(ctx, game.ID, nil, client.TurnsRequest{Count: new(2)})
			require.NoError(t, err)
			played = append(played, game.Events...)
		}
	}
	assert.Equal(t, client.StatusLost, game.Status)
	assert.Equal(t, played, seen)
	assert.Len(t, connections, 1, "a second connection, and no third")

	seen, err = collect(ants.Follow(ctx, game.ID, &client.StreamGameParams{After: &game.Version}))
	require.NoError(t, err, "a 204 ends it")
	assert.Empty(t, seen)
	_, err = collect(ants.Follow(ctx, "no-such-game", nil))
	assert.Equal(t, "not_found", client.CodeOf(err))
}

func TestFollowCatchesUpOverLargeMessages(t *testing.T) {
	t.Parallel()
	ants, ctx := signUp(t, serve(t, newHandler(t, api.Config{}))), t.Context()
	game, err := ants.CreateGame(ctx, nil, client.GameRequest{Definition: &client.Definition{
		Tunnels: []string{strings.Repeat(".", 21)}, Waves: []client.Wave{{Count: 1000}},
	}})
	require.NoError(t, err)
	game, err = ants.AdvanceTurns(ctx, game.ID, nil, client.TurnsRequest{Count: new(21)})
	require.NoError(t, err)
	require.True(t, game.MoreEvents)

	events, err := collect(ants.Follow(ctx, game.ID, &client.StreamGameParams{After: new(0)}))
	require.NoError(t, err)
	require.Len(t, events, 22)
	for i, event := range events {
		assert.Equal(t, i+1, event.Version)
		assert.GreaterOrEqual(t, len(event.Outcomes), 1000)
	}
}

type doerFunc func(*http.Request) (*http.Response, error)

func (f doerFunc) Do(request *http.Request) (*http.Response, error) { return f(request) }

// The waits are too long to sit through, so this one has a script and a fake clock.
func TestFollowWaitsAsToldAndLeavesASilentConnection(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		script := []string{
			": busy\nretry: 7000\n\n",
			"event: update\r\nid: 1\r\ndata: {\"events\":\r\ndata: [{\"version\":1}]}\r\n\r\nevent: update\nid: 2\ndata: {\"cut short",
			"event: update\nid: 1\ndata: {}\n\n", // nothing new, and then silence
			"event: update\nid: 2\ndata: {\"events\":[{\"version\":2}]}\n\nevent: end\ndata: {}\n\n",
		}
		start := time.Now()
		var calls []string
		ants, err := client.New("http://127.0.0.1", client.WithHTTPClient(doerFunc(func(request *http.Request) (*http.Response, error) {
			body := io.Reader(strings.NewReader(script[len(calls)]))
			if len(calls) == 2 {
				silence, writer := io.Pipe()
				context.AfterFunc(request.Context(), func() { writer.Close() })
				body = io.MultiReader(body, silence)
			}
			calls = append(calls, time.Since(start).String()+" "+request.Header.Get("Last-Event-ID"))
			return &http.Response{StatusCode: http.StatusOK, Header: http.Header{"Content-Type": {"text/event-stream"}}, Body: io.NopCloser(body)}, nil
		})))
		require.NoError(t, err)

		var versions []int
		for update, err := range ants.Follow(t.Context(), "id", nil) {
			require.NoError(t, err)
			require.Len(t, update.Events, 1)
			versions = append(versions, update.Events[0].Version)
		}
		assert.Equal(t, []int{1, 2}, versions)
		assert.Equal(t, []string{"0s ", "7s ", "14s 1", "1m6s 1"}, calls)
	})
}

func TestFollowStopsWithItsCaller(t *testing.T) {
	t.Parallel()
	server := serve(t, newHandler(t, api.Config{}))
	ants := signUp(t, server)
	game, err := ants.CreateGame(t.Context(), nil, client.GameRequest{})
	require.NoError(t, err)

	for _, err := range ants.Follow(t.Context(), game.ID, nil) {
		require.NoError(t, err)
		break
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for _, err = range ants.Follow(ctx, game.ID, nil) {
		cancel()
	}
	require.ErrorIs(t, err, context.Canceled)

	server.Close() // it would wait for a stream that was left open
}

func TestFollowDoesNotWaitForAServerThatItNeverReached(t *testing.T) {
	t.Parallel()
	ants, err := client.New("http://127.0.0.1", client.WithHTTPClient(doerFunc(func(*http.Request) (*http.Response, error) {
		return nil, io.ErrUnexpectedEOF
	})))
	require.NoError(t, err)
	_, err = collect(ants.Follow(t.Context(), "id", nil))
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
}

func TestFollowOutwaitsAProxysErrorPagesButNotTheServersOwnFault(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		pages := []int{500, 502, 503, 504, 520, 521, 522, 523, 524}
		ants, err := client.New("http://127.0.0.1", client.WithHTTPClient(doerFunc(func(*http.Request) (*http.Response, error) {
			status, body := http.StatusInternalServerError, `{"code": "internal", "detail": "damaged"}`
			if len(pages) > 0 {
				status, body, pages = pages[0], "<html>", pages[1:]
			}
			return &http.Response{StatusCode: status, Body: io.NopCloser(strings.NewReader(body))}, nil
		})))
		require.NoError(t, err)
		_, err = collect(ants.Follow(t.Context(), "id", nil))
		assert.Equal(t, "internal", client.CodeOf(err))
		assert.Empty(t, pages)
	})
}
