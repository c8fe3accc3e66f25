package domain

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Fault is one thing wrong with one field of some input.
type Fault struct {
	Field  string // a path such as waves[2].count; empty for the input as a whole
	Detail string
}

// Faults collects what is wrong with some input, so that its author learns of
// everything at once. The zero value is ready to use.
type Faults []Fault

const (
	// maxFaults is more than a definition of legal size has fields.
	maxFaults = 1000
	// faultsInMessage keeps the one-line summary readable.
	faultsInMessage = 3
)

// Add records a fault, unless the field or one that holds it has one already:
// a count of the wrong type is not out of range as well.
func (f *Faults) Add(field, format string, args ...any) {
	if len(*f) >= maxFaults {
		return
	}
	for _, earlier := range *f {
		rest, found := strings.CutPrefix(field, earlier.Field)
		if found && (rest == "" || earlier.Field == "" || rest[0] == '.' || rest[0] == '[') {
			return
		}
	}
	*f = append(*f, Fault{Field: field, Detail: fmt.Sprintf(format, args...)})
}

// Nest records the faults of a part of the input under that part's field.
func (f *Faults) Nest(field string, inner Faults) {
	for _, fault := range inner {
		f.Add(strings.Trim(field+"."+fault.Field, "."), "%s", fault.Detail)
	}
}

// CheckRange requires a value from low to high.
func (f *Faults) CheckRange(field string, value, low, high int) {
	if value < low || value > high {
		f.Add(field, "must be from %d to %d, not %d", low, high, value)
	}
}

// CheckText requires one line of minLength to maxLength characters that is safe
// to print.
func (f *Faults) CheckText(field, text string, minLength, maxLength int) {
	if length := utf8.RuneCountInString(text); length < minLength || length > maxLength {
		f.Add(field, "must be %d to %d characters long, not %d", minLength, maxLength, length)
	}
	if !utf8.ValidString(text) {
		f.Add(field, "must be UTF-8 text")
	}
	if at := strings.IndexFunc(text, isControl); at >= 0 {
		control, _ := utf8.DecodeRuneInString(text[at:])
		f.Add(field, "must not hold the control character %U", control)
	}
}

// CheckDescription requires printable text, which may have several lines.
func (f *Faults) CheckDescription(field, text string) {
	f.CheckText(field, lineBreaks.Replace(text), 0, MaxDescriptionLength)
}

// CheckID requires an id that a user may give to a scenario or an ant type.
// Such an id has no dot, which leaves those with one free for later built-ins.
func (f *Faults) CheckID(field, id string) {
	if len(id) > MaxIDLength || !userID.MatchString(id) {
		f.Add(field, "must be 1 to %d letters a-z, digits and hyphens, beginning with a letter or digit, such as \"my-first-1\"", MaxIDLength)
	}
}

// Err returns the faults as one [CodeInvalid] refusal, or nil if there are none.
func (f Faults) Err() error {
	if len(f) == 0 {
		return nil
	}
	var parts []string
	for _, fault := range f[:min(len(f), faultsInMessage)] {
		parts = append(parts, cmp.Or(fault.Field, "the input")+" "+fault.Detail)
	}
	if more := len(f) - faultsInMessage; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	return &Error{Code: CodeInvalid, Message: strings.Join(parts, "; "), Faults: f}
}

var (
	userID     = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)
	lineBreaks = strings.NewReplacer("\r\n", " ", "\n", " ")
)

// isControl also counts the characters that break a line or reorder the text
// after them, since they would disguise whatever is printed next.
func isControl(r rune) bool {
	const firstEmbedding = '\u202A' // the marks below it affect only their neighbours
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || r >= firstEmbedding && unicode.Is(unicode.Bidi_Control, r)
}
