// Package strictjson reads JSON that people write, for the API and for files.
//
// Unlike encoding/json it reports every fault at once, each under its field's
// path, and it refuses unknown and repeated fields. It forgives what carries no
// meaning: the letter case of a field's name, null for an optional field, 4.0
// for 4, and empty input for {}.
package strictjson

import (
	"encoding/json"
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
// json tag says omitempty or omitzero. Only a json.Unmarshaler, a struct, a slice,
// a pointer, a string, a bool or an int can be read. A slice with a tag such as
// most:"100" is refused, and not kept, past that length.
//
// The error is a refusal: [domain.CodeMalformed] for input that is not JSON, or
// [domain.CodeInvalid] with the faults.
func Unmarshal(data []byte, target any) error {
	data, err := clean(data)
	if err != nil {
		return err
	}
	r := reader{scanner: data}
	if !r.value("", reflect.ValueOf(target).Elem(), 0) {
		r.faults.Add("", "must be an object, not null")
	}
	if checker, ok := target.(Checker); ok && !r.stopped {
		checker.Check(&r.faults)
	}
	return r.faults.Err()
}

// A reader walks JSON that clean has accepted.
type reader struct {
	scanner
	faults  domain.Faults
	found   int  // faults, counting those that repeat an earlier one
	stopped bool // whether the rest of the input is left unread
}

// maxFaults is the number of faults after which a reader stops, so that a
// megabyte of nonsense costs little time or memory.
const maxFaults = 1000

func (r *reader) fault(path, format string, args ...any) {
	if r.found++; r.found <= maxFaults {
		r.faults.Add(path, format, args...)
	}
}

// more reports whether to read another item of the array or object at a path. If
// there is none, it passes the closing bracket.
func (r *reader) more(path string) bool {
	switch {
	case r.stopped:
	case isClosing(r.peek()):
		r.skipBracket()
	case r.found >= maxFaults:
		r.faults.Add(path, "was not read to its end, because of the many faults so far")
		r.stopped = true
	default:
		return true
	}
	return false
}

// value reads the next value into target. It returns false for null. A slice may have
// any length if most is 0.
func (r *reader) value(path string, target reflect.Value, most int) bool {
	if r.peek() == 'n' {
		r.raw()
		return false
	}
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		return r.value(path, target.Elem(), most)
	}
	if custom, ok := reflect.TypeAssert[json.Unmarshaler](target.Addr()); ok {
		if err := custom.UnmarshalJSON(r.raw()); err != nil {
			r.fault(path, "%s", err)
		}
		return true
	}

	switch kind := target.Kind(); {
	case kind != kindOf(r.peek()):
		r.fault(path, "must be %s, not %s", kindNames[kind], describe(r.raw()))
	case kind == reflect.Struct:
		r.object(path, target)
	case kind == reflect.Slice:
		r.array(path, target, most)
	case kind == reflect.String:
		target.SetString(unquote(r.raw()))
	case kind == reflect.Bool:
		target.SetBool(r.raw()[0] == 't')
	default:
		r.integer(path, string(r.raw()), target)
	}
	return true
}

// kindOf returns what can hold a value other than null, given its first byte.
func kindOf(first byte) reflect.Kind {
	switch first {
	case '{':
		return reflect.Struct
	case '[':
		return reflect.Slice
	case '"':
		return reflect.String
	case 't', 'f':
		return reflect.Bool
	default:
		return reflect.Int
	}
}

func (r *reader) integer(path, number string, target reflect.Value) {
	switch value, _ := strconv.ParseFloat(number, 64); {
	case math.Abs(value) > math.MaxInt32:
		r.fault(path, "is far out of range")
	case value != math.Trunc(value):
		r.fault(path, "must be a whole number, not %v", value)
	default:
		target.SetInt(int64(value))
	}
}

func (r *reader) array(path string, target reflect.Value, most int) {
	r.skipBracket()
	target.Set(reflect.MakeSlice(target.Type(), 0, 0))
	count := 0
	for ; r.more(path); count++ {
		if most > 0 && count >= most {
			r.raw()
			continue
		}
		target.Grow(1)
		target.SetLen(count + 1)
		if itemPath := path + "[" + strconv.Itoa(count) + "]"; !r.value(itemPath, target.Index(count), 0) {
			r.fault(itemPath, "must not be null")
		}
	}
	if count > target.Len() {
		r.fault(path, "must list at most %d, not %d", most, count)
	}
}

func (r *reader) object(path string, target reflect.Value) {
	r.skipBracket()
	whole := path
	if path != "" {
		path += "."
	}
	fields := fieldsOf(target.Type())
	seen, present := make([]bool, len(fields.names)), make([]bool, len(fields.names))
	for r.more(whole) {
		name := unquote(r.raw())
		switch i := slices.Index(fields.names, domain.Canonical(name)); {
		case i < 0:
			r.raw()
			r.fault(path+printable(name), "%s", unknownField{name, fields.names})
		case seen[i]:
			r.raw()
			r.fault(path+fields.names[i], "is given more than once")
		default:
			seen[i], present[i] = true, r.value(path+fields.names[i], target.Field(i), fields.most[i])
		}
	}
	for i, name := range fields.names {
		if fields.required[i] && !present[i] {
			r.fault(path+name, "is required")
		}
	}
}

type structFields struct {
	names    []string
	required []bool
	most     []int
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
		fields.required = append(fields.required, !strings.Contains(options, "omitempty") && !strings.Contains(options, "omitzero"))
		most, _ := strconv.Atoi(field.Tag.Get("most")) // 0 without the tag
		fields.most = append(fields.most, most)
	}
	fieldsByType.Store(t, fields)
	return fields
}
