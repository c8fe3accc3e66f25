package main

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

const (
	jsonType    = "application/json"
	problemType = "application/problem+json"
	eventStream = "text/event-stream"
)

// mend says in OpenAPI 3 what Swagger 2.0 cannot.
func mend(spec *openapi3.T) {
	spec.Servers = openapi3.Servers{{URL: "/", Description: "The server that this spec came from."}}
	bearer := spec.Components.SecuritySchemes["bearer"].Value
	*bearer = openapi3.SecurityScheme{Type: "http", Scheme: "bearer", Description: "The token from signing up."}

	for _, item := range spec.Paths.Map() {
		for _, operation := range item.Operations() {
			if operation.RequestBody != nil {
				body := operation.RequestBody.Value
				body.Extensions = nil
				for _, content := range body.Content {
					content.Example = operation.Extensions["x-example"]
				}
			}
			delete(operation.Extensions, "x-example")
			for key, response := range operation.Responses.Map() {
				status, _ := strconv.Atoi(key)
				mendResponse(status, response.Value)
			}
		}
	}
	spec.Paths.Value("/v1/feed/stream").Get.Responses.Status(http.StatusOK).Value.Content[eventStream].Example = feedStreamExample
}

// mendResponse undoes the conversion's giving every media type of an operation to
// each of its responses, all with the schema of the JSON one.
func mendResponse(status int, response *openapi3.Response) {
	for mediaType, content := range response.Content {
		switch {
		case status >= http.StatusBadRequest:
			content.Example = problemExample(status, *response.Description)
			response.Content = openapi3.Content{problemType: content}
			return
		case mediaType == jsonType:
			content.Example = exampleOf(content.Schema.Value)
		default:
			response.Content[mediaType] = &openapi3.MediaType{Schema: openapi3.NewStringSchema().NewRef(), Example: textExamples[mediaType]}
		}
	}
}

var textExamples = map[string]string{
	"text/plain":    "A drawn board or a table, for people. Its layout may change.\n",
	"text/csv":      "rank,player,player_id,scenario,score,status,turn,food_spent,bees_vanquished,game,finished_at\r\n",
	"image/svg+xml": `<svg xmlns="http://www.w3.org/2000/svg"><title>First Steps</title></svg>`,
	eventStream:     "event: update\nid: 10\ndata: {\"version\": 10, \"status\": \"won\", \"events\": []}\n\nevent: end\ndata: {}\n\n",
}

const feedStreamExample = "id: 40-07d2e6c4\n\nevent: item\nid: 41-5f3c01ab\ndata: {\"id\": \"41-5f3c01ab\", \"type\": \"record\"}\n\n"

func problemExample(status int, description string) map[string]any {
	firstCode := strings.Split(description, "`")[1]
	return map[string]any{"title": http.StatusText(status), "status": status, "code": firstCode, "detail": "What was wrong, and what would work."}
}

// exampleOf assembles an example from those of a schema's required fields.
func exampleOf(schema *openapi3.Schema) any {
	switch {
	case schema.Example != nil:
		return schema.Example
	case schema.Enum != nil:
		return schema.Enum[0]
	case schema.Items != nil:
		return []any{exampleOf(schema.Items.Value)}
	}
	example := map[string]any{}
	for _, name := range schema.Required {
		example[name] = exampleOf(schema.Properties[name].Value)
	}
	return example
}
