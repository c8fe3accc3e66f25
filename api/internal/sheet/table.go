// Package sheet reads the class lists that spreadsheets and learning management systems
// export, and writes marks into their gradebooks. It holds one row at a time, and leaves
// every byte that it need not change as it was.
package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 8 << 20

// The start of a file decides its separator and its heading.
const (
	sampleRows  = 100
	sampleBytes = 256 << 10
)

const (
	saveAsCSV  = `save it as "CSV UTF-8"`
	sendAsItIs = "send the file as it is, as curl's --data-binary does"
)

// A Layout is what the caller knows of a table.
type Layout struct {
	// Column is the heading of the keys, or their column's number from 1. It may be empty
	// if there is only one column.
	Column string
	// HasHeading says whether there is a row of headings. If nil, the table must show it.
	HasHeading *bool
}

// An Identify function returns a text that is equal for equal keys, or why a key cannot be one.
type Identify func(key string) (string, error)

// A Table is a file whose column of keys has been found.
type Table struct {
	text      string
	hasBOM    bool
	separator byte
	heading   row // zero if there is none
	column    int // of the keys, from 0
}

// A ColumnError is a refusal that the caller can mend by choosing among a table's columns.
type ColumnError struct {
	Columns []string
	refusal error
}

func (e *ColumnError) Error() string { return e.refusal.Error() }
func (e *ColumnError) Unwrap() error { return e.refusal }

// Read finds a file's separator, its heading and its column of keys.
func Read(file []byte, layout Layout) (*Table, error) {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // it replaces what it cannot decode
	t := &Table{text: string(text), hasBOM: !bytes.Equal(text, file)}
	if err := checkIsText(t.text); err != nil {
		return nil, err
	}
	name := plain(layout.Column)
	t.separator = findSeparator(t.text, name)
	sample, err := sampleOf(t.text, t.separator)
	if err != nil {
		return nil, err
	}
	if len(sample) == 0 {
		return nil, badFile("is empty, or begins with too many blank rows")
	}
	if number, err := strconv.Atoi(name); err == nil || name == "" {
		return t, t.locateByNumber(sample, name != "", number, layout.HasHeading)
	}
	if layout.HasHeading != nil && !*layout.HasHeading {
		return nil, codes.InvalidField("heading", "cannot be false when column names a heading; give the column's number")
	}
	if !strings.ContainsAny(t.text, "\r\n") { // curl's -d drops line breaks
		return nil, badFile("is one line, with no row under a heading; %s", sendAsItIs)
	}
	return t, t.locateByName(sample, layout.Column)
}

func checkIsText(text string) error {
	start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 100)]))
	startsWith := func(prefix string) bool { return strings.HasPrefix(text, prefix) || strings.HasPrefix(start, prefix) }
	switch {
	case slices.ContainsFunc([]string{"PK\x03\x04", "\xD0\xCF\x11\xE0", "<?xml"}, startsWith):
		return badFile("is a workbook; %s", saveAsCSV)
	case slices.ContainsFunc([]string{"%pdf-", `{\rtf`, "<!doctype", "<html", "<table"}, startsWith):
		return badFile("is a document, and not a table; open the list in a spreadsheet and %s", saveAsCSV)
	case strings.Contains(start, "\ncontent-disposition:"):
		return badFile("is a multipart form; %s", sendAsItIs)
	case strings.Contains(text, "\x00"):
		return badFile("is not text, or is UTF-16 without a byte order mark; %s", saveAsCSV)
	}
	return nil
}

// sampleOf returns the first rows that are not blank.
func sampleOf(text string, separator byte) (sample []row, err error) {
	isCut := len(text) > sampleBytes
	for r, err := range rows(text[:min(len(text), sampleBytes)], separator) {
		if isCut && len(sample) > 0 && (err != nil || r.end() == sampleBytes) || len(sample) == sampleRows {
			break
		}
		if err != nil {
			return sample, err
		}
		if !r.isBlank() {
			sample = append(sample, row{r.line, slices.Clone(r.cells)})
		}
	}
	return sample, nil
}

// findSeparator prefers the one that sets the named heading apart, then a usual heading, and
// then the one that splits most rows. Of equals it takes the least likely to be in a cell.
func findSeparator(text, name string) byte {
	best, bestScore := byte(','), []int{0, 0, 0}
	for _, separator := range []byte{'\t', ';', ','} {
		sample, _ := sampleOf(text, separator) // the wrong separator may well fail
		sample = slices.DeleteFunc(sample, func(r row) bool { return len(r.cells) == 1 })
		has := func(matches func(string) bool) int {
			if slices.ContainsFunc(sample, func(r row) bool { return len(r.columnsWhere(matches)) > 0 }) {
				return 1
			}
			return 0
		}
		if score := []int{has(isCalled(name)), has(isUsualHeading), len(sample)}; slices.Compare(score, bestScore) > 0 {
			best, bestScore = separator, score
		}
	}
	return best
}

func (t *Table) locateByName(sample []row, name string) error {
	for _, r := range sample {
		switch columns := r.columnsWhere(isCalled(plain(name))); {
		case len(columns) > 1:
			return chooseAmong(r, "column", "is the heading of %d columns; give the number of one", len(columns))
		case len(columns) == 1:
			t.heading, t.column = r, columns[0]
			return nil
		}
	}
	return chooseAmong(likeliestHeading(sample), "column", "is %s, which is no heading in the file", domain.Quote(name))
}

func (t *Table) locateByNumber(sample []row, given bool, number int, hasHeading *bool) error {
	top := likeliestHeading(sample)
	if !given {
		number = 1 + top.columnsWhere(func(text string) bool { return text != "" })[0]
		if err := t.checkIsOnlyColumn(top, number-1); err != nil {
			return err
		}
	}
	if number < 1 || !slices.ContainsFunc(sample, func(r row) bool { return number <= len(r.cells) }) {
		return chooseAmong(top, "column", "is %d, and the file has no such column", number)
	}
	t.column = number - 1
	if hasHeading == nil {
		return t.findHeading(sample, top)
	}
	if *hasHeading {
		t.heading = top
	}
	return nil
}

func (t *Table) checkIsOnlyColumn(top row, column int) error {
	for r, err := range rows(t.text, t.separator) {
		if err != nil {
			return err
		}
		if filled := r.filledFrom(0); r.line >= top.line && (filled > 1 || filled == 1 && r.text(column) == "") {
			return chooseAmong(top, "column", "is required, since the file has several columns, as on line %d", r.line)
		}
	}
	return nil
}

// findHeading takes top for the heading if that is plain, and asks if it is only likely.
func (t *Table) findHeading(sample []row, top row) error {
	var keys []string
	var titles int
	for _, r := range sample {
		if key := r.text(t.column); key != "" || r.line == top.line {
			keys = append(keys, key)
		}
		if r.line == top.line {
			titles = len(keys) - 1
		}
	}
	heading, looksLikeAKey := keys[titles], func(text string) bool { return resembles(text, keys[titles+1:]) }
	isHeading := isUsualHeading(heading) || len(top.columnsWhere(isUsualHeading)) > 0 && !looksLikeAKey(heading)
	switch {
	case isHeading && !slices.ContainsFunc(keys[:titles], looksLikeAKey):
		t.heading = top
	case len(keys) > 1 && keys[0] != "" && !resembles(keys[0], keys[1:]):
		return codes.InvalidField("heading", "is required, since %s looks unlike the keys below it; send heading=true if it is a heading, or heading=false if it is a key", domain.Quote(keys[0]))
	}
	return nil
}

// keyOf returns a row's key and its identity, which are empty if it has none.
func (t *Table) keyOf(r row, identify Identify) (key, identity string, err error) {
	key = r.text(t.column)
	if guarded := guardedText.FindStringSubmatch(key); guarded != nil {
		key = strings.TrimFunc(cmp.Or(guarded[1], guarded[2]), isInvisible)
	}
	isNote := len(r.cells) == 1 && len(t.heading.cells) > 1 && strings.Contains(key, " ") // such as a footer
	switch {
	case key == "" || isNote || slices.ContainsFunc(summaryRows, func(label string) bool { return strings.EqualFold(label, r.text(0)) }):
		return "", "", nil
	case !utf8.ValidString(key):
		return "", "", badFile("has a key on line %d that is not UTF-8, %s; %s", r.line, domain.Quote(key), saveAsCSV)
	case roundedNumber.MatchString(key):
		return "", "", badFile("has the key %s on line %d, which a spreadsheet has rounded; export the list again, and do not save it from the spreadsheet", domain.Quote(key), r.line)
	}
	if identity, err = identify(key); err != nil {
		return "", "", badFile("has a key on line %d that %s", r.line, err)
	}
	return key, identity, nil
}

var (
	// guardedText matches the two ways of keeping a spreadsheet from reading 00123 as a number.
	guardedText   = regexp.MustCompile(`^(?:'(.*)|="(.*)")$`)
	roundedNumber = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)
)

// checkWidth refuses a row that reaches past the headings, since its cells may have shifted.
func (t *Table) checkWidth(r row) error {
	if t.heading.line > 0 && r.filledFrom(len(t.heading.cells)) > 0 {
		return badFile("has more cells on line %d than it has headings; put quotes around a cell that holds %q", r.line, t.separator)
	}
	return nil
}

func chooseAmong(heading row, field, format string, args ...any) error {
	const named = 12
	var columns, quoted []string
	for i := range heading.cells {
		columns = append(columns, excerpt(heading.text(i)))
		if i < named {
			quoted = append(quoted, domain.Quote(columns[i]))
		}
	}
	if len(columns) > named {
		quoted = append(quoted, "…")
	}
	return &ColumnError{columns, codes.InvalidField(field, "%s; line %d has %s", fmt.Sprintf(format, args...), heading.line, strings.Join(quoted, ", "))}
}

// excerpt returns the start of a text, as UTF-8.
func excerpt(text string) string { return strings.ToValidUTF8(fmt.Sprintf("%.200s", text), "\uFFFD") }

func badFile(format string, args ...any) error { return codes.InvalidField("body", format, args...) }
