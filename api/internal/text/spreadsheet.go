package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const months = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`

// notPlainText matches what a spreadsheet would take for a formula, a truth value, a
// number or a date.
var notPlainText = regexp.MustCompile(`(?i)^([=+@-].*|true|false|\pN[\pN.e-]*|\d+[.-]?(` + months + `)[\d.-]*|(` + months + `)[\d.-]+)$`)

// asText puts an apostrophe before such a cell. No name begins with one, so a
// program can take it off again.
func asText(cell string) string {
	if notPlainText.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

var dateSeparators = strings.NewReplacer(" ", "-", "/", "-", ",", "-", ":", "-")

// keyAsText guards an entrant's key, which may be any printable text. Every key
// that does not begin with a letter is guarded, even one that begins with an
// apostrophe, so a program can always take one leading apostrophe off again.
func keyAsText(key string) string {
	first, _ := utf8.DecodeRuneInString(key)
	if key != "" && !unicode.IsLetter(first) || notPlainText.MatchString(dateSeparators.Replace(key)) {
		return "'" + key
	}
	return key
}
