package store

import (
	"crypto/rand"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/antsvsbees/ants/domain"
)

const maxNameLength = 32

// cleanName returns a player's name as it is stored and shown, or a refusal.
func cleanName(name string) (string, error) {
	name = tidyName(name)
	var f domain.Faults
	checkName(&f, name)
	return name, f.Err()
}

func tidyName(name string) string { return norm.NFC.String(strings.TrimSpace(name)) }

func checkName(f *domain.Faults, name string) {
	f.CheckText("name", name, 1, maxNameLength)
	for at, r := range name {
		switch {
		case unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			f.Add("name", "must not hold the invisible character %U", r)
		case unicode.IsLetter(r) || unicode.IsDigit(r):
		case at == 0:
			f.Add("name", "must begin with a letter or a digit, not %q", r)
		case !unicode.IsMark(r) && !strings.ContainsRune("_-.", r):
			f.Add("name", `must hold only letters, digits, "_", "-" and ".", not %q`, r)
		}
	}
	uses := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(nameKey(name), func(r rune) bool { return unicode.In(r, scripts...) })
	}
	if uses(unicode.Latin) && uses(unicode.Cyrillic, unicode.Greek) {
		f.Add("name", "must not mix Latin letters with Cyrillic or Greek ones, since some look alike")
	}
}

// nameKey returns the form under which names that differ only in case or Unicode
// normalisation are equal. It is stored, so it must not change. Any text gives a
// key that is safe to send to Postgres.
func nameKey(name string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKD.String(sendable(strings.TrimSpace(name)))))
}

// sendable replaces what Postgres refuses in text with a character that no name
// or id has, so that searching for it finds nothing instead of failing.
func sendable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\x00", "?")
}

func guestName() string { return "guest-" + strings.ToLower(rand.Text()[:8]) }
