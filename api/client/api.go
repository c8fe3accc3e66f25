// Package client calls an Ants server. Its types and operations are generated
// from the server's OpenAPI spec.
//
// Start with [New]. The methods of [API] return a decoded body, or an [*Error]
// when the server refuses. Their params argument may be nil. [API.Follow] reads a
// game's stream and [API.FollowFeed] the feed's. [Scenario.Engine] and [Game.Position]
// carry a game over to the rules engine, for bots.
package client

//go:generate go tool oapi-codegen -config oapi-codegen.yaml ../../docs/openapi.json

// An exported interface of every operation would break its implementers with each new one.
//go:generate gofmt -w -r "ClientInterface -> operations" client.gen.go

// NewClient, below, wraps the generated one.
//go:generate gofmt -w -r "NewClient -> newUnguardedClient" client.gen.go

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// An API calls one server. It is safe for concurrent use.
type API struct {
	// Raw has the same operations but returns each response unread, for its
	// headers or for a body of text or CSV.
	Raw *Client
}

// New returns an API for the server at a URL such as http://127.0.0.1:8080.
func New(server string, options ...ClientOption) (*API, error) {
	raw, err := NewClient(server, options...)
	if err != nil {
		return nil, err
	}
	return &API{Raw: raw}, nil
}

// NewClient returns what [API.Raw] holds.
func NewClient(server string, options ...ClientOption) (*Client, error) {
	raw, err := newUnguardedClient(server, options...)
	if err != nil {
		return nil, err
	}
	raw.Client = guardRedirects(raw.Client)
	return raw, nil
}

func decode[T any](response *http.Response, err error) (*T, error) {
	body, err := read(response, err)
	if err != nil {
		return nil, err
	}
	var value T
	if err := json.Unmarshal(body, &value); err != nil {
		return nil, fmt.Errorf("the server sent %q, not the JSON expected: %w", response.Header.Get("Content-Type"), err)
	}
	return &value, nil
}

func discard(response *http.Response, err error) error {
	_, err = read(response, err)
	return err
}

func read(response *http.Response, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if err := CheckResponse(response); err != nil {
		return nil, err
	}
	return io.ReadAll(response.Body)
}
