package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/docs"
)

func TestRoutesEqualTheSpec(t *testing.T) {
	t.Parallel()
	s := start(t).server
	braced := func(path string) string { return regexp.MustCompile(`:(\w+)`).ReplaceAllString(path, "{$1}") }
	describe := func(method, path string, private bool, query []string, scopes any) string {
		return fmt.Sprint(method, " ", path, " private:", private, " ", slices.Sorted(slices.Values(query)), scopes)
	}
	var served, declared, declaredRoutes []string
	for _, r := range s.Routes() {
		served = append(served, describe(r.Method, braced(r.Path), r.Private, r.Query, r.Scopes))
	}
	for _, o := range operations() {
		query := wire.Map(o.parameters("query"), func(p *openapi3.Parameter) string { return p.Name })
		declared = append(declared, describe(o.method, o.path, len(*o.Security) == 1, query, o.Extensions["x-scopes"]))
		declaredRoutes = append(declaredRoutes, o.method+" "+o.path)
		if len(*o.Security) == 0 {
			assert.Empty(t, o.Extensions["x-scopes"], "a generated client would send no token to %s", o.path)
		}
	}
	assert.ElementsMatch(t, declared, served)

	for _, r := range s.Router().Routes() {
		if strings.HasPrefix(r.Path, "/v1") && r.Method != http.MethodHead {
			assert.Contains(t, declaredRoutes, r.Method+" "+braced(r.Path), "a route was added outside the table")
		}
	}
}

func TestBothSpecsHaveTheSameOperations(t *testing.T) {
	t.Parallel()
	var swagger openapi2.T
	require.NoError(t, json.Unmarshal([]byte(docs.Swagger()), &swagger))
	var ids []string
	for _, item := range swagger.Paths {
		for _, o := range item.Operations() {
			ids = append(ids, o.OperationID)
		}
	}
	assert.ElementsMatch(t, wire.Map(operations(), func(o operation) string { return o.OperationID }), ids)
}

func TestTheJSONOnlySpecGivesEachAnswerOneType(t *testing.T) {
	t.Parallel()
	variant, err := openapi3.NewLoader().LoadFromData([]byte(start(t).get("/openapi-json-only.json").is(http.StatusOK).body))
	require.NoError(t, err)
	require.NoError(t, variant.Validate(t.Context()))
	for _, o := range operations() {
		trimmed := variant.Paths.Value(o.path).GetOperation(o.method)
		assert.Nil(t, trimmed.Parameters.GetByInAndName("query", "format"), o.OperationID)
		for status, response := range o.Responses.Map() {
			assert.Len(t, trimmed.Responses.Value(status).Value.Content, min(1, len(response.Value.Content)), "%s %s", o.OperationID, status)
		}
	}
}

func TestEveryOperationIsDescribed(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for _, o := range operations() {
		id := o.OperationID
		assert.Regexp(t, `^[a-z][A-Za-z]+$`, id)
		assert.False(t, seen[id], "%s is there twice", id)
		seen[id] = true
		assert.NotEmpty(t, o.Summary, id)
		assert.NotEmpty(t, o.Description, id)
		assert.NotNil(t, o.Parameters.GetByInAndName("header", "X-Request-Id"), id)
		for _, parameter := range o.Parameters {
			assert.NotEmpty(t, parameter.Value.Description, "%s %s", id, parameter.Value.Name)
		}
		if body := o.body(); body != nil {
			assert.NoError(t, matches(body.Schema.Value, o.example()), id)
		}
		for status, response := range o.Responses.Map() {
			for mediaType, content := range response.Value.Content {
				assert.NoError(t, matches(content.Schema.Value, encode(content.Example)), "%s %s %s", id, status, mediaType)
			}
		}
	}
}

func TestEveryExampleSucceeds(t *testing.T) {
	t.Parallel()
	c := start(t)
	for _, o := range operations() {
		t.Run(o.OperationID, func(t *testing.T) {
			w := c.in(t).newWorld(o.OperationID)
			r := w.try(o, w.pathFor(o), o.example())
			assert.Less(t, r.status, http.StatusMultipleChoices, "%s", r)
		})
	}
}

// An enum that grows breaks the clients generated before it did.
func TestOnlyClosedSetsAreEnums(t *testing.T) {
	t.Parallel()
	for name, schema := range spec().Components.Schemas {
		assert.Equal(t, name == "Status", len(schema.Value.Enum) > 0, name)
		for field, property := range schema.Value.Properties {
			if items := property.Value.Items; items != nil {
				property = items
			}
			if enum := property.Value.Enum; enum != nil {
				assert.Contains(t, []string{"[active won lost]", "[place remove]"}, fmt.Sprint(enum), "%s.%s", name, field)
			}
		}
	}
}

func TestTheContractCheckCanFail(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	good, refusal := ada.get(ada.newGame("")), ada.get("/v1/games/"+noSuchID)
	edited := func(r reply, old, replacement string) reply {
		r.body = strings.Replace(r.body, old, replacement, 1)
		return r
	}
	with := func(r reply, header, value string) reply {
		r.header = r.header.Clone()
		r.header.Set(header, value)
		return r
	}
	teapot := good
	teapot.status = http.StatusTeapot
	for name, r := range map[string]reply{
		"an undeclared status": teapot,
		"an undeclared field":  edited(good, `"water":false`, `"water":false,"wet":false`),
		"a missing field":      edited(good, `"food":4,`, ``),
		"a null":               edited(good, `"bees":[]`, `"bees":null`),
		"a time with a zone":   edited(good, `Z"`, `+00:00"`),
		"an unlisted code":     edited(refusal, `not_found`, `no_ant`),
		"another content type": with(refusal, "Content-Type", "application/json"),
		"no request id":        with(good, "X-Request-Id", ""),
		"no ETag":              with(good, "ETag", ""),
	} {
		assert.Error(t, conforms(r), name)
	}
}
