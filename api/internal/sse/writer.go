package sse

import (
	"context"
	"net"
	"time"
)

const (
	// pieceBytes is how much a reader must take within the relay's Patience.
	pieceBytes = 64 << 10
	// closingPatience replaces Patience once the server is shutting down.
	closingPatience = time.Second
)

// send writes a message, and the end if it is the last. It reports whether the stream goes on.
func (r *Relay) send(conn net.Conn, message []byte, last bool) bool {
	sent := message == nil || r.write(conn, message)
	if sent && last {
		r.write(conn, []byte("event: end\ndata: {}\n\n"))
	}
	return sent && !last
}

// write sends a message a piece at a time, and reports whether it all went. A
// message can run to megabytes, and under one deadline a slow reader would be
// dropped at the same message every time that it resumed.
func (r *Relay) write(conn net.Conn, message []byte) bool {
	for len(message) > pieceBytes {
		if !r.writePiece(conn, message[:pieceBytes]) || r.closing.Err() != nil {
			return false
		}
		message = message[pieceBytes:]
	}
	return r.writePiece(conn, message)
}

func (r *Relay) writePiece(conn net.Conn, piece []byte) bool {
	_ = conn.SetWriteDeadline(time.Now().Add(r.Patience)) // if it has closed, the write says so
	// A write to a stalled reader would otherwise hold up the shutdown.
	defer context.AfterFunc(r.closing, func() { _ = conn.SetWriteDeadline(time.Now().Add(closingPatience)) })()
	_, err := conn.Write(piece)
	return err == nil
}
