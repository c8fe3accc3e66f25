package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// usualHeading matches what Canvas, Moodle, Blackboard, Brightspace, Gradescope and people
// call a column that says who a student is.
var usualHeading = regexp.MustCompile(`^(` +
	`((student|user|sis user|sis login|login|net|org ?defined|integration|campus|university|matriculation)[ _-]?)?(id|id[ _-]?number|number|no\.?)|` +
	`((first|last|full|given|family|user|student|sur)[ _-]?)?name|e-?mail([ _-]?address)?|students?|login|[spu]id|key|matrikelnummer)$`)

// summaryRows are the first cells of rows that are about no student.
var summaryRows = []string{"points possible", "total", "totals", "grand total"}

// plain returns a heading without its differences of case, spacing and Unicode form. One
// that is too long for a heading gives "".
func plain(heading string) string {
	const maxHeadingBytes = 1000
	if len(heading) > maxHeadingBytes {
		return ""
	}
	return strings.Join(strings.FieldsFunc(strings.ToLower(norm.NFKC.String(heading)), isInvisible), " ")
}

func isUsualHeading(text string) bool {
	const longest = 40
	return text != "" && len(text) <= longest && usualHeading.MatchString(plain(text))
}

// isCalled takes a name that is plain already.
func isCalled(name string) func(string) bool {
	return func(text string) bool { return name != "" && plain(text) == name }
}

func (r row) columnsWhere(matches func(string) bool) (columns []int) {
	for i := range r.cells {
		if matches(r.text(i)) {
			columns = append(columns, i)
		}
	}
	return columns
}

// likeliestHeading returns the first row with a usual heading, or else the first that is not
// a title. A title fills one cell, above rows that mostly fill more.
func likeliestHeading(sample []row) row {
	for i, r := range sample {
		// A later row does not count if the cell is only a role, which several rows have.
		isHeading := func(column int) bool {
			return i == 0 || !slices.ContainsFunc(sample, func(other row) bool {
				return other.text(column) == r.text(column) && other.text(0) != r.text(0)
			})
		}
		if columns := r.columnsWhere(isUsualHeading); len(columns) > 0 && isHeading(columns[0]) {
			return r
		}
	}
	wide := slices.DeleteFunc(slices.Clone(sample), func(r row) bool { return r.filledFrom(0) < 2 })
	if 2*len(wide) >= len(sample) {
		return wide[0]
	}
	return sample[0]
}

// resembles reports whether a text is made of the same kinds of characters as a good part of others.
func resembles(text string, others []string) bool {
	kindsIn := func(text string) [4]bool {
		return [...]bool{strings.ContainsFunc(text, unicode.IsLetter), strings.ContainsFunc(text, unicode.IsDigit), strings.Contains(text, "@"), strings.Contains(text, " ")}
	}
	kinds, alike := kindsIn(text), 0
	for _, other := range others {
		if kindsIn(other) == kinds {
			alike++
		}
	}
	return alike > 0 && 4*alike >= len(others)
}
