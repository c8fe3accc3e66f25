// Package params reads query parameters, among them the cursors of keyset pagination.
package params

import (
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
)

const (
	maxParameterLength = 256
	// maxListLength has room for a full page of ids, with a comma and a space after each.
	maxListLength = 8000
)

// A Query is a request's query parameters. Its readers collect faults, so read
// them all and then call Err. An empty parameter is an absent one.
type Query struct {
	// Faults may be added to by a handler's own checks.
	Faults domain.Faults
	values map[string]string
}

// Parse reads a query string, and refuses parameters that are repeated or not among the known.
func Parse(raw string, known []string) (Query, error) {
	if raw == "" {
		return Query{}, nil
	}
	q := Query{values: make(map[string]string)}
	values, err := url.ParseQuery(raw)
	if err != nil {
		q.Faults.Add("query", "is not well formed: join parameters with & and percent-encode other characters")
		return q, q.Err()
	}
	for _, given := range slices.Sorted(maps.Keys(values)) {
		name := domain.Canonical(given)
		if !slices.Contains(known, name) {
			q.Faults.Add(strings.Trim(domain.Quote(given), `"`), "is not a known query parameter; %s", describeChoices(given, known))
			continue
		}
		if _, repeated := q.values[name]; repeated || len(values[given]) > 1 {
			q.Faults.Add(name, "is given more than once")
		}
		q.values[name] = strings.TrimSpace(values[given][0])
		q.Faults.CheckText(name, q.values[name], 0, maxLength(name))
	}
	return q, q.Err()
}

func maxLength(parameter string) int {
	if parameter == "players" {
		return maxListLength
	}
	return maxParameterLength
}

func describeChoices(given string, known []string) string {
	if len(known) == 0 {
		return "this route takes none"
	}
	choices := "choose from " + strings.Join(known, ", ")
	if suggestion := domain.Suggest(given, known); suggestion != "" {
		return "did you mean " + domain.Quote(suggestion) + "? Or " + choices
	}
	return choices
}

// Err returns the faults found so far as one error, or nil.
func (q *Query) Err() error { return q.Faults.Err() }

// Text returns a parameter, or "" if it is absent.
func (q *Query) Text(name string) string { return q.values[name] }

// Choice returns one of the options, or "" if the parameter is absent.
func (q *Query) Choice(name string, options ...string) string {
	return q.choose(name, q.Text(name), options)
}

// Choices returns the options in a list with commas between.
func (q *Query) Choices(name string, options ...string) (chosen []string) {
	for given := range strings.SplitSeq(q.Text(name), ",") {
		if value := q.choose(name, given, options); value != "" {
			chosen = append(chosen, value)
		}
	}
	return chosen
}

func (q *Query) choose(name, given string, options []string) string {
	value := domain.Canonical(given)
	if value != "" && !slices.Contains(options, value) {
		q.Faults.Add(name, "cannot be %s; %s", domain.Quote(value), describeChoices(value, options))
		return ""
	}
	return value
}

// Boolean returns true or false, or nil if the parameter is absent.
func (q *Query) Boolean(name string) *bool {
	if q.Text(name) == "" {
		return nil
	}
	value, err := strconv.ParseBool(domain.Canonical(q.Text(name)))
	if err != nil {
		q.Faults.Add(name, "must be true or false, not %s", domain.Quote(q.Text(name)))
	}
	return &value
}

// Flag reports whether a boolean parameter is given as true.
func (q *Query) Flag(name string) bool { return optional.ValueOr(q.Boolean(name), false) }

// ParseTime reads a parameter that is a time in RFC 3339.
func ParseTime(text string) (moment time.Time, ok bool) {
	// An offset's "+" arrives as a space unless it was escaped.
	moment, err := time.Parse(time.RFC3339, strings.ReplaceAll(strings.ToUpper(text), " ", "+"))
	return moment, err == nil
}

// Number returns a whole number in a range, or nil if the parameter is absent.
func (q *Query) Number(name string, low, high int) *int {
	return ParseNumber(&q.Faults, name, q.Text(name), low, high)
}

// AtLeast is Number with no upper bound of the API's own.
func (q *Query) AtLeast(name string, low int) *int { return q.Number(name, low, math.MaxInt32) }

// Positive returns a number above 0, which is required.
func (q *Query) Positive(name string) float64 {
	const low, high = 1e-3, 1e9
	number, err := strconv.ParseFloat(q.Text(name), 64)
	if err != nil || !(number >= low && number <= high) {
		q.Faults.Add(name, "must be a positive number such as 10 or 7.5, not %s", domain.Quote(q.Text(name)))
	}
	return number
}

// Exclusive refuses two parameters that are both present.
func (q *Query) Exclusive(first, second string) {
	if q.Text(first) != "" && q.Text(second) != "" {
		q.Faults.Add(second, "cannot be given with %s; choose one", first)
	}
}

// ParseNumber is [Query.Number] for text from elsewhere, such as a header.
func ParseNumber(f *domain.Faults, field, text string, low, high int) *int {
	if text == "" {
		return nil
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < low || value > high {
		f.Add(field, "must be a whole number from %d to %d, not %s", low, high, domain.Quote(text))
		return nil
	}
	return &value
}
