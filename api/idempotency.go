package api

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"strings"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
)

const (
	headerIdempotencyKey = "Idempotency-Key"
	maxKeyLength         = 255
)

// idempotencyKey returns the request's key, or nil. A bad key is reported by c.query.Err.
func (c *call) idempotencyKey() *games.IdempotencyKey {
	request := c.Request()
	name := request.Header.Get(headerIdempotencyKey)
	if name == "" {
		return nil
	}
	c.query.Faults.CheckText(headerIdempotencyKey, name, 1, maxKeyLength)
	asked := strings.Join([]string{request.Method, domain.Canonical(request.URL.Path), c.query.Text("turn"), ""}, "\n")
	return &games.IdempotencyKey{Name: name, Request: sha256.Sum256(append([]byte(asked), canonicalJSON(c.body)...))}
}

// canonicalJSON removes differences of spacing and field order, so that a retry
// matches even if its client has encoded the body again.
func canonicalJSON(body []byte) []byte {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF")))
	if len(body) == 0 {
		return []byte("{}")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil || decoder.InputOffset() != int64(len(body)) {
		return body
	}
	canonical, _ := json.Marshal(value) // what was decoded can be encoded
	return canonical
}
