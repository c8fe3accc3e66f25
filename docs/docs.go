// Package docs embeds the API's specs, which `go generate ./...` writes from the
// annotations in package api.
package docs

import _ "embed"

var (
	//go:embed openapi.json
	openAPI string
	//go:embed swagger.json
	swagger string
)

// OpenAPI returns the spec in OpenAPI 3.0, as JSON.
func OpenAPI() string { return openAPI }

// Swagger returns the spec in Swagger 2.0, as JSON.
func Swagger() string { return swagger }
