package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// A Mark is what an entrant's cell is to hold.
type Mark struct {
	Points  float64
	Absent  bool // so a mark that they have from elsewhere stays
	Pending bool // their deadline has not passed, so nothing is written
}

// A Gradebook is a table with marks written into it.
type Gradebook struct {
	File      []byte
	Kept      int // entrants' cells that were left as they were
	Unmatched int // entrants who are not in the file
}

var (
	// emptyMark includes the dash with which Moodle exports a missing grade.
	emptyMark   = regexp.MustCompile(`^[-–—]?$`)
	numericMark = regexp.MustCompile(`^[-+]?[\d.,]+$`)
)

func (m Mark) replaces(cell string) bool {
	return !m.Pending && (emptyMark.MatchString(cell) || !m.Absent && numericMark.MatchString(cell))
}

// Gradebook fills the column with a heading, or a number, from marks by their keys' identities.
// A missing column is added, unless there is no mark to write. The table must have a heading.
func (t *Table) Gradebook(heading string, marks map[string]Mark, identify Identify) (Gradebook, error) {
	column, err := t.marksColumn(heading)
	if err != nil {
		return Gradebook{}, err
	}
	_, identity, _ := t.keyOf(t.heading, identify) // a heading need not be a valid key
	if _, isEntrant := marks[identity]; isEntrant {
		return Gradebook{}, badFile("needs a row of headings, and line %d is an entrant's", t.heading.line)
	}
	isNew := column == len(t.heading.cells)
	w := t.newWriter()
	matched := make(map[string]bool)
	var cells, written int
	for r, err := range rows(t.text, t.separator) {
		if err != nil {
			return Gradebook{}, err
		}
		identity, err := t.identityIn(r, identify)
		mark, isEntrant := marks[identity]
		// In a row whose cells have shifted, a mark would replace another column's.
		if err == nil && (isEntrant || isNew && r.line > t.heading.line) {
			err = t.checkWidth(r)
		}
		if err != nil {
			return Gradebook{}, err
		}
		if isEntrant {
			matched[identity] = true
			cells++
		}
		switch {
		case isEntrant && mark.replaces(r.text(column)):
			written++
			w.set(r, column, t.formatMark(mark.Points))
		case isNew && r.line == t.heading.line:
			w.set(r, column, heading)
		case isNew && len(r.cells) == column: // importers want rows of one length
			w.set(r, column, "")
		}
		if w.padding > MaxBytes {
			return Gradebook{}, badFile("has too many rows that are far shorter than its heading")
		}
	}
	if len(matched) == 0 {
		return Gradebook{}, chooseAmong(t.heading, "column", "holds none of the roster's keys")
	}
	if written == 0 {
		w = t.newWriter()
	}
	return Gradebook{File: w.finish(), Kept: cells - written, Unmatched: len(marks) - len(matched)}, nil
}

// identityIn returns "" for a row without a key.
func (t *Table) identityIn(r row, identify Identify) (identity string, err error) {
	if r.line > t.heading.line {
		_, identity, err = t.keyOf(r, identify)
	}
	return identity, err
}

// marksColumn returns the index that follows the last heading if the column is missing.
func (t *Table) marksColumn(heading string) (int, error) {
	columns := t.heading.columnsWhere(isCalled(plain(heading)))
	if number, err := strconv.Atoi(heading); err == nil && len(columns) == 0 && number >= 1 && number <= len(t.heading.cells) {
		columns = []int{number - 1}
	}
	switch {
	case len(columns) > 1:
		return 0, chooseAmong(t.heading, "marks", "is the heading of %d columns; give the number of one", len(columns))
	case len(columns) == 1 && columns[0] == t.column:
		return 0, chooseAmong(t.heading, "marks", "is the column of keys")
	case len(columns) == 1:
		return columns[0], nil
	case t.column >= len(t.heading.cells):
		return 0, chooseAmong(t.heading, "column", "has no heading")
	case utf8.RuneCountInString(heading) < len(heading) && !utf8.ValidString(t.text):
		return 0, chooseAmong(t.heading, "marks", "is not plain ASCII, and the file is not UTF-8; give the column's number, or %s", saveAsCSV)
	case strings.IndexAny(heading, "=+-@") == 0:
		return 0, codes.InvalidField("marks", "would add the heading %s, which a spreadsheet would run as a formula", domain.Quote(heading))
	}
	return len(t.heading.cells), nil
}

func (t *Table) formatMark(points float64) string {
	text := strconv.FormatFloat(points, 'f', 2, 64)
	if t.separator == ';' {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// A writer copies a table's text, and changes a cell here and there on its way.
type writer struct {
	*Table
	out      []byte
	copied   int  // how much of the text is in out
	padding  int  // the separators that were added
	quoteAll bool // as Blackboard does, and wants back
}

func (t *Table) newWriter() *writer {
	w := &writer{Table: t, out: make([]byte, 0, len(t.text)+len(t.text)/8), quoteAll: true}
	for _, c := range t.heading.cells {
		w.quoteAll = w.quoteAll && c.quoted
	}
	if t.hasBOM {
		w.out = append(w.out, "\uFEFF"...)
	}
	return w
}

// set replaces or adds a cell. Rows must come in order, each once.
func (w *writer) set(r row, column int, text string) {
	start, end, missing := r.end(), r.end(), column+1-len(r.cells)
	if missing <= 0 {
		start, end, missing = r.cells[column].start, r.cells[column].end, 0
	}
	if w.quoteAll || strings.ContainsAny(text, `"`+string(w.separator)) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	w.out = append(w.out, w.text[w.copied:start]...)
	w.out = append(w.out, strings.Repeat(string(w.separator), missing)+text...)
	w.copied, w.padding = end, w.padding+missing
}

func (w *writer) finish() []byte { return append(w.out, w.text[w.copied:]...) }
