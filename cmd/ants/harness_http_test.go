package main

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/storetest"
)

// The default scenario is won by one request.
const (
	placeThrower = `{"ant_type": "thrower", "place": "tunnel_0_0"}`
	winningTurns = `{"moves": [` + placeThrower + `], "count": 20}`
	winningScore = 10020
)

func wonGame(t *testing.T, c antstest.Caller) string {
	t.Helper()
	game := c.NewGame(t)
	require.Equal(t, winningScore, c.Post(t, game+"/turns", winningTurns).Score)
	return game
}

func idOf(gamePath string) string { return strings.TrimPrefix(gamePath, "/v1/games/") }

// dial opens a bare connection, for a request that no client would send.
func dial(t *testing.T, c antstest.Caller) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.URL, "http://"))
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(storetest.Patience)))
	return conn
}

// beginPost sends all of a request but its body, and returns once the handler is
// waiting for that.
func beginPost(t *testing.T, c antstest.Caller, path, key string, length int) net.Conn {
	t.Helper()
	conn := dial(t, c)
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: ants\r\nAuthorization: Bearer %s\r\nIdempotency-Key: %s\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n",
		path, c.Token, key, length)
	const proceed = "HTTP/1.1 100 Continue\r\n\r\n"
	answer := make([]byte, len(proceed))
	_, err := io.ReadFull(conn, answer)
	require.NoError(t, err)
	require.Equal(t, proceed, string(answer))
	return conn
}

// rest returns what is left once the server has closed the stream cleanly.
func rest(t *testing.T, w antstest.Watcher) string {
	t.Helper()
	text, err := io.ReadAll(w)
	require.NoError(t, err)
	return string(text)
}
