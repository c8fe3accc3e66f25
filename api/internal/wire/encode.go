package wire

import (
	"bytes"
	"encoding/json"

	fastjson "github.com/segmentio/encoding/json"
)

// Encode adds a body to a buffer, as one line of JSON.
//
// Boards and events are most of what a server sends, and go through a faster encoder
// that gives the same bytes. It does not know omitzero, so their types must not use that.
func Encode(buffer *bytes.Buffer, body any) error {
	switch body.(type) {
	case Game, Update, GameList, EventList, StepResult:
		line, err := fastjson.Append(buffer.AvailableBuffer(), body, fastjson.EscapeHTML)
		buffer.Write(append(line, '\n'))
		return err
	default:
		return json.NewEncoder(buffer).Encode(body)
	}
}
