package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

const allWell = "Everything matches the log.\n"

func TestVerifyNamesEachDamagedGame(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.URL(t)
	database := "--database-url=" + databaseURL
	ada := startServer(t, database).SignUp(t, "ada")
	whole, gapped, altered := wonGame(t, ada), wonGame(t, ada), wonGame(t, ada)
	before := runAnts(t, "verify", database)
	assert.Equal(t, allWell, before.Succeeded(t))
	assert.Contains(t, before.Stderr, "Checked 3 of 3 games\n")

	db := pgtest.Connect(t, databaseURL)
	execSQL(t, db, `delete from events where game_id = $1 and version = 4`, idOf(gapped))
	execSQL(t, db, `
		with old as (delete from events where game_id = $1 and version = 2 returning *)
		insert into events select game_id, at, checksum, version, type, replace(data::text, 'tunnel_0_0', 'tunnel_0_1')::json from old`, idOf(altered))

	for _, command := range [][]string{{"verify"}, {"admin", "rebuild"}} {
		done := runAnts(t, append(command, database)...)
		assert.Equal(t, exitFailure, done.Status, command)
		assert.Contains(t, done.Stdout, "Wrong: game "+idOf(gapped)+" is damaged: event 4 is missing")
		assert.Contains(t, done.Stdout, "Wrong: game "+idOf(altered)+" is damaged")
		assert.NotContains(t, done.Stdout, idOf(whole))
	}

	ada = startServer(t, database).As(ada.Token) // one that has not cached the games
	for _, game := range []string{gapped, altered} {
		refusal := ada.Send(t, http.MethodGet, game, "")
		assert.Equal(t, http.StatusInternalServerError, refusal.Status)
		assert.Contains(t, refusal.Text, "damaged")
	}
	assert.Equal(t, winningScore, ada.Get(t, whole).Score)
	assert.Len(t, ada.Get(t, "/v1/games").Items, 3)
}

func TestVerifyChecksFilesWithoutADatabase(t *testing.T) {
	t.Parallel()
	const won = `{"format": 1, "ruleset": "classic-1", "seed": "42", "turns": 8, "resigned": false,
		"definition": {"tunnels": ["........"], "waves": [{"turn": 2, "count": 1}, {"turn": 3, "count": 1}]},
		"moves": [{"ant_type": "thrower", "place": "tunnel_0_0", "turn": 0}], "result": {"status": "won", "score": 10020}}`
	dir := t.TempDir()
	for name, text := range map[string]string{
		"won.json":     won,
		"windows.json": "\uFEFF" + strings.ReplaceAll(won, "\n", "\r\n"),
		"boast.json":   strings.Replace(won, "10020", "10021", 1),
		"cut.json":     won[:50],
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	verify := func(files ...string) antstest.Result {
		cmd := withEnv(antsCommand(t, append([]string{"verify"}, files...)...), "DATABASE_URL=nonsense")
		cmd.Dir, cmd.Stdin = dir, strings.NewReader(won)
		return antstest.Start(t, cmd).Wait(t)
	}

	const valid = ": valid: won at turn 8 with score 10020\n"
	assert.Equal(t, "won.json"+valid+"windows.json"+valid+"-"+valid, verify("won.json", "windows.json", "-").Succeeded(t))

	mixed := verify("boast.json", "cut.json", "absent.json", "won.json")
	assert.Equal(t, exitFailure, mixed.Status)
	assert.Regexp(t, "^boast.json: not valid: .*10020.*\ncut.json: not valid: .+\nabsent.json: not valid: .+\nwon.json"+valid, mixed.Stdout)
	assert.Contains(t, mixed.Stderr, "3 of 4")
}

func TestVerifyCreatesNoDatabaseInTheWrongFolder(t *testing.T) {
	t.Parallel()
	dir := pgtest.Dir(t)
	done := runAnts(t, "verify", "--data-dir", dir)
	assert.Equal(t, exitFailure, done.Status)
	assert.Contains(t, done.Stderr, "there is no database in "+dir)
	assert.NoDirExists(t, filepath.Join(dir, "postgres"))
}
