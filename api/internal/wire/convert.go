package wire

import (
	"time"

	"github.com/antsvsbees/ants/store/pg"
)

// Map converts a list. The result is never nil, so it is never encoded as null.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Timestamp returns a time as every response shows it, or "" for the zero time.
func Timestamp(t time.Time) string { return pg.Timestamp(t) }
