package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
)

// addAccess says what the route table says of who may call each operation. It reads the table's
// source, since importing api would compile the server twice. A test there compares the two.
func addAccess(spec *openapi2.T, root string) error {
	table, err := os.ReadFile(filepath.Join(root, "api/routes.go"))
	if err != nil {
		return err
	}
	for _, item := range spec.Paths {
		for _, operation := range item.Operations() {
			row := regexp.MustCompile(`(\w+), ([\w |]+), \w+, s\.` + operation.OperationID + `,`).FindSubmatch(table)
			if row == nil {
				return fmt.Errorf("api/routes.go has no row whose handler is %s", operation.OperationID)
			}
			switch string(row[1]) {
			case "private":
				operation.Security = &openapi2.SecurityRequirements{{"bearer": {}}}
			case "personal":
				errorResponse(operation, http.StatusUnauthorized)
			}
			describeScopes(operation, strings.Fields(strings.NewReplacer("|", "", "noScope", "").Replace(string(row[2]))))
		}
	}
	return nil
}

// describeScopes uses words and x-scopes, since a bearer scheme's requirements cannot have scopes.
func describeScopes(operation *openapi2.Operation, scopes []string) {
	if operation.Extensions == nil {
		operation.Extensions = map[string]any{}
	}
	operation.Extensions["x-scopes"] = scopes

	names, needsToken := "`"+strings.Join(scopes, "` or `")+"`", operation.Security != nil
	switch {
	case needsToken && len(scopes) > 0:
		operation.Description += "\n\nNeeds the scope " + names + "."
		addCode(operation, http.StatusForbidden, "insufficient_scope")
	case needsToken:
		operation.Description += "\n\nAny valid token will do."
	case len(scopes) > 0:
		operation.Description += "\n\nShows what is private only to a token with the scope " + names + "."
	}
}
