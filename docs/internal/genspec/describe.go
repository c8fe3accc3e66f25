package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
)

// describeSchemas gives each schema its Go type's doc comment, which swag reads
// only if it is written a second time as an annotation.
func describeSchemas(spec *openapi2.T, root string) error {
	for _, folder := range []string{"domain", "domain/replay", "api/internal/wire"} { // of two types with one name, the later is the schema
		paths, err := filepath.Glob(filepath.Join(root, folder, "*.go"))
		if err != nil {
			return err
		}
		for _, path := range paths {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
			if err != nil {
				return err
			}
			describeTypesIn(file, spec)
		}
	}
	return nil
}

func describeTypesIn(file *ast.File, spec *openapi2.T) {
	for _, declaration := range file.Decls {
		if types, ok := declaration.(*ast.GenDecl); ok && types.Tok == token.TYPE {
			if schema := spec.Definitions[types.Specs[0].(*ast.TypeSpec).Name.Name]; schema != nil {
				schema.Value.Description = strings.Join(strings.Fields(types.Doc.Text()), " ")
				schema.Value.Extensions = nil // Go's names for an enum's values, which would become a client's
			}
		}
	}
}
