package api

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

// A query is a request's query parameters. Its readers collect faults, so read
// them all and then call err. An empty parameter is an absent one.
type query struct {
	values map[string]string
	faults domain.Faults
}

func parseQuery(raw string, known []string) (query, error) {
	if raw == "" {
		return query{}, nil
	}
	values, err := url.ParseQuery(raw)
	if err != nil {
		return query{}, invalid("query", "is not well formed: join parameters with & and percent-encode other characters")
	}
	q := query{values: make(map[string]string)}
	for _, given := range slices.Sorted(maps.Keys(values)) {
		name := domain.Canonical(given)
		if !slices.Contains(known, name) {
			q.faults.Add(strings.Trim(domain.Quote(given), `"`), "is not a known query parameter; %s", describeChoices(given, known))
			continue
		}
		if _, repeated := q.values[name]; repeated || len(values[given]) > 1 {
			q.faults.Add(name, "is given more than once")
		}
		q.values[name] = strings.TrimSpace(values[given][0])
		q.faults.CheckText(name, q.values[name], 0, maxLength(name))
	}
	return q, q.err()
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

func (q *query) err() error { return q.faults.Err() }

func (q *query) text(name string) string { return q.values[name] }

// choice returns one of the options, or "" if the parameter is absent.
func (q *query) choice(name string, options ...string) string {
	value := domain.Canonical(q.text(name))
	if value != "" && !slices.Contains(options, value) {
		q.faults.Add(name, "cannot be %s; %s", domain.Quote(value), describeChoices(value, options))
		return ""
	}
	return value
}

// boolean returns true or false, or nil if the parameter is absent.
func (q *query) boolean(name string) *bool {
	if q.text(name) == "" {
		return nil
	}
	value, err := strconv.ParseBool(domain.Canonical(q.text(name)))
	if err != nil {
		q.faults.Add(name, "must be true or false, not %s", domain.Quote(q.text(name)))
	}
	return &value
}

// flag reports whether a boolean parameter is given as true.
func (q *query) flag(name string) bool { return optional.ValueOr(q.boolean(name), false) }

// moment returns a time in RFC 3339, or the zero time if the parameter is absent.
func (q *query) moment(name string) time.Time {
	if q.text(name) == "" {
		return time.Time{}
	}
	// An offset's "+" arrives as a space unless it was escaped.
	moment, err := time.Parse(time.RFC3339, strings.ReplaceAll(strings.ToUpper(q.text(name)), " ", "+"))
	if err != nil {
		q.faults.Add(name, "must be a time with its offset from UTC, such as 2026-03-01T12:00:00Z, not %s", domain.Quote(q.text(name)))
	}
	return moment
}

// number returns a whole number in a range, or nil if the parameter is absent.
func (q *query) number(name string, low, high int) *int {
	return parseNumber(&q.faults, name, q.text(name), low, high)
}

// atLeast is number with no upper bound of the API's own.
func (q *query) atLeast(name string, low int) *int { return q.number(name, low, math.MaxInt32) }

// exclusive refuses two parameters that are both present.
func (q *query) exclusive(first, second string) {
	if q.text(first) != "" && q.text(second) != "" {
		q.faults.Add(second, "cannot be given with %s; choose one", first)
	}
}

func parseNumber(f *domain.Faults, field, text string, low, high int) *int {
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
