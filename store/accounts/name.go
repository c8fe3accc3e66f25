package accounts

import (
	"crypto/rand"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/pg"
)

const maxNameLength = 32

const nonJoiner, joiner = "\u200C", "\u200D"

// contextualCharacters may be in a name only where a language needs them. The rules
// are those of RFC 5892, which takes the joiners' from Unicode's identifiers.
var contextualCharacters = map[rune]string{
	'\u200C': "a zero-width non-joiner (U+200C) only between letters that would join, or after a virama",
	'\u200D': "a zero-width joiner (U+200D) only after a virama",
	'・':      "・ (U+30FB) only with kana or kanji",
	'·':      "· (U+00B7) only in l·l",
}

var contextRules = precis.NewFreeform()

// cleanName returns a player's name as it is stored and shown, or a refusal.
func cleanName(name string) (string, error) {
	name = tidyName(name)
	var f domain.Faults
	checkName(&f, name)
	return name, f.Err()
}

func tidyName(name string) string {
	const halfWidthDot = "･"
	return norm.NFC.String(strings.ReplaceAll(strings.TrimSpace(name), halfWidthDot, "・"))
}

func checkName(f *domain.Faults, name string) {
	f.CheckText("name", name, 1, maxNameLength)
	if len(*f) > 0 {
		return
	}
	for at, r := range name {
		switch {
		case unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			f.Add("name", "must not hold the invisible character %U", r)
		case unicode.IsLetter(r) || unicode.IsDigit(r):
		case at == 0:
			f.Add("name", "must begin with a letter or a digit, not %s", describeCharacter(r))
		case contextualCharacters[r] != "":
			if !fitsItsContext(name, r) {
				f.Add("name", "may hold %s", contextualCharacters[r])
			}
		case !unicode.IsMark(r) && !strings.ContainsRune("_-.", r):
			f.Add("name", `must hold only letters, digits, "_", "-" and ".", not %s`, describeCharacter(r))
		}
	}
	uses := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(NameKey(name), func(r rune) bool { return unicode.In(r, scripts...) })
	}
	if uses(unicode.Latin) && uses(unicode.Cyrillic, unicode.Greek) {
		f.Add("name", "must not mix Latin letters with Cyrillic or Greek ones, since some look alike")
	}
}

// fitsItsContext reports whether a contextual character is used only where it may be. The
// other kinds are masked, so that a fault is blamed on the right one.
func fitsItsContext(name string, character rune) bool {
	_, err := contextRules.String(strings.Map(func(r rune) rune {
		if r != character && contextualCharacters[r] != "" {
			return '-'
		}
		return r
	}, name))
	return err == nil
}

func describeCharacter(r rune) string {
	switch {
	case r == ' ':
		return "a space"
	case unicode.IsPrint(r) && !unicode.IsMark(r):
		return fmt.Sprintf("%c (%[1]U)", r)
	default:
		return fmt.Sprintf("%U", r)
	}
}

// withoutJoiners drops joiners, so that one cannot make a second name that looks like
// another. A sequence that spells a letter which Unicode also has whole becomes that letter.
var withoutJoiners = strings.NewReplacer(
	"ണ്"+joiner, "ൺ", "ന്"+joiner, "ൻ", "ര്"+joiner, "ർ", "ല്"+joiner, "ൽ", "ള്"+joiner, "ൾ", "ക്"+joiner, "ൿ", // Malayalam's chillus
	"ত্"+joiner, "ৎ", // Bengali's khanda ta
	"र्"+joiner, "ऱ्", // Marathi's eyelash ra
	joiner, "", nonJoiner, "",
)

// NameKey returns the form under which names that differ only in case, Unicode
// normalisation or joiners are equal. It is stored, so it must not change. Any text
// gives a key that is safe to send to Postgres.
func NameKey(name string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKD.String(withoutJoiners.Replace(pg.Sanitize(strings.TrimSpace(name))))))
}

func guestName() string { return "guest-" + strings.ToLower(rand.Text()[:8]) }
