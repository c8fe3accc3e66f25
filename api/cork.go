package api

import (
	"bytes"
	"context"
	"net"
	"net/http"

	"github.com/labstack/echo/v4"
)

// net/http sends a response that overflows its 4 KiB buffer in two writes, and
// most turns' responses do. A corked connection joins them again, which spares a
// system call, a packet and a wake-up of the client.

type corkingListener struct{ net.Listener }

func (l corkingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return &corkedConn{TCPConn: tcp}, err
	}
	return conn, err
}

type corkedConn struct {
	*net.TCPConn
	held *bytes.Buffer // nil unless a response is being gathered
}

func (c *corkedConn) Write(data []byte) (int, error) {
	if c.held != nil {
		return c.held.Write(data)
	}
	return c.TCPConn.Write(data)
}

type connKey struct{}

func withConn(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

// ownConn returns a request's connection if it came through [Server.Serve], or nil.
func ownConn(c echo.Context) *corkedConn {
	conn, _ := c.Request().Context().Value(connKey{}).(*corkedConn)
	return conn
}

// cork holds back a response with a body of the given size until the function
// that it returns is called.
func cork(c echo.Context, size int) (release func()) {
	const smallest, largest = 3 << 10, 32 << 10 // below, there is one write anyway
	conn := ownConn(c)
	if conn == nil || size < smallest || size > largest {
		return func() {}
	}
	conn.held = newBuffer()
	return func() {
		_ = http.NewResponseController(c.Response().Writer).Flush() // into memory
		if _, err := conn.TCPConn.Write(conn.held.Bytes()); err != nil {
			_ = conn.Close() // net/http believes that the response was sent
		}
		recycle(conn.held)
		conn.held = nil
	}
}
