package wire

import (
	"bytes"
	"encoding/json"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
)

// An Encoding is a body that writes its own JSON.
type Encoding func(*writer)

// Encode adds a body to a buffer, as one line of JSON.
func Encode(buffer *bytes.Buffer, body any) error {
	encoding, ok := body.(Encoding)
	if !ok {
		return json.NewEncoder(buffer).Encode(body)
	}
	w := writer{out: buffer.AvailableBuffer()}
	w.out = append(w.out, '{')
	encoding(&w)
	_, err := buffer.Write(append(w.out, "}\n"...))
	return err
}

// A writer appends fields to an open JSON object.
type writer struct {
	out []byte
}

func (w *writer) key(name string) {
	if w.out[len(w.out)-1] != '{' {
		w.out = append(w.out, ',')
	}
	w.out = append(append(append(w.out, '"'), name...), '"', ':')
}

func (w *writer) number(name string, value int) {
	w.key(name)
	w.out = strconv.AppendInt(w.out, int64(value), 10)
}

func (w *writer) boolean(name string, value bool) {
	w.key(name)
	w.out = strconv.AppendBool(w.out, value)
}

// text leaves any escaping to encoding/json.
func (w *writer) text(name, value string) {
	w.key(name)
	for _, b := range []byte(value) {
		if plain := 'a' <= b && b <= 'z' || '0' <= b && b <= '9' || b == '_' || b == '-' || 'A' <= b && b <= 'Z' || b == ' ' || b == '.'; !plain {
			quoted, _ := json.Marshal(value) // a string can always be encoded
			w.out = append(w.out, quoted...)
			return
		}
	}
	w.out = append(append(append(w.out, '"'), value...), '"')
}

func (w *writer) id(name string, value uuid.UUID) { w.text(name, value.String()) }

func (w *writer) optionalID(name string, value uuid.UUID) {
	if value != uuid.Nil {
		w.id(name, value)
	}
}

func (w *writer) optionalNumber(name string, value int) {
	if value != 0 {
		w.number(name, value)
	}
}

func (w *writer) optionalFraction(name string, value domain.Sixteenths) {
	if value != 0 {
		w.key(name)
		w.out = strconv.AppendFloat(w.out, value.Float64(), 'f', -1, 64)
	}
}

// flag writes a field that is absent unless it is true.
func (w *writer) flag(name string, value bool) {
	if value {
		w.boolean(name, true)
	}
}

func (w *writer) optionalText(name, value string) {
	if value != "" {
		w.text(name, value)
	}
}

func (w *writer) optionalTime(name string, value time.Time) {
	if !value.IsZero() {
		w.key(name)
		w.out = append(value.UTC().AppendFormat(append(w.out, '"'), timeLayout), '"')
	}
}

func (w *writer) object(name string, fields func()) {
	w.key(name)
	w.out = append(w.out, '{')
	fields()
	w.out = append(w.out, '}')
}

// writeList writes a list of objects.
func writeList[T any](w *writer, name string, items []T, fields func(*writer, *T)) {
	w.key(name)
	w.out = append(w.out, '[')
	for i := range items {
		if i > 0 {
			w.out = append(w.out, ',')
		}
		w.out = append(w.out, '{')
		fields(w, &items[i])
		w.out = append(w.out, '}')
	}
	w.out = append(w.out, ']')
}

const timeLayout = "2006-01-02T15:04:05.000Z"

// Timestamp returns a time as every response shows it.
func Timestamp(t time.Time) string { return t.UTC().Format(timeLayout) }
