package api

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store"
)

const (
	defaultLimit = 50
	maxLimit     = 200
)

// A cursor is the name of a list and the key of the last item seen in it, in
// base64. The name keeps one list's cursor from being taken for another's.

func (q *query) limit() int { return optional.ValueOr(q.number("limit", 1, maxLimit), defaultLimit) }

// readCursor returns the key in the query's cursor, or the zero key without one.
func readCursor[Key any](q *query, list string, parse func(string) (Key, error)) (key Key) {
	if q.text("cursor") == "" {
		return key
	}
	decoded, err := base64.RawURLEncoding.DecodeString(q.text("cursor"))
	text, isOurs := strings.CutPrefix(string(decoded), list+" ")
	if err == nil && isOurs {
		if key, err = parse(text); err == nil {
			return key
		}
	}
	q.faults.Add("cursor", "is not from this list; send a next_cursor unchanged, or none for the first page")
	return key
}

// paginate returns the cursor that follows a page, and links to it.
func paginate[Item any](c *call, list string, page store.Page[Item], keyOf func(Item) string) wire.Paging {
	if !page.More {
		return wire.Paging{}
	}
	cursor := base64.RawURLEncoding.EncodeToString([]byte(list + " " + keyOf(page.Items[len(page.Items)-1])))
	next := url.Values{}
	for name, value := range c.query.values {
		if name != "around" && name != "after" { // the cursor takes their place
			next.Set(name, value)
		}
	}
	next.Set("cursor", cursor)
	c.Response().Header().Set("Link", "<"+c.Request().URL.EscapedPath()+"?"+next.Encode()+`>; rel="next"`)
	return wire.Paging{NextCursor: cursor}
}

func (q *query) uuidCursor(list string) uuid.UUID { return readCursor(q, list, uuid.Parse) }

// idCursor reads a cursor whose key is the id of a scenario.
func (q *query) idCursor(list string) string { return readCursor(q, list, parseID) }

func parseID(id string) (string, error) {
	var f domain.Faults
	f.CheckText("cursor", id, 1, domain.MaxIDLength)
	return id, f.Err()
}

// A datedCursor is the id of a scenario or a contest, with a time.
type datedCursor struct {
	at time.Time
	id string
}

func (c datedCursor) String() string { return c.at.Format(time.RFC3339Nano) + " " + c.id }

func parseDatedCursor(key string) (datedCursor, error) {
	moment, id, _ := strings.Cut(key, " ")
	at, atErr := time.Parse(time.RFC3339, moment)
	id, idErr := parseID(id)
	return datedCursor{at, id}, cmp.Or(atErr, idErr)
}
