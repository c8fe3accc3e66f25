package api

import (
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/antsvsbees/ants/domain"
)

const maxParameterLength = 256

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
		q.faults.CheckText(name, q.values[name], 0, maxParameterLength)
	}
	return q, q.err()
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
