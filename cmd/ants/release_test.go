package main

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/providertest"
	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/migrations"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

// Each folder testdata/release-* holds what one release stored, answered and
// accepted. They are never regenerated: a failure here is a broken promise.
// So nothing in one may depend on the date: what would expire or be swept is dated 2200.

// A release is the release.json of such a folder.
type release struct {
	Token      string // of the player of ActiveGame
	ActiveGame struct {
		Path, Turns string // Turns is a request that ends it
		Score       int
	} `json:"active_game"`
	TimedGame struct {
		Path    string
		Version int
	} `json:"timed_game"`
	ServeFlags string            `json:"serve_flags"`
	SignIns    map[string]string `json:"sign_ins"` // the player of each subject at recordedIssuer
	Reports    map[string]any    // by query
	Awaited    map[string]any    // by path: what comes of the work that the release left undone
	Answers    map[string]any    // by path; a null is a field that must stay absent
	Calls      []recordedCall    // in order, after the answers
	Replays    map[string]string // the path of the game that each file was exported from
	Migrations map[string]string // the SHA-256 of each

	dir string
}

// A recordedCall is a request that may be refused or may write, with the parts of its
// answer that are the same whenever it is made.
type recordedCall struct {
	Why, Method, Path string
	Token             string   // if not the release's
	Headers           []string // names and values in turn
	Body              json.RawMessage
	Form              string // in place of a body
	Status            int
	Answer            any
}

// recordedIssuer stands for a provider that the test starts.
const recordedIssuer = "https://login.example.edu"

func releases(t *testing.T) (all []release) {
	t.Helper()
	dirs, err := filepath.Glob("testdata/release-*")
	require.NoError(t, err)
	require.NotEmpty(t, dirs)
	for _, dir := range dirs {
		r := release{dir: dir}
		require.NoError(t, json.Unmarshal([]byte(r.read(t, "release.json")), &r))
		all = append(all, r)
	}
	return all
}

func (r release) read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(r.dir, name))
	require.NoError(t, err)
	return string(data)
}

func TestAReleasedDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	for _, r := range releases(t) {
		t.Run(filepath.Base(r.dir), func(t *testing.T) {
			t.Parallel()
			provider, databaseURL := providertest.Start(t), pgtest.EmptyURL(t)
			execSQL(t, pgtest.Connect(t, databaseURL), strings.ReplaceAll(r.read(t, "dump.sql"), recordedIssuer, provider.URL))
			runAnts(t, "migrate", "--database-url", databaseURL).Succeeded(t)
			runAnts(t, "verify", "--database-url", databaseURL).Succeeded(t)
			r.checkReports(t, pgtest.Connect(t, databaseURL))

			flags := strings.Fields(strings.ReplaceAll(r.ServeFlags, recordedIssuer, provider.URL))
			server := startServer(t, append(flags, "--database-url", databaseURL)...)
			r.checkAnswers(t, server)
			for subject, name := range r.SignIns {
				assert.Equal(t, name, signInAs(t, server, provider, subject))
			}

			player := server.As(r.Token)
			assert.Equal(t, r.ActiveGame.Score, player.Post(t, r.ActiveGame.Path+"/turns", r.ActiveGame.Turns).Score)
			storetest.Eventually(t, "the timed game's clock runs again", func() bool { return player.Get(t, r.TimedGame.Path).Version > r.TimedGame.Version })
			assert.Equal(t, "name_taken", player.Send(t, http.MethodPatch, "/v1/me", `{"name": "JOSÉ"}`).Code, "a stored name still matches")
			runAnts(t, "verify", "--database-url", databaseURL).Succeeded(t)
		})
	}
}

func (r release) checkReports(t *testing.T, db *pgx.Conn) {
	t.Helper()
	execSQL(t, db, `set time zone 'UTC'`)
	for query, recorded := range r.Reports {
		var rows string
		require.NoError(t, db.QueryRow(t.Context(), query).Scan(&rows), query)
		assert.Empty(t, lostFrom(recorded, decodeAny(t, rows)), query)
	}
}

func (r release) checkAnswers(t *testing.T, server *antstest.Server) {
	t.Helper()
	get := func(path string) any { return decodeAny(t, server.As(r.Token).Get(t, path).Text) }
	for path, recorded := range r.Awaited {
		storetest.Eventually(t, path+" is as recorded", func() bool { return len(lostFrom(recorded, get(path))) == 0 })
	}
	require.NotEmpty(t, r.Answers)
	for path, recorded := range r.Answers {
		assert.Empty(t, lostFrom(recorded, get(path)), path)
	}
	for _, call := range r.Calls {
		answer := server.As(cmp.Or(call.Token, r.Token)).Send(t, call.Method, call.Path, cmp.Or(call.Form, string(call.Body)), call.Headers...)
		assert.Equal(t, call.Status, answer.Status, call.Why)
		assert.Empty(t, lostFrom(call.Answer, decodeAny(t, answer.Text)), call.Why)
	}
}

// signInAs returns the name of the player whom a provider's subject leads to.
func signInAs(t *testing.T, server *antstest.Server, provider *providertest.Provider, subject string) string {
	t.Helper()
	secret := rand.Text()
	var answer struct{ URL, Name string }
	post := func(path, body string) {
		require.NoError(t, json.Unmarshal([]byte(server.Anonymous().Post(t, path, body).Text), &answer))
	}
	post("/sign-in/begin", fmt.Sprintf(`{"secret": %q}`, secret))
	page, err := url.Parse(answer.URL)
	require.NoError(t, err)
	post("/sign-in/finish", fmt.Sprintf(`{"secret": %q, "answer": %q}`, secret, provider.Answer(page.Query(), map[string]any{"sub": subject}).Encode()))
	return answer.Name
}

func TestReleasedReplaysStillPlay(t *testing.T) {
	t.Parallel()
	for _, r := range releases(t) {
		player := startServer(t, "--database-url", pgtest.URL(t)).SignUp(t, "importer")
		require.NotEmpty(t, r.Replays)
		for name, game := range r.Replays {
			runAnts(t, "verify", filepath.Join(r.dir, name)).Succeeded(t)
			imported := decodeAny(t, player.Post(t, "/v1/replays", r.read(t, name)).Text).(map[string]any)
			for _, field := range []string{"version", "status", "turn", "food", "score", "hive", "queen", "places"} {
				assert.Empty(t, lostFrom(r.Answers[game].(map[string]any)[field], imported[field]), "%s: %s", name, field)
			}
		}
	}
}

func TestReleasedMigrationsAreUnedited(t *testing.T) {
	t.Parallel()
	for _, r := range releases(t) {
		require.NotEmpty(t, r.Migrations)
		for name, digest := range r.Migrations {
			data, err := migrations.Files.ReadFile(name)
			require.NoError(t, err)
			assert.Equal(t, digest, fmt.Sprintf("%x", sha256.Sum256(data)), name)
		}
	}
}

func TestReleasedFlagsAreKeptUnlessTheChangelogListsThem(t *testing.T) {
	t.Parallel()
	changelog, err := os.ReadFile("../../CHANGELOG.md")
	require.NoError(t, err)
	_, breaks, _ := strings.Cut(string(changelog), "### Breaking changes")
	for _, r := range releases(t) {
		released := strings.Split(strings.TrimSpace(r.read(t, "flags.txt")), "\n")
		kept := slices.DeleteFunc(released, func(line string) bool { return strings.Contains(breaks, "`"+line+"`") })
		assert.Subset(t, commandLines(), kept)
	}
}

// commandLines lists every command, and each with every flag and variable that it takes.
func commandLines() (lines []string) {
	for _, command := range kong.Must(&commands{}).Model.Leaves(false) {
		lines = append(lines, command.Path())
		for _, flags := range command.AllFlags(false) {
			for _, flag := range flags {
				lines = append(lines, command.Path()+" --"+flag.Name)
				if flag.Short != 0 {
					lines = append(lines, fmt.Sprintf("%s -%c", command.Path(), flag.Short))
				}
				for _, variable := range flag.Envs {
					lines = append(lines, command.Path()+" $"+variable)
				}
			}
		}
	}
	return lines
}

func decodeAny(t *testing.T, text string) (value any) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value))
	return value
}

// lostFrom returns the paths at which a JSON value lacks or changes what was
// recorded. It may have more fields.
func lostFrom(recorded, now any) (paths []string) {
	descend := func(step string, recorded, now any) {
		for _, path := range lostFrom(recorded, now) {
			paths = append(paths, step+path)
		}
	}
	switch recorded := recorded.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range recorded {
			descend("."+name, value, fields[name])
		}
	case []any:
		items, isList := now.([]any)
		if !isList || len(items) != len(recorded) {
			return []string{" has another length"}
		}
		for i, item := range recorded {
			descend(fmt.Sprintf("[%d]", i), item, items[i])
		}
	default:
		if recorded != now {
			return []string{fmt.Sprintf(" was %v and is %v", recorded, now)}
		}
	}
	return paths
}

func TestOnlyAdditionsPassForTheSameAnswer(t *testing.T) {
	t.Parallel()
	recorded := decodeAny(t, `{"a": [{"b": 1}]}`)
	assert.Empty(t, lostFrom(recorded, decodeAny(t, `{"a": [{"b": 1, "c": 2}], "d": 3}`)))
	assert.Equal(t, []string{".a[0].b was 1 and is 2"}, lostFrom(recorded, decodeAny(t, `{"a": [{"b": 2}]}`)))
	assert.Equal(t, []string{".a[0].b was 1 and is <nil>"}, lostFrom(recorded, decodeAny(t, `{"a": [{}]}`)))
	assert.Equal(t, []string{".b was <nil> and is 1"}, lostFrom(decodeAny(t, `{"a": null, "b": null}`), decodeAny(t, `{"b": 1}`)))
	assert.Equal(t, []string{".a has another length"}, lostFrom(recorded, decodeAny(t, `{"a": []}`)))
}
