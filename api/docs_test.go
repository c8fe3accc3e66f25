//go:build docs

package api_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/storetest"
)

func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func blocks(language, page string) []string {
	return captures("(?ms)^```"+language+"\n(.*?)^```", page)
}

// It needs bash, curl, jq and openssl.
func TestTheManualsExamplesWork(t *testing.T) {
	t.Parallel()
	for name, queries := range map[string]int{"accounts.md": 0, "api.md": 0, "contests.md": 0, "leaderboards.md": 3, "steps.md": 0} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page, err := os.ReadFile("../docs/" + name)
			require.NoError(t, err)
			c := start(t)
			runShell(t, c, strings.Join(blocks("sh", string(page)), ""))

			require.Len(t, blocks("sql", string(page)), queries)
			for _, sql := range blocks("sql", string(page)) {
				rows, _ := c.connect().Query(t.Context(), sql) // CollectRows reports the error
				found, err := pgx.CollectRows(rows, pgx.RowToMap)
				require.NoError(t, err, sql)
				assert.Len(t, found, 1, sql)
			}
		})
	}
}

// runShell requires a script to print the lines that it shows after "# =>", in order.
func runShell(t *testing.T, c client, script string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", script)
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), "ANTS_URL="+c.server.url)
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)

	shown, rest := captures(`(?m)^# => (.*)$`, script), "\n"+strings.ReplaceAll(string(output), "\r", "")
	require.NotEmpty(t, shown)
	for _, line := range shown {
		at := strings.Index(rest, "\n"+line+"\n")
		require.GreaterOrEqual(t, at, 0, "%q is not in what is left of the output:%s", line, rest)
		rest = rest[at+1+len(line):]
	}
	for _, code := range captures(` code=(\w+)`, c.server.log.String()) {
		assert.Contains(t, strings.Join(shown, ""), code, "a request was refused unawares")
	}
}

func TestTheAnnouncerGoesOnFromWhereItWasStopped(t *testing.T) {
	t.Parallel()
	c, place := start(t), filepath.Join(t.TempDir(), "place")
	var announced storetest.Transcript
	announcer := func() *exec.Cmd {
		command := exec.CommandContext(t.Context(), "../docs/examples/announcer.sh", place)
		command.Env, command.Stdout, command.Stderr = append(os.Environ(), "ANTS_URL="+c.server.url), &announced, &announced
		require.NoError(t, command.Start())
		return command
	}
	awaitItems := func(count int) {
		last := c.awaitFeed(count).LastID
		storetest.Eventually(t, "the announcer has caught up", func() bool {
			kept, _ := os.ReadFile(place) // it may not be there yet
			return string(kept) == last+"\n"
		})
	}
	stop := func(command *exec.Cmd) {
		require.NoError(t, command.Process.Signal(syscall.SIGTERM))
		require.NoError(t, command.Wait())
	}

	c.signUp("earlier").lose()
	c.awaitFeed(2)
	running := announcer()
	awaitItems(2)
	ada := c.signUp("ada")
	game := ada.newGame("")
	ada.post(game+"/turns", oneBee).is(http.StatusOK)
	ada.post(game+"/resign", "").is(http.StatusOK)
	awaitItems(4)
	stop(running)

	c.signUp("Zoë").win()
	ada.win()
	running = announcer()
	awaitItems(7)
	stop(running)
	assert.Equal(t, "ada set a record of 100 on default\nZoë set a record of 10020 on default\n", announced.String())

	c.exec(`update feed_items set nonce = nonce # 1`)
	require.Error(t, announcer().Wait())
	assert.Contains(t, announced.String(), "Records may have been missed")
}
