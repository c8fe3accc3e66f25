package strictjson

import (
	"reflect"
	"strings"

	"github.com/antsvsbees/ants/domain"
)

var kindNames = map[reflect.Kind]string{
	reflect.Bool:   "true or false",
	reflect.String: "a string",
	reflect.Int:    "a whole number",
	reflect.Struct: "an object",
	reflect.Slice:  "an array",
}

func describe(value []byte) string {
	switch kind := kindOf(value[0]); kind {
	case reflect.Bool:
		return "a boolean"
	case reflect.String:
		return "the string " + domain.Quote(unquote(value))
	case reflect.Int:
		return "a number"
	default:
		return kindNames[kind]
	}
}

// printable makes a field's name safe to show as part of a path.
func printable(name string) string {
	quoted := domain.Quote(name)
	if name == "" || quoted != `"`+name+`"` {
		return quoted
	}
	return name
}

// unknownField searches for a suggestion only when it is printed, since most
// faults of a very bad input never are.
type unknownField struct {
	name  string
	known []string
}

func (u unknownField) String() string {
	if len(u.known) == 0 {
		return "is not a known field; there are none here"
	}
	hint := ""
	if suggestion := domain.Suggest(u.name, u.known); suggestion != "" {
		hint = " (did you mean " + domain.Quote(suggestion) + "?)"
	}
	return "is not a known field" + hint + "; the fields are " + strings.Join(u.known, ", ")
}
