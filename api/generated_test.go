package api_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	oddTexts = []string{
		"", " ", "0", "-1", "2147483648", "1e9", "null", "*", "\x00", "a\x1b[2J", "\xff\xfe", "é", "🐜", "%", "'; --", "../..", "0_99", "9999-12-31",
		noSuchID, strings.Repeat("a", 300),
	}
	oddValues = []string{`null`, `true`, `-1`, `0`, `0.5`, `1e400`, `9223372036854775808`, `[]`, `[null]`, `[[]]`, `{}`, `{"":0}`, `"\ud800"`}
)

// A generator makes requests from the spec. Each choice goes wrong with a chance
// of mischief.
type generator struct {
	*rand.Rand
	mischief float64
}

func pick[T any](g generator, options []T) T { return options[g.IntN(len(options))] }

func (g generator) errs() bool { return g.Float64() < g.mischief }

func (g generator) value(schema *openapi3.Schema) any {
	switch {
	case g.errs():
		return pick(g, []any{pick(g, oddTexts), json.RawMessage(pick(g, oddValues))})
	case schema.Enum != nil:
		return pick(g, schema.Enum)
	case schema.Max != nil && g.IntN(4) == 0:
		return pick(g, []float64{*schema.Min, min(*schema.Max, 40)}) // the largest games are tested apart
	case schema.Example != nil:
		return schema.Example
	case schema.Items != nil:
		items := make([]any, int(schema.MinItems)+g.IntN(2))
		for i := range items {
			items[i] = g.value(schema.Items.Value)
		}
		return items
	case schema.Type.Is("integer"), schema.Type.Is("number"):
		return 1 + g.IntN(3)
	case schema.Type.Is("string"):
		return ""
	}
	object := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		if slices.Contains(schema.Required, name) && !g.errs() || g.IntN(3) == 0 {
			object[name] = g.value(schema.Properties[name].Value)
		}
	}
	return object
}

func (g generator) body(o operation) string {
	body := o.example()
	if o.body() != nil && g.IntN(4) > 0 {
		body = encode(g.value(o.body().Schema.Value))
	}
	if g.errs() {
		cut := g.IntN(len(body) + 1)
		body = body[:cut] + pick(g, oddTexts) + body[cut+g.IntN(len(body)-cut+1):]
	}
	return body
}

func (g generator) send(w world, o operation) reply {
	w.tb.Helper()
	c, query := w.client, url.Values{}
	for _, parameter := range o.Parameters {
		p, odd := parameter.Value, pick(g, oddTexts)
		switch {
		case p.In == "path" && g.errs():
			o.path = strings.Replace(o.path, "{"+p.Name+"}", url.PathEscape("x"+odd), 1)
		case p.In == "query" && g.errs():
			query.Set(p.Name, odd)
		case p.In == "query" && g.IntN(3) == 0:
			query.Set(p.Name, fmt.Sprint(g.value(p.Schema.Value)))
		case p.In == "header" && g.errs() && !strings.ContainsAny(odd, "\x00\x1b"): // which HTTP itself forbids
			c = c.with(p.Name, odd)
		}
	}
	return c.try(o, w.pathFor(o)+"?"+query.Encode(), g.body(o))
}

func TestGeneratedRequestsNeverFailTheServer(t *testing.T) {
	t.Parallel()
	c := start(t)
	for number, o := range operations() {
		t.Run(o.OperationID, func(t *testing.T) {
			w, succeeded, refused := c.in(t).newWorld(o.OperationID), 0, 0
			for i := range 48 {
				g := generator{rand.New(rand.NewPCG(uint64(number), uint64(i))), []float64{0, 0.05, 0.3}[i%3]}
				r := g.send(w, o)
				require.Less(t, r.status, http.StatusInternalServerError, "request %d: %s", i, r)
				if r.status >= http.StatusBadRequest {
					refused++
					continue
				}
				// A write may have used up what its path names.
				if succeeded++; o.method == http.MethodDelete || o.OperationID == "resignGame" {
					if succeeded == 6 && strings.HasPrefix(o.path, "/v1/contests") {
						break // their worlds are slow to build
					}
					w = c.in(t).newWorld(fmt.Sprint(o.OperationID, i))
				}
			}
			assert.Positive(t, succeeded, "%d were refused", refused)
		})
	}
}
