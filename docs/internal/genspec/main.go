// Genspec finishes the Swagger 2.0 file that swag wrote in a folder, and writes
// the OpenAPI 3.0 file beside it.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi2conv"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: genspec FOLDER")
		os.Exit(2)
	}
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "genspec:", err)
		os.Exit(1)
	}
}

func generate(folder string) error {
	root, swaggerPath := filepath.Join(folder, ".."), filepath.Join(folder, "swagger.json")
	data, err := os.ReadFile(swaggerPath)
	if err != nil {
		return err
	}
	var swagger openapi2.T
	if err := json.Unmarshal(data, &swagger); err != nil {
		return err
	}
	if err := nameOperations(&swagger, root); err != nil {
		return err
	}
	if err := addAccess(&swagger, root); err != nil {
		return err
	}
	addConventions(&swagger)
	if err := describeSchemas(&swagger, root); err != nil {
		return err
	}
	if err := write(swaggerPath, &swagger); err != nil {
		return err
	}

	openAPI, err := openapi2conv.ToV3(&swagger)
	if err != nil {
		return err
	}
	mend(openAPI)
	if err := openAPI.Validate(context.Background()); err != nil {
		return err
	}
	return write(filepath.Join(folder, "openapi.json"), openAPI)
}

func write(path string, spec any) error {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(spec); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}
