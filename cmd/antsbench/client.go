package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"slices"
	"strconv"
	"time"
)

// A client is one player on one connection. It speaks just enough HTTP/1.1,
// because net/http's client would take as much of the shared cores as the server.
// It reads every response whole.
type client struct {
	conn          net.Conn
	reader        *bufio.Reader
	token         string
	request, body []byte
}

// connectionLifetime bounds a run against a server that has stopped answering.
const connectionLifetime = 30 * time.Minute

func dial(address string) (*client, error) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	return &client{conn: conn, reader: bufio.NewReaderSize(conn, 16<<10)}, conn.SetDeadline(time.Now().Add(connectionLifetime))
}

func signUp(address string) (*client, error) {
	c, err := dial(address)
	if err != nil {
		return nil, err
	}
	if err := c.do("POST", "/v1/players", ""); err != nil {
		c.close()
		return nil, err
	}
	c.token = c.field("token")
	return c, nil
}

func (c *client) close() { _ = c.conn.Close() }

// do sends a request and reads its response into c.body. A refusal is an error.
func (c *client) do(method, path, body string) error {
	status, length, err := c.send(method, path, body)
	if err != nil {
		return err
	}
	c.body = slices.Grow(c.body[:0], length)[:length]
	if _, err := io.ReadFull(c.reader, c.body); err != nil {
		return err
	}
	if status/100 != 2 {
		return fmt.Errorf("%s %s %s: %s", method, path, body, c.body)
	}
	return nil
}

// send sends a request and reads the head of its response.
func (c *client) send(method, path, body string) (status, length int, err error) {
	c.request = fmt.Appendf(c.request[:0], "%s %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s",
		method, path, c.token, len(body), body)
	if _, err := c.conn.Write(c.request); err != nil {
		return 0, 0, err
	}
	for {
		line, err := c.reader.ReadSlice('\n')
		if line = bytes.TrimSpace(line); err != nil || len(line) == 0 {
			return status, length, err
		}
		if rest, found := bytes.CutPrefix(line, []byte("HTTP/1.1 ")); found {
			status, _ = strconv.Atoi(string(rest[:3]))
		} else if rest, found := bytes.CutPrefix(line, []byte("Content-Length: ")); found {
			length, _ = strconv.Atoi(string(rest))
		}
	}
}

// field returns the first string field with a name in the last response.
func (c *client) field(name string) string {
	_, rest, _ := bytes.Cut(c.body, []byte(`"`+name+`":"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}

// createGame returns the new game's path.
func (c *client) createGame(body string) (string, error) {
	err := c.do("POST", "/v1/games", body)
	return "/v1/games/" + c.field("id"), err
}
