package api

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

const (
	headerIdempotencyKey = "Idempotency-Key"
	maxKeyLength         = 255
	textETagSuffix       = "-text"
)

// write runs a request that creates or changes a game. Any refusal of a request
// with a key may be only because it has already succeeded, so the key has the
// last word.
func (s *Server) write(c *call, status int, attempt func(*store.Key) (store.Update, error)) error {
	format := c.format(formatText)
	key := c.idempotencyKey()
	if err := c.query.err(); err != nil {
		return err
	}
	update, err := attempt(key)
	if key != nil && domain.CodeOf(err) != "" {
		first, found, recallErr := s.store.Recall(c.ctx, c.caller.PlayerID, *key)
		if found {
			c.Response().Header().Set("Idempotent-Replayed", "true")
		}
		if found || recallErr != nil {
			update, err = first, recallErr
		}
	}
	if err != nil {
		return err
	}
	if status == http.StatusCreated {
		c.Response().Header().Set("Location", "/v1/games/"+update.Game.ID.String())
	}
	return c.sendGame(status, format, update.Game, wire.UpdateOf(update))
}

// create is write for a request that makes a new game.
func (s *Server) create(c *call, describe func() (store.NewGame, error)) error {
	return s.write(c, http.StatusCreated, func(key *store.Key) (store.Update, error) {
		game, err := describe()
		if err != nil {
			return store.Update{}, err
		}
		game.PlayerID, game.Key = c.caller.PlayerID, key
		return s.store.CreateGame(c.ctx, game)
	})
}

// move is write for a request that decodes into body and then plays in the game
// that its path names.
func (s *Server) move(c *call, body any, play func(*store.Draft) error) error {
	return s.write(c, http.StatusOK, func(key *store.Key) (store.Update, error) {
		id, err := c.id("game")
		if err != nil {
			return store.Update{}, err
		}
		if err := c.decode(body); err != nil {
			return store.Update{}, err
		}
		expected, err := c.ifMatch()
		if err != nil {
			return store.Update{}, err
		}
		return s.store.UpdateGame(c.ctx, store.Change{GameID: id, PlayerID: c.caller.PlayerID, Key: key, Play: func(d *store.Draft) error {
			if version := d.Summary().Version; expected != nil && !expected.match(strconv.Itoa(version)) {
				refusal := domain.Errorf(codeVersionMismatch, "the game is at version %d, which If-Match does not name; read it again", version)
				refusal.Version = new(version)
				return refusal
			}
			return play(d)
		}})
	})
}

// sendGame sends the body as JSON, or the game in it as a drawn board.
func (c *call) sendGame(status int, format string, game *store.Game, body wire.Encoding) error {
	etag := strconv.Itoa(game.Version)
	if format == formatText {
		return send(c, response{status: status, contentType: mimeText, body: text.Board(game), etag: etag + textETagSuffix})
	}
	return sendEncoded(c, response{status: status, contentType: mimeJSON, etag: etag}, body)
}

// ifMatch returns the versions that the request is willing to move from.
func (c *call) ifMatch() (etags, error) {
	tags := parseETags(c.Request().Header.Values("If-Match"))
	for i, tag := range tags {
		tags[i] = strings.TrimSuffix(tag, textETagSuffix)
		if _, err := strconv.ParseUint(tags[i], 10, 64); err != nil && tag != "*" {
			return nil, invalid("If-Match", `must be a game's version, as 4, "4" or W/"4", not %s`, domain.Quote(tag))
		}
	}
	return tags, nil
}

// idempotencyKey returns the request's key, or nil. A bad one is a fault of the query.
func (c *call) idempotencyKey() *store.Key {
	request := c.Request()
	name := request.Header.Get(headerIdempotencyKey)
	if name == "" {
		return nil
	}
	c.query.faults.CheckText(headerIdempotencyKey, name, 1, maxKeyLength)
	asked := strings.Join([]string{request.Method, domain.Canonical(request.URL.Path), c.query.text("turn"), ""}, "\n")
	return &store.Key{Name: name, Request: sha256.Sum256(append([]byte(asked), canonicalJSON(c.body)...))}
}

// canonicalJSON makes a retry the same request even if its client has encoded
// the body again, with other spacing or its fields in another order.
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
