package api_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/docs"
)

// spec is docs/openapi.json, made stricter than a client may be: no field may go
// undeclared, and times and ids have their one spelling.
var spec = sync.OnceValue(func() *openapi3.T {
	loaded, err := openapi3.NewLoader().LoadFromData([]byte(docs.OpenAPI()))
	if err != nil {
		panic(err)
	}
	for _, schema := range loaded.Components.Schemas {
		schema.Value.WithoutAdditionalProperties()
		for _, property := range schema.Value.Properties {
			switch property.Value.Format {
			case "date-time":
				property.Value.Pattern = `^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$`
			case "uuid":
				property.Value.Pattern = `^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`
			}
		}
	}
	return loaded
})

type operation struct {
	*openapi3.Operation
	method, path string
}

var operations = sync.OnceValue(func() (all []operation) {
	for _, path := range slices.Sorted(maps.Keys(spec().Paths.Map())) {
		byMethod := spec().Paths.Value(path).Operations()
		for _, method := range slices.Sorted(maps.Keys(byMethod)) {
			all = append(all, operation{byMethod[method], method, path})
		}
	}
	return all
})

// body returns what the operation takes, or nil.
func (o operation) body() *openapi3.MediaType {
	if o.RequestBody == nil {
		return nil
	}
	return o.RequestBody.Value.Content["application/json"]
}

func (o operation) parameters(in string) (found []*openapi3.Parameter) {
	for _, parameter := range o.Parameters {
		if parameter.Value.In == in {
			found = append(found, parameter.Value)
		}
	}
	return found
}

func (o operation) serves(request *http.Request) bool {
	segments := strings.Split(strings.TrimSuffix(request.URL.EscapedPath(), "/"), "/")
	return (request.Method == o.method || request.Method == http.MethodHead && o.method == http.MethodGet) &&
		slices.EqualFunc(strings.Split(o.path, "/"), segments, func(want, got string) bool { return want == got || strings.HasPrefix(want, "{") && got != "" })
}

// conforms returns how a response departs from the spec.
func conforms(r reply) error {
	if r.header.Get("X-Request-Id") == "" {
		return errors.New("there is no X-Request-Id")
	}
	for _, o := range operations() {
		if o.serves(r.request) {
			declared := o.Responses.Status(r.status)
			if declared == nil {
				return fmt.Errorf("%s does not declare the status", o.OperationID)
			}
			return errors.Join(headersConform(r, declared.Value), bodyConforms(r, declared.Value))
		}
	}
	if strings.Contains(r.request.URL.Path, "/oauth/") || strings.Contains(r.request.URL.Path, "/sign-in/") {
		return nil // they are in no spec
	}
	if r.status >= http.StatusBadRequest {
		content := openapi3.NewContentWithSchemaRef(spec().Components.Schemas["Problem"], []string{"application/problem+json"})
		return bodyConforms(r, openapi3.NewResponse().WithDescription("`not_found`, `method_not_allowed`, `internal`").WithContent(content))
	}
	if strings.HasPrefix(r.request.URL.Path, "/v1") && r.request.Method != http.MethodOptions {
		return errors.New("the spec has no such operation")
	}
	return nil
}

func headersConform(r reply, declared *openapi3.Response) error {
	if r.status == http.StatusNotModified {
		return nil // it repeats the headers of the 200
	}
	for _, name := range []string{"ETag", "Location", "Retry-After", "WWW-Authenticate", "Link", "Idempotent-Replayed"} {
		sent, isDeclared := r.header.Get(name) != "", declared.Headers[name] != nil
		optional := name == "Link" || name == "Idempotent-Replayed"
		if sent != isDeclared && (sent || !optional) {
			return fmt.Errorf("the header %s is sent: %v, and declared: %v", name, sent, isDeclared)
		}
	}
	return nil
}

func bodyConforms(r reply, declared *openapi3.Response) error {
	if len(declared.Content) == 0 && r.body == "" {
		return nil
	}
	mediaType, _, _ := mime.ParseMediaType(r.header.Get("Content-Type"))
	content := declared.Content[mediaType]
	switch {
	case content == nil:
		return fmt.Errorf("the content type %q is not declared", mediaType)
	case r.request.Method == http.MethodHead || !strings.HasSuffix(mediaType, "json"):
		return nil
	}
	if err := matches(content.Schema.Value, r.body); err != nil || r.status < http.StatusBadRequest {
		return cmp.Or(err, encodesLikeItsStruct(path.Base(content.Schema.Ref), r.body))
	}
	switch problem := r.problem(); {
	case !strings.Contains(*declared.Description, "`"+problem.Code+"`"):
		return fmt.Errorf("the code is not among %s", *declared.Description)
	case problem.Status != r.status || problem.Detail == "":
		return errors.New("the problem has another status or no detail")
	case (problem.Code == "invalid_request") != (len(problem.Errors) > 0):
		return errors.New("errors goes with invalid_request, and with nothing else")
	}
	return nil
}

// encodesLikeItsStruct requires a body to be what encoding/json makes of its wire type.
func encodesLikeItsStruct(schema, body string) error {
	value := map[string]any{"Game": new(wire.Game), "Update": new(wire.Update), "GameList": new(wire.GameList), "EventList": new(wire.EventList), "Steps": new(wire.Steps)}[schema]
	if value == nil {
		return nil
	}
	if err := json.Unmarshal([]byte(body), value); err != nil {
		return err
	}
	if want := encode(value) + "\n"; body != want {
		return fmt.Errorf("its struct encodes as %.600s", want)
	}
	return nil
}

// matches also refuses null, since no schema is nullable.
func matches(schema *openapi3.Schema, text string) error {
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return err
	}
	return schema.VisitJSON(value, openapi3.SetSchemaErrorMessageCustomizer(func(err *openapi3.SchemaError) string {
		return strings.Join(err.JSONPointer(), ".") + ": " + err.Reason
	}))
}
