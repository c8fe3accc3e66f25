package main

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi3"
)

// codesByStatus are the statuses whose one code goes without saying.
var codesByStatus = map[int]string{
	http.StatusBadRequest:            "malformed_request",
	http.StatusUnauthorized:          "unauthenticated",
	http.StatusForbidden:             "forbidden",
	http.StatusNotFound:              "not_found",
	http.StatusPreconditionFailed:    "version_mismatch",
	http.StatusRequestEntityTooLarge: "too_large",
	http.StatusUnprocessableEntity:   "invalid_request",
	http.StatusTooManyRequests:       "rate_limited",
	http.StatusInternalServerError:   "internal",
	http.StatusServiceUnavailable:    "unavailable",
}

var stringType = &openapi3.Types{"string"}

// addConventions adds what follows from the middleware that every operation goes
// through, so that each handler's annotations need say only what is its own.
func addConventions(spec *openapi2.T) {
	for path, item := range spec.Paths {
		for method, operation := range item.Operations() {
			addImplied(spec, path, method, operation)
			// A generated method gains an argument with its first parameter, so each has one from the start.
			operation.Parameters = append(operation.Parameters, &openapi2.Parameter{
				In: "header", Name: "X-Request-Id", Type: stringType,
				Description: "Your own id for this request, for the server's log: up to 128 printable ASCII characters.",
			})
			addErrors(operation, sharedErrors(method, operation))
			addHeaders(operation)
			if operation.Security == nil {
				operation.Security = optionalSecurity(operation)
			}
		}
	}
}

// optionalSecurity is for an operation that needs no token. Where one shows more, it is
// declared, since a generated client sends it only then.
func optionalSecurity(operation *openapi2.Operation) *openapi2.SecurityRequirements {
	if len(operation.Extensions["x-scopes"].([]string)) > 0 {
		return &openapi2.SecurityRequirements{{"bearer": {}}, {}}
	}
	return &openapi2.SecurityRequirements{}
}

func sharedErrors(method string, operation *openapi2.Operation) []int {
	statuses := []int{http.StatusUnprocessableEntity, http.StatusInternalServerError}
	if method != http.MethodGet {
		statuses = append(statuses, http.StatusBadRequest, http.StatusRequestEntityTooLarge)
	}
	if operation.Security != nil {
		statuses = append(statuses, http.StatusUnauthorized)
	}
	switch {
	case slices.Contains(operation.Produces, eventStream):
		return statuses
	case slices.Contains(operation.Tags, "health"):
		return append(statuses, http.StatusServiceUnavailable)
	default:
		return append(statuses, http.StatusTooManyRequests, http.StatusServiceUnavailable)
	}
}

// errorResponse returns an operation's response for a status, and adds it if there is none.
func errorResponse(operation *openapi2.Operation, status int) *openapi2.Response {
	key := strconv.Itoa(status)
	if operation.Responses.Value(key) == nil {
		operation.Responses.Set(key, &openapi2.Response{Description: http.StatusText(status), Schema: &openapi2.SchemaRef{Ref: "#/definitions/Problem"}})
	}
	return operation.Responses.Value(key)
}

// addCode does what a @Failure annotation with that code would.
func addCode(operation *openapi2.Operation, status int, code string) {
	response := errorResponse(operation, status)
	response.Description = strings.TrimPrefix(response.Description+", "+code, http.StatusText(status)+", ")
}

// addErrors adds error responses, and describes each by its codes.
func addErrors(operation *openapi2.Operation, statuses []int) {
	for _, status := range statuses {
		errorResponse(operation, status)
	}
	for key, response := range operation.Responses.Map() {
		status, _ := strconv.Atoi(key)
		if status < http.StatusBadRequest {
			continue
		}
		var codes []string
		if code, found := codesByStatus[status]; found {
			codes = append(codes, code)
		}
		if response.Description != http.StatusText(status) {
			codes = append(codes, strings.Split(response.Description, ", ")...)
		}
		if status == http.StatusUnprocessableEntity && readsRules(operation) {
			codes = append(codes, "unknown_ruleset")
		}
		if status == http.StatusUnprocessableEntity && takes(operation, "Idempotency-Key") {
			codes = append(codes, "idempotency_key_reused")
		}
		response.Description = http.StatusText(status) + ": `" + strings.Join(codes, "`, `") + "`"
	}
}

func addHeaders(operation *openapi2.Operation) {
	for status, response := range operation.Responses.Map() {
		addHeader(response, "X-Request-Id", "The request's id.")
		switch succeeded := status[0] == '2'; {
		case status == "429" || status == "503":
			addHeader(response, "Retry-After", "Seconds to wait before trying again.")
		case status == "401" || status == "403":
			addHeader(response, "WWW-Authenticate", "A challenge, as RFC 6750 gives it.")
		case succeeded && takes(operation, "cursor"):
			addHeader(response, "Link", `The next page, as rel="next".`)
		case succeeded && takes(operation, "Idempotency-Key"):
			addHeader(response, "Idempotent-Replayed", "true if this repeats the answer to an earlier request with the same key.")
		}
	}
}

func addHeader(response *openapi2.Response, name, description string) {
	if response.Headers == nil {
		response.Headers = map[string]*openapi2.Header{}
	}
	response.Headers[name] = &openapi2.Header{Parameter: openapi2.Parameter{Type: stringType, Description: description}}
}

func takes(operation *openapi2.Operation, parameter string) bool {
	return slices.ContainsFunc(operation.Parameters, func(p *openapi2.Parameter) bool { return p.Name == parameter })
}

// readsRules reports whether an operation may meet a stored game or scenario.
func readsRules(operation *openapi2.Operation) bool {
	return !slices.Contains(operation.Tags, "players") && !slices.Contains(operation.Tags, "health")
}
