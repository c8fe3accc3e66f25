package domain

import (
	"fmt"
	"strconv"
	"strings"
)

// Canonical returns the spelling under which an id or a keyword is matched:
// lower case, without surrounding spaces.
func Canonical(name string) string {
	return strings.ToLower(strings.TrimSpace(name))
}

// Quote renders a user's text for a message, escaped and cut short.
func Quote(text string) string {
	if start := fmt.Sprintf("%.40s", text); start != text {
		text = start + "…"
	}
	return strconv.Quote(text)
}

// Suggest returns the known name that a mistyped one most resembles, or "" if
// none is close.
func Suggest(mistyped string, known []string) string {
	mistyped = Canonical(mistyped)
	if len(mistyped) > 2*MaxIDLength {
		return ""
	}
	best, tooFar := "", len(mistyped)/3+2
	for _, name := range known {
		if max(len(name)-len(mistyped), len(mistyped)-len(name)) >= tooFar {
			continue
		}
		if distance := editDistance(mistyped, name); distance < min(tooFar, len(name)) {
			best, tooFar = name, distance
		}
	}
	return best
}

// editDistance counts the bytes to insert, delete or replace to turn a into b.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal, row[j+1] = row[j+1], min(replace, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// unknownName builds the refusal for a name that is not among those described
// by choices.
func unknownName(code Code, kind, name, suggestion, choices string) *Error {
	hint := ""
	if suggestion != "" {
		hint = " (did you mean " + Quote(suggestion) + "?)"
	}
	refusal := Errorf(code, "there is no %s %s here%s; %s", kind, Quote(name), hint, choices)
	refusal.Suggestion = suggestion
	return refusal
}
