package sse

import (
	"bytes"
	"context"
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// sendOverSlowLink writes to a stream whose reader takes 100 kB a second, and
// returns what arrived.
func sendOverSlowLink(closing context.Context, message []byte) []byte {
	server, client := net.Pipe()
	go func() {
		defer server.Close()
		(&Relay{Patience: 10 * time.Second, closing: closing}).write(server, message)
	}()
	var received bytes.Buffer
	for {
		if _, err := io.CopyN(&received, client, 10_000); err != nil {
			return received.Bytes()
		}
		time.Sleep(100 * time.Millisecond)
	}
}

func TestASlowReaderGetsAllOfALargeMessage(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		message := bytes.Repeat([]byte("outcome"), 500_000)
		assert.True(t, bytes.Equal(message, sendOverSlowLink(t.Context(), message)))
	})
}

func TestASlowReaderOfALargeMessageDoesNotDelayAShutdown(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		closing, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		start := time.Now()
		sendOverSlowLink(closing, make([]byte, 3_500_000))
		assert.Less(t, time.Since(start), 3*time.Second)
	})
}
