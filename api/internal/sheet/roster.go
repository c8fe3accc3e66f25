package sheet

import "strings"

// A Reason says why a row gave no key.
type Reason string

// The reasons.
const (
	Title   Reason = "title"
	Heading Reason = "heading"
	Repeat  Reason = "repeat"
	NoKey   Reason = "no_key"
)

const maxSkipsListed = 1000

// A Skip is a row that gave no key.
type Skip struct {
	Line   int
	Reason Reason
	Text   string // the start of the row
}

// A Roster is the keys of a class list, each once.
type Roster struct {
	Keys         []string
	Skipped      []Skip // the first 1,000
	SkippedCount int
}

// Roster reads the table's keys. It refuses none at all, and more than maxKeys.
func (t *Table) Roster(identify Identify, maxKeys int) (Roster, error) {
	var roster Roster
	seen := make(map[string]bool)
	end := len(strings.TrimRight(t.text, " \r\n"+string(t.separator))) // a spreadsheet may save many empty rows
	for r, err := range rows(t.text, t.separator) {
		if err != nil {
			return Roster{}, err
		}
		if r.cells[0].start >= end {
			break
		}
		key, reason, err := t.classify(r, identify, seen)
		switch {
		case err != nil:
			return Roster{}, err
		case reason != "":
			if roster.SkippedCount++; roster.SkippedCount <= maxSkipsListed {
				roster.Skipped = append(roster.Skipped, Skip{r.line, reason, excerpt(t.text[r.cells[0].start:r.end()])})
			}
		case len(roster.Keys) == maxKeys:
			return Roster{}, badFile("has more than %d keys, which is the most that a roster holds", maxKeys)
		default:
			roster.Keys = append(roster.Keys, key)
		}
	}
	if len(roster.Keys) == 0 {
		return Roster{}, badFile("has no keys in column %d", t.column+1)
	}
	return roster, nil
}

// classify returns a row's key, which it marks as seen, or else why it has no new one.
func (t *Table) classify(r row, identify Identify, seen map[string]bool) (string, Reason, error) {
	switch text := r.text(t.column); {
	case r.line < t.heading.line:
		return "", Title, nil
	case r.line == t.heading.line, text != "" && text == t.heading.text(t.column):
		return "", Heading, nil
	case len(seen) > 0 && t.heading.line == 0 && isUsualHeading(text): // where a second list was pasted
		return "", Heading, nil
	}
	key, identity, err := t.keyOf(r, identify)
	switch {
	case err != nil || key == "":
		return "", NoKey, err
	case seen[identity]:
		return "", Repeat, t.checkWidth(r)
	}
	seen[identity] = true
	return key, "", t.checkWidth(r)
}
