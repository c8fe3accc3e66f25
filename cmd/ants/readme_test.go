//go:build docs

package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/pgtest"
)

// It needs sh, curl and jq.
func TestTheReadmesCommandsWorkAndItsGameOutlivesTheServer(t *testing.T) {
	t.Parallel()
	readme, err := os.ReadFile("../../README.md")
	require.NoError(t, err)
	_, walkThrough, _ := strings.Cut(string(readme), "## Play\n")
	blocks := map[string][]string{}
	for _, block := range regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```").FindAllStringSubmatch(walkThrough, -1) {
		blocks[block[1]] = append(blocks[block[1]], block[2])
	}
	require.Len(t, blocks["text"], 2)

	dir := pgtest.Dir(t)
	first := startServer(t, "--data-dir", dir)
	script := strings.Replace(strings.Join(blocks["sh"], ""), "http://127.0.0.1:8080", first.URL, 1)
	require.Contains(t, script, first.URL)
	output, err := exec.CommandContext(t.Context(), "sh", "-euc", script).CombinedOutput()
	require.NoError(t, err, "%s", output)
	for _, shown := range blocks["text"] {
		assert.Contains(t, string(output), shown)
	}
	assert.Regexp(t, `(?m)^1 +10020 +won `, string(output))
	assert.Regexp(t, `"key": "00456",\s+"code": "\w`, string(output))
	assert.Regexp(t, `(?m)^,[\w-]+,00456,`, string(output), "an absent student has a row, with no rank")

	first.Stop(t).Succeeded(t)
	games := startServer(t, "--data-dir", dir).Anonymous().Get(t, "/v1/games?status=won").Items
	require.Len(t, games, 1)
	assert.Equal(t, winningScore, games[0].Score)
}
