package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestComposePassesOnEveryVariableOfServe(t *testing.T) {
	t.Parallel()
	compose, err := os.ReadFile("../../docker-compose.yml")
	require.NoError(t, err)
	var missing []string
	for _, line := range commandLines() {
		if variable, found := strings.CutPrefix(line, "serve $"); found && !strings.Contains(string(compose), " "+variable+":") {
			missing = append(missing, variable)
		}
	}
	assert.ElementsMatch(t, []string{"ANTS_ADDR", "ANTS_DATA_DIR"}, missing, "only these mean nothing to the container's user")
}
