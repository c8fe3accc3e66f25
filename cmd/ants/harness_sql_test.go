package main

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"
)

func execSQL(t *testing.T, db *pgx.Conn, sql string, args ...any) {
	t.Helper()
	_, err := db.Exec(t.Context(), sql, args...)
	require.NoError(t, err)
}

func withQuery(t *testing.T, databaseURL, query string) string {
	t.Helper()
	parsed, err := url.Parse(databaseURL)
	require.NoError(t, err)
	if parsed.RawQuery != "" {
		query = parsed.RawQuery + "&" + query
	}
	parsed.RawQuery = query
	return parsed.String()
}

func listenOnLoopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

// A relay passes connections from a loopback port on to Postgres.
type relay struct {
	url, address string
	upstream     *pgconn.Config
	cutAfter     atomic.Pointer[string]
	lastWords    atomic.Pointer[[]byte] // sent before a cut, if set
}

func startRelay(t *testing.T, databaseURL string) *relay {
	t.Helper()
	upstream, err := pgconn.ParseConfig(databaseURL)
	require.NoError(t, err)
	listener := listenOnLoopback(t)
	address := url.URL{
		Scheme: "postgres", User: url.UserPassword(upstream.User, upstream.Password),
		Host: listener.Addr().String(), Path: upstream.Database, RawQuery: "sslmode=disable",
	}
	r := &relay{url: address.String(), address: address.Host, upstream: upstream}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go r.serve(client)
		}
	}()
	return r
}

// cutCommitOf lets the next transaction that mentions the text commit, and drops
// its connection in place of the acknowledgement.
func (r *relay) cutCommitOf(text string) { r.cutAfter.Store(&text) }

// readyAndIdle is the message that Postgres sends once a transaction is over.
const readyAndIdle = "Z\x00\x00\x00\x05I"

func (r *relay) serve(client net.Conn) {
	defer client.Close()
	network, address := pgconn.NetworkAddress(r.upstream.Host, r.upstream.Port)
	postgres, err := net.Dial(network, address)
	if err != nil {
		return
	}
	var doomed atomic.Bool
	go func() {
		defer postgres.Close()
		copyWhile(postgres, client, func(sent []byte) bool {
			if text := r.cutAfter.Load(); text != nil && bytes.Contains(sent, []byte(*text)) {
				doomed.Store(r.cutAfter.CompareAndSwap(text, nil))
			}
			return true
		})
	}()
	copyWhile(client, postgres, func(answer []byte) bool { return !doomed.Load() || !bytes.HasSuffix(answer, []byte(readyAndIdle)) })
	if words := r.lastWords.Load(); words != nil && doomed.Load() {
		_, _ = client.Write(*words)
	}
}

func copyWhile(to io.Writer, from io.Reader, pass func([]byte) bool) {
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		if err != nil || !pass(buffer[:n]) {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
