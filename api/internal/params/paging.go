package params

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
)

// The sizes of a page.
const (
	defaultLimit = 50
	MaxLimit     = 200
)

// Limit returns the size of the page that is asked for.
func (q *Query) Limit() int { return optional.ValueOr(q.Number("limit", 1, MaxLimit), defaultLimit) }

// Cursor returns the key in the query's cursor, or the zero key without one.
// A cursor is the name of a list and the key of the last item seen in it, in base64.
// The name keeps one list's cursor from being taken for another's.
func Cursor[Key any](q *Query, list string, parse func(string) (Key, error)) (key Key) {
	if q.Text("cursor") == "" {
		return key
	}
	decoded, err := base64.RawURLEncoding.DecodeString(q.Text("cursor"))
	text, isOurs := strings.CutPrefix(string(decoded), list+" ")
	if err == nil && isOurs {
		if key, err = parse(text); err == nil {
			return key
		}
	}
	q.Faults.Add("cursor", "is not from this list; send a next_cursor unchanged, or none for the first page")
	return key
}

// NextPage returns the cursor that follows the item with a key, and the query string
// that asks for that page.
func (q *Query) NextPage(list, key string) (cursor, query string) {
	cursor = base64.RawURLEncoding.EncodeToString([]byte(list + " " + key))
	next := url.Values{}
	for name, value := range q.values {
		if name != "around" && name != "after" { // the cursor takes their place
			next.Set(name, value)
		}
	}
	next.Set("cursor", cursor)
	return cursor, next.Encode()
}

// UUIDCursor reads a cursor whose key is a UUID.
func (q *Query) UUIDCursor(list string) uuid.UUID { return Cursor(q, list, uuid.Parse) }

// IDCursor reads a cursor whose key is the id of a scenario.
func (q *Query) IDCursor(list string) string { return Cursor(q, list, parseID) }

func parseID(id string) (string, error) {
	var f domain.Faults
	f.CheckText("cursor", id, 1, domain.MaxIDLength)
	return id, f.Err()
}

// A DatedKey is the id of a scenario or a contest, with a time.
type DatedKey struct {
	At time.Time
	ID string
}

func (c DatedKey) String() string { return c.At.Format(time.RFC3339Nano) + " " + c.ID }

// ParseDatedKey reads what [DatedKey.String] wrote.
func ParseDatedKey(key string) (DatedKey, error) {
	moment, id, _ := strings.Cut(key, " ")
	at, atErr := time.Parse(time.RFC3339, moment)
	id, idErr := parseID(id)
	return DatedKey{at, id}, cmp.Or(atErr, idErr)
}
