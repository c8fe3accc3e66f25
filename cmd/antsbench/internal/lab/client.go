package lab

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

// connectionLifetime bounds a run against a server that has stopped answering.
const connectionLifetime = 30 * time.Minute

// A Client is one connection, for one goroutine. An [http.Client] would take as much of
// the shared cores as the server does.
type Client struct {
	net.Conn
	Token string
	// Headers are sent with each request. Each line ends in CRLF.
	Headers string

	reader *bufio.Reader
	body   bytes.Buffer
}

// Dial connects from the nth loopback address. Any but the first needs Linux.
func (s *Server) Dial(from int) (*Client, error) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, byte(from>>8), byte(from))}}
	conn, err := dialer.Dial("tcp", s.address)
	if err != nil {
		return nil, err
	}
	return &Client{Conn: conn, reader: bufio.NewReaderSize(conn, 16<<10)}, conn.SetDeadline(time.Now().Add(connectionLifetime))
}

// SignUp is [Server.Dial] for a new player.
func (s *Server) SignUp(from int) *Client {
	c := Must(s.Dial(from))
	Check(c.Do("POST", "/v1/players", ""))
	c.Token = c.Field("token")
	return c
}

// Send sends a request. The caller must read the response's body before the next.
func (c *Client) Send(method, path, body string) (*http.Response, error) {
	const request = "%s %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n%sContent-Length: %d\r\n\r\n%s"
	if _, err := fmt.Fprintf(c, request, method, path, c.Token, c.Headers, len(body), body); err != nil {
		return nil, err
	}
	return http.ReadResponse(c.reader, nil)
}

// Do sends a request and reads its whole response. A refusal is an error.
func (c *Client) Do(method, path, body string) error {
	c.body.Reset()
	response, err := c.Send(method, path, body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err := c.body.ReadFrom(response.Body); err != nil {
		return err
	}
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("%s %s %.200s: %s", method, path, body, c.Body())
	}
	return nil
}

// Body returns the last response that [Client.Do] read, until the next.
func (c *Client) Body() []byte { return c.body.Bytes() }

// Field returns the first string field with a name in that response.
func (c *Client) Field(name string) string {
	_, rest, _ := bytes.Cut(c.Body(), []byte(`"`+name+`":"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}

// CreateGame returns the new game's path.
func (c *Client) CreateGame(body string) (string, error) {
	err := c.Do("POST", "/v1/games", body)
	return "/v1/games/" + c.Field("id"), err
}

// A Stream is a client that is following a game.
type Stream struct {
	*Client
	lines *bufio.Scanner
}

// Watch opens a game's stream from the nth loopback address, and reads its first update.
func (s *Server) Watch(from int, game string) Stream {
	c := Must(s.Dial(from))
	response := Must(c.Send("GET", game+"/stream", "")) //nolint:bodyclose // it ends with the connection
	stream := Stream{c, bufio.NewScanner(response.Body)}
	if !stream.NextUpdate() {
		Check(fmt.Errorf("the stream of %s was refused", game))
	}
	return stream
}

// NextUpdate waits for an update. It returns false once the stream has closed.
func (s Stream) NextUpdate() bool {
	for s.lines.Scan() {
		if strings.HasPrefix(s.lines.Text(), "id:") {
			return true
		}
	}
	return false
}

// Drain reads the stream until the game ends or the server stops.
func (s Stream) Drain() {
	defer s.Close()
	_, _ = io.Copy(io.Discard, s.reader)
}
