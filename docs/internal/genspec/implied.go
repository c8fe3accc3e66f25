package main

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi3"
)

// pathParameters describes a parameter by the part of the path that ends with it.
var pathParameters = map[string]string{
	"games/{id}":              "The game's id.",
	"contests/{id}":           "The contest's id.",
	"entrants/{entrant}":      "The entrant's id.",
	"scenarios/{id}":          "The scenario's id.",
	"leaderboards/{scenario}": "The scenario's id.",
	"players/{name}":          "The player's name or id.",
}

var integerType = &openapi3.Types{"integer"}

var (
	limit          = openapi2.Parameter{In: "query", Name: "limit", Type: integerType, Minimum: new(1.0), Maximum: new(200.0), Default: 50, Description: "The size of a page."}
	cursor         = openapi2.Parameter{In: "query", Name: "cursor", Type: stringType, Description: "A next_cursor."}
	boardFormat    = openapi2.Parameter{In: "query", Name: "format", Type: stringType, Enum: []any{"json", "text"}, Description: "text draws the board."}
	ifMatch        = openapi2.Parameter{In: "header", Name: "If-Match", Type: stringType, Description: "Move only if the game is at this version."}
	ifNoneMatch    = openapi2.Parameter{In: "header", Name: "If-None-Match", Type: stringType, Description: "An ETag; the answer is 304 if it is current."}
	idempotencyKey = openapi2.Parameter{In: "header", Name: "Idempotency-Key", Type: stringType, MaxLength: new(uint64(255)), Description: "Makes the request safe to repeat for 24 hours."}
)

// addImplied adds what follows from an operation's path, its tag and the type of its answer.
// A tag or a parameter that the handler declares itself takes precedence.
func addImplied(spec *openapi2.T, path, method string, operation *openapi2.Operation) {
	segments := strings.Split(strings.TrimPrefix(path, "/v1/"), "/")
	if operation.Tags == nil {
		operation.Tags = segments[:1]
	}
	for i, segment := range segments[1:] {
		if description, found := pathParameters[segments[i]+"/"+segment]; found {
			addParameters(operation, openapi2.Parameter{In: "path", Name: strings.Trim(segment, "{}"), Type: stringType, Required: true, Description: description})
			errorResponse(operation, http.StatusNotFound)
		}
	}

	success := cmp.Or(operation.Responses.Value("200"), operation.Responses.Value("201"))
	switch answer := definitionOf(spec, success); {
	case answer == spec.Definitions["Update"].Value:
		addGameWrite(operation)
	case answer.Properties["next_cursor"] != nil:
		addParameters(operation, limit, cursor)
	}
	if method == http.MethodGet && success != nil && success.Headers["ETag"] != nil {
		addParameters(operation, ifNoneMatch)
		operation.Responses.Set("304", &openapi2.Response{Description: "Nothing has changed."})
	}

	// Generated clients take their arguments in this order, so it must not change.
	rank := func(p *openapi2.Parameter) int {
		if p.In == "path" {
			return strings.Index(path, "{"+p.Name+"}")
		}
		return len(path) + slices.Index([]string{"body", "query", "header"}, p.In)
	}
	slices.SortStableFunc(operation.Parameters, func(a, b *openapi2.Parameter) int { return rank(a) - rank(b) })
}

// addGameWrite adds what every request that creates a game, or moves in one, takes and gives.
func addGameWrite(operation *openapi2.Operation) {
	operation.Produces = []string{jsonType, "text/plain"}
	if slices.Contains(operation.Tags, "moves") {
		addParameters(operation, ifMatch)
		errorResponse(operation, http.StatusForbidden)
		errorResponse(operation, http.StatusPreconditionFailed)
	}
	addParameters(operation, boardFormat, idempotencyKey)
	errorResponse(operation, http.StatusNotFound)
	for status, response := range operation.Responses.Map() {
		if status[0] == '2' {
			addHeader(response, "ETag", "The game's version, quoted.")
		}
		if status == "201" {
			addHeader(response, "Location", "The game's path.")
		}
	}
}

// definitionOf returns the named schema of a response's body, or an empty one.
func definitionOf(spec *openapi2.T, response *openapi2.Response) *openapi2.Schema {
	if response == nil || response.Schema == nil || response.Schema.Ref == "" {
		return new(openapi2.Schema)
	}
	return spec.Definitions[strings.TrimPrefix(response.Schema.Ref, "#/definitions/")].Value
}

func addParameters(operation *openapi2.Operation, parameters ...openapi2.Parameter) {
	for _, parameter := range parameters {
		if !takes(operation, parameter.Name) {
			operation.Parameters = append(operation.Parameters, &parameter)
		}
	}
}
