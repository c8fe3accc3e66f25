package docs

import (
	"encoding/json"
	"maps"
	"slices"
)

// OpenAPIJSONOnly is [OpenAPI] without the drawn boards, pictures and CSV that some operations
// can also give. Many generators would otherwise type a game as a game or a string.
func OpenAPIJSONOnly() string {
	var spec object
	_ = json.Unmarshal([]byte(openAPI), &spec) // it was validated when it was generated
	for _, item := range spec["paths"].(object) {
		for _, operation := range item.(object) {
			dropOtherFormats(operation.(object))
		}
	}
	text, _ := json.MarshalIndent(spec, "", "  ") // whatever was decoded can be encoded
	return string(text)
}

type object = map[string]any

func dropOtherFormats(operation object) {
	operation["parameters"] = slices.DeleteFunc(operation["parameters"].([]any), func(parameter any) bool {
		name := parameter.(object)["name"]
		return name == "format" || name == "bom" || name == "raw"
	})
	for _, response := range operation["responses"].(object) {
		content, _ := response.(object)["content"].(object)
		if content["application/json"] != nil { // a gradebook has no other form
			maps.DeleteFunc(content, func(mediaType string, _ any) bool { return mediaType != "application/json" })
		}
	}
}
