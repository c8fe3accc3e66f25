package sheet

import (
	"iter"
	"strings"
	"unicode"
)

const (
	maxColumns = 16_384 // as in Excel
	maxRows    = 50_000 // that are not blank
)

// A cell is its place in the file, quotes included, and what it holds.
type cell struct {
	start, end int
	text       string
	quoted     bool
}

// A row is one record, which has at least one cell.
type row struct {
	line  int // where it begins, from 1
	cells []cell
}

// text returns a cell without the invisible characters around it, or "" past the row's end.
func (r row) text(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return strings.TrimFunc(r.cells[column].text, isInvisible)
}

func isInvisible(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// filledFrom counts the cells that are not blank, from a column on.
func (r row) filledFrom(column int) (count int) {
	for ; column < len(r.cells); column++ {
		if r.text(column) != "" {
			count++
		}
	}
	return count
}

func (r row) isBlank() bool { return r.filledFrom(0) == 0 }

func (r row) end() int { return r.cells[len(r.cells)-1].end }

// A scanner splits text into rows. encoding/csv would either refuse a quote inside a cell or
// let an unclosed one swallow the rest of the class, and it does not say where a cell ends.
type scanner struct {
	text      string
	separator byte
	at, line  int
}

// rows yields each row but empty lines, and ends after an error. It reuses the rows' cells.
func rows(text string, separator byte) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		s := scanner{text: text, separator: separator, line: 1}
		var r row
		for filled := 0; s.at < len(text); {
			if s.skipLineBreak() {
				continue
			}
			err := s.scanRow(&r)
			if !r.isBlank() {
				filled++
			}
			if filled > maxRows {
				err = badFile("has more than %d rows", maxRows)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}

func (s *scanner) scanRow(r *row) error {
	r.line, r.cells = s.line, r.cells[:0]
	for len(r.cells) < maxColumns {
		c, err := s.scanCell()
		if err != nil {
			return err
		}
		r.cells = append(r.cells, c)
		if s.at == len(s.text) || s.skipLineBreak() {
			return nil
		}
		s.at++ // the separator
	}
	return badFile("has more than %d columns on line %d", maxColumns, r.line)
}

func (s *scanner) scanCell() (cell, error) {
	start := s.at
	rest, quoted := strings.CutPrefix(strings.TrimLeft(s.text[start:], " "), `"`)
	if !quoted {
		s.skipToCellEnd()
		return cell{start: start, end: s.at, text: s.text[start:s.at]}, nil
	}
	length := quotedLength(rest)
	if length < 0 {
		return cell{}, s.unclosedQuote()
	}
	inside, afterQuote := rest[:length], len(s.text)-len(rest)+length+1
	s.at = afterQuote
	s.skipToCellEnd()
	breaks := strings.Count(inside, "\n") + strings.Count(inside, "\r") - strings.Count(inside, "\r\n")
	switch {
	case strings.TrimFunc(s.text[afterQuote:s.at], isInvisible) == "":
		s.line += breaks
		return cell{start: start, end: s.at, text: strings.ReplaceAll(inside, `""`, `"`), quoted: true}, nil
	case breaks > 0: // what seemed to close it opens a cell of a later row
		return cell{}, s.unclosedQuote()
	}
	return cell{start: start, end: s.at, text: s.text[start:s.at]}, nil // such as "Bob" Smith
}

// quotedLength returns the index of the first quote that is not doubled, or -1.
func quotedLength(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			if !strings.HasPrefix(text[i+1:], `"`) {
				return i
			}
			i++
		}
	}
	return -1
}

func (s *scanner) skipToCellEnd() {
	for s.at < len(s.text) && s.text[s.at] != s.separator && s.text[s.at] != '\n' && s.text[s.at] != '\r' {
		s.at++
	}
}

func (s *scanner) skipLineBreak() bool {
	for _, lineBreak := range [...]string{"\r\n", "\n", "\r"} {
		if strings.HasPrefix(s.text[s.at:], lineBreak) {
			s.at += len(lineBreak)
			s.line++
			return true
		}
	}
	return false
}

func (s *scanner) unclosedQuote() error {
	return badFile("has a quote on line %d that is never closed", s.line)
}
