package api

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

// An eventStream writes server-sent events. Its methods report whether it is
// still open.
type eventStream struct {
	out interface {
		io.Writer
		SetWriteDeadline(time.Time) error
	}
	server *Server
}

func (s *Server) openStream(c echo.Context) eventStream {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no") // for nginx
	if ownConn(c) != nil {
		// The body runs until the connection closes, so it can go on without net/http.
		header.Set("Transfer-Encoding", "identity")
	}
	c.Response().WriteHeader(http.StatusOK)
	return eventStream{flushingWriter{c.Response(), http.NewResponseController(c.Response().Writer)}, s}
}

func (s eventStream) sendUpdate(update store.Update) bool {
	message := newBuffer()
	defer recycle(message)
	fmt.Fprintf(message, "event: update\nid: %d\ndata: ", update.Game.Version)
	if wire.Encode(message, wire.UpdateOf(update)) != nil {
		return false
	}
	message.WriteByte('\n')
	over := update.Game.Status != domain.Active
	if over {
		message.WriteString("event: end\ndata: {}\n\n")
	}
	return s.write(message.Bytes()) && !over
}

// write sends a message a piece at a time. One can run to megabytes, and a reader
// too slow to take it all in time would resume at the same message for ever.
func (s eventStream) write(message []byte) bool {
	for len(message) > streamPiece {
		if !s.writePiece(message[:streamPiece]) || s.server.draining.Err() != nil {
			return false
		}
		message = message[streamPiece:]
	}
	return s.writePiece(message)
}

func (s eventStream) writePiece(piece []byte) bool {
	s.allow(s.server.streamPatience)
	// A write to a stalled reader would otherwise hold up the shutdown.
	defer context.AfterFunc(s.server.draining, func() { s.allow(closingPatience) })()
	_, err := s.out.Write(piece)
	_ = s.out.SetWriteDeadline(time.Time{}) // waiting for the next event may take any time
	return err == nil
}

// allow sets how long writing may take from now.
func (s eventStream) allow(timeout time.Duration) {
	_ = s.out.SetWriteDeadline(time.Now().Add(timeout)) // a writer without deadlines still streams
}

type flushingWriter struct {
	response io.Writer
	*http.ResponseController
}

func (w flushingWriter) Write(data []byte) (int, error) {
	n, err := w.response.Write(data)
	if err != nil {
		return n, err
	}
	return n, w.Flush()
}
