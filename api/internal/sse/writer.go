package sse

import (
	"context"
	"io"
	"net/http"
	"time"
)

const (
	// pieceBytes is how much a reader must take within the relay's Patience.
	pieceBytes = 64 << 10
	// closingPatience replaces Patience once the server is shutting down.
	closingPatience = time.Second
)

// An output is a connection, or a response that is flushed after each write.
type output interface {
	io.Writer
	SetWriteDeadline(time.Time) error
}

// write sends a message a piece at a time, and reports whether it all went. A
// message can run to megabytes, and under one deadline a slow reader would be
// dropped at the same message every time that it resumed.
func (r *Relay) write(out output, message []byte) bool {
	for len(message) > pieceBytes {
		if !r.writePiece(out, message[:pieceBytes]) || r.closing.Err() != nil {
			return false
		}
		message = message[pieceBytes:]
	}
	return r.writePiece(out, message)
}

// writePiece ignores errors from deadlines, since an output without them still streams.
func (r *Relay) writePiece(out output, piece []byte) bool {
	_ = out.SetWriteDeadline(time.Now().Add(r.Patience))
	// A write to a stalled reader would otherwise hold up the shutdown.
	defer context.AfterFunc(r.closing, func() { _ = out.SetWriteDeadline(time.Now().Add(closingPatience)) })()
	_, err := out.Write(piece)
	_ = out.SetWriteDeadline(time.Time{}) // waiting for the next event may take any time
	return err == nil
}

type flushingResponse struct {
	response io.Writer
	*http.ResponseController
}

func (w flushingResponse) Write(data []byte) (int, error) {
	n, err := w.response.Write(data)
	if err != nil {
		return n, err
	}
	return n, w.Flush()
}
