// Package rawhttp speaks just enough HTTP/1.1 to load a server. net/http's client
// would take as much of the shared cores as the server does.
package rawhttp

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http/httputil"
	"slices"
	"strconv"
	"time"
)

// A Client is one connection, for one goroutine.
type Client struct {
	Token string
	// Headers are sent with each request. Each line ends in CRLF.
	Headers string

	conn          net.Conn
	reader        *bufio.Reader
	request, body []byte
	length        int // of the response's body; -1 if it was not given
	chunked       bool
}

// connectionLifetime bounds a run against a server that has stopped answering.
const connectionLifetime = 30 * time.Minute

// Dial connects to a server, from a local address of choice unless that is nil.
func Dial(address string, from net.IP) (*Client, error) {
	conn, err := (&net.Dialer{LocalAddr: &net.TCPAddr{IP: from}}).Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	return &Client{conn: conn, reader: bufio.NewReaderSize(conn, 16<<10)}, conn.SetDeadline(time.Now().Add(connectionLifetime))
}

// SignUp is [Dial] for a new player.
func SignUp(address string, from net.IP) (*Client, error) {
	c, err := Dial(address, from)
	if err != nil {
		return nil, err
	}
	if err := c.Do("POST", "/v1/players", ""); err != nil {
		c.Close()
		return nil, err
	}
	c.Token = c.Field("token")
	return c, nil
}

// Close hangs up. It may be called from another goroutine.
func (c *Client) Close() { _ = c.conn.Close() }

// Do sends a request and reads its whole response. A refusal is an error.
func (c *Client) Do(method, path, body string) error {
	status, err := c.Send(method, path, body)
	if err != nil {
		return err
	}
	c.body = slices.Grow(c.body[:0], max(0, c.length))[:max(0, c.length)]
	if _, err := io.ReadFull(c.reader, c.body); err != nil {
		return err
	}
	if status/100 != 2 {
		return fmt.Errorf("%s %s %.200s: %s", method, path, body, c.body)
	}
	return nil
}

// Send sends a request and reads the head of its response.
func (c *Client) Send(method, path, body string) (status int, err error) {
	c.request = fmt.Appendf(c.request[:0], "%s %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\n%sContent-Length: %d\r\n\r\n%s",
		method, path, c.Token, c.Headers, len(body), body)
	if err := c.Write(c.request); err != nil {
		return 0, err
	}
	for c.length, c.chunked = -1, false; ; {
		line, err := c.reader.ReadSlice('\n')
		if line = bytes.TrimSpace(line); err != nil || len(line) == 0 {
			if method == "HEAD" || status == 204 || status == 304 {
				c.length = 0
			}
			return status, err
		}
		if rest, found := bytes.CutPrefix(line, []byte("HTTP/1.1 ")); found {
			status, _ = strconv.Atoi(string(rest[:3]))
		} else if rest, found := bytes.CutPrefix(line, []byte("Content-Length: ")); found {
			c.length, _ = strconv.Atoi(string(rest))
		} else if string(line) == "Transfer-Encoding: chunked" {
			c.chunked = true
		}
	}
}

// Write sends bytes as they are.
func (c *Client) Write(data []byte) error {
	_, err := c.conn.Write(data)
	return err
}

// Discard reads the rest of a response whose head [Client.Send] has read. A stream
// is read until it closes, and then the error is [io.EOF].
func (c *Client) Discard() (err error) {
	switch {
	case c.chunked:
		if _, err = io.Copy(io.Discard, httputil.NewChunkedReader(c.reader)); err == nil {
			_, err = c.reader.ReadSlice('\n')
		}
	case c.length >= 0:
		_, err = c.reader.Discard(c.length)
	default:
		if _, err = io.Copy(io.Discard, c.reader); err == nil {
			err = io.EOF
		}
	}
	return err
}

// Line reads a line of a stream.
func (c *Client) Line() (string, error) { return c.reader.ReadString('\n') }

// Body returns the last response that [Client.Do] read, until the next.
func (c *Client) Body() []byte { return c.body }

// Field returns the first string field with a name in that response.
func (c *Client) Field(name string) string {
	_, rest, _ := bytes.Cut(c.body, []byte(`"`+name+`":"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}

// CreateGame returns the new game's path.
func (c *Client) CreateGame(body string) (string, error) {
	err := c.Do("POST", "/v1/games", body)
	return "/v1/games/" + c.Field("id"), err
}
