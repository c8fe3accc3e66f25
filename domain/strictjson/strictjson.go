// Package strictjson reads JSON that people write, for the API and for files.
//
// Unlike encoding/json it reports every fault at once, each under its field's
// path, and it refuses unknown and repeated fields. It forgives what carries no
// meaning: a byte order mark, UTF-16, the letter case of a field's name, null
// for an optional field, 4.0 for 4, and empty input for {}.
package strictjson

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/antsvsbees/ants/domain"
)

// A Checker has rules beyond its fields' types.
type Checker interface {
	// Check adds the value's faults. Fields that could not be read are at their
	// zero values, and further faults in them are ignored.
	Check(*domain.Faults)
}

// Unmarshal reads one JSON value into the struct that target points to, then
// calls its Check method if it is a [Checker]. A field is required unless its
// json tag says omitempty, and only a json.Unmarshaler, a struct, a slice, a
// pointer, a string, a bool or an int can be read.
//
// The error is a refusal: [domain.CodeMalformed] for input that is not JSON, or
// [domain.CodeInvalid] with the faults.
func Unmarshal(data []byte, target any) error {
	data, err := clean(data)
	if err != nil {
		return err
	}
	r := reader{data: data, tokens: json.NewDecoder(bytes.NewReader(data))}
	r.tokens.UseNumber()
	if !r.value("", reflect.ValueOf(target).Elem()) {
		r.faults.Add("", "must be an object, not null")
	}
	if checker, ok := target.(Checker); ok && !r.stopped {
		checker.Check(&r.faults)
	}
	return r.faults.Err()
}

// A reader walks JSON that clean has accepted, so its decoder cannot fail.
type reader struct {
	data    []byte
	tokens  *json.Decoder
	faults  domain.Faults
	found   int  // faults, counting those that repeat an earlier one
	stopped bool // whether the rest of the input is left unread
}

// patience is the number of faults after which a reader stops, so that a
// megabyte of nonsense costs little time or memory.
const patience = 1000

func (r *reader) fault(path, format string, args ...any) {
	if r.found++; r.found <= patience {
		r.faults.Add(path, format, args...)
	}
}

func (r *reader) next() json.Token {
	token, _ := r.tokens.Token()
	return token
}

// peek returns the first byte of the next value.
func (r *reader) peek() byte {
	return bytes.TrimLeft(r.data[r.tokens.InputOffset():], " \t\r\n:,")[0]
}

// more reports whether to read another item of the array or object at a path.
func (r *reader) more(path string) bool {
	if !r.stopped && r.found >= patience && r.tokens.More() {
		r.faults.Add(path, "was not read to its end, because of the many faults so far")
		r.stopped = true
	}
	return !r.stopped && r.tokens.More()
}

func (r *reader) raw() (value json.RawMessage) {
	_ = r.tokens.Decode(&value)
	return value
}

// value reads the next value into target. It returns false for null.
func (r *reader) value(path string, target reflect.Value) bool {
	if target.Kind() == reflect.Pointer {
		pointer := reflect.New(target.Type().Elem())
		present := r.value(path, pointer.Elem())
		if present {
			target.Set(pointer)
		}
		return present
	}
	if custom, ok := reflect.TypeAssert[json.Unmarshaler](target.Addr()); ok {
		return r.custom(path, custom)
	}

	kind := target.Kind()
	if opening := r.peek(); opening == '{' && kind != reflect.Struct || opening == '[' && kind != reflect.Slice {
		r.raw() // far quicker than a token at a time
		r.fault(path, "must be %s, not %s", kindNames[kind], describe(json.Delim(opening)))
		return true
	}
	token := r.next()
	switch value := token.(type) {
	case nil:
		return false
	case bool:
		if kind == reflect.Bool {
			target.SetBool(value)
			return true
		}
	case string:
		if kind == reflect.String {
			target.SetString(value)
			return true
		}
	case json.Number:
		if kind == reflect.Int {
			r.integer(path, value, target)
			return true
		}
	case json.Delim:
		if value == '{' {
			r.object(path, target)
		} else {
			r.array(path, target)
		}
		return true
	}
	r.fault(path, "must be %s, not %s", kindNames[kind], describe(token))
	return true
}

func (r *reader) custom(path string, target json.Unmarshaler) bool {
	value := r.raw()
	if string(value) == "null" {
		return false
	}
	if err := target.UnmarshalJSON(value); err != nil {
		r.fault(path, "%s", err)
	}
	return true
}

func (r *reader) integer(path string, number json.Number, target reflect.Value) {
	switch value, _ := strconv.ParseFloat(number.String(), 64); {
	case math.Abs(value) > math.MaxInt32:
		r.fault(path, "is far out of range")
	case value != math.Trunc(value):
		r.fault(path, "must be a whole number, not %v", value)
	default:
		target.SetInt(int64(value))
	}
}

func (r *reader) array(path string, target reflect.Value) {
	target.Set(reflect.MakeSlice(target.Type(), 0, 0))
	for i := 0; r.more(path); i++ {
		target.Grow(1)
		target.SetLen(i + 1)
		if itemPath := fmt.Sprintf("%s[%d]", path, i); !r.value(itemPath, target.Index(i)) {
			r.fault(itemPath, "must not be null")
		}
	}
	r.next()
}

func (r *reader) object(path string, target reflect.Value) {
	whole := path
	if path != "" {
		path += "."
	}
	fields := fieldsOf(target.Type())
	seen, present := make([]bool, len(fields.names)), make([]bool, len(fields.names))
	for r.more(whole) {
		name, _ := r.next().(string)
		switch i := slices.Index(fields.names, domain.Canonical(name)); {
		case i < 0:
			r.raw()
			r.fault(path+printable(name), "%s", unknownField{name, fields.names})
		case seen[i]:
			r.raw()
			r.fault(path+fields.names[i], "is given more than once")
		default:
			seen[i], present[i] = true, r.value(path+fields.names[i], target.Field(i))
		}
	}
	r.next()
	for i, name := range fields.names {
		if fields.required[i] && !present[i] {
			r.fault(path+name, "is required")
		}
	}
}

type structFields struct {
	names    []string
	required []bool
}

var fieldsByType sync.Map // reflect.Type to *structFields

func fieldsOf(t reflect.Type) *structFields {
	if fields, found := fieldsByType.Load(t); found {
		return fields.(*structFields)
	}
	fields := new(structFields)
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		fields.names = append(fields.names, name)
		fields.required = append(fields.required, options != "omitempty")
	}
	fieldsByType.Store(t, fields)
	return fields
}
