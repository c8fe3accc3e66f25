package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
)

var annotatedHandler = regexp.MustCompile(`@Router\s+(\S+) \[(\w+)\]\nfunc \(s \*Server\) (\w+)\(`)

// nameOperations gives each operation its handler's name as its id.
func nameOperations(spec *openapi2.T, root string) error {
	paths, err := filepath.Glob(filepath.Join(root, "api/*.go"))
	if err != nil {
		return err
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		for _, match := range annotatedHandler.FindAllStringSubmatch(string(source), -1) {
			route, method, handler := match[1], strings.ToUpper(match[2]), match[3]
			spec.Paths[route].GetOperation(method).OperationID = handler
		}
	}
	return nil
}
