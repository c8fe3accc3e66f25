package remote_test

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/servertest"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

var quiet = terminal.NewPrinter(io.Discard)

func signIn(t *testing.T, flags remote.Flags, role remote.Role, name string) (player *remote.Player, notices string) {
	t.Helper()
	var out strings.Builder
	flags.Name = name
	server, err := flags.Dial(t.Context(), role, terminal.NewPrinter(&out))
	require.NoError(t, err)
	player, err = server.FindOrSignUp(t.Context())
	require.NoError(t, err)
	return player, out.String()
}

func savedFiles(t *testing.T, flags remote.Flags) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(flags.ConfigDir, "*", "*", "*"))
	require.NoError(t, err)
	return files
}

func TestPlayersAreSavedPrivatelyAndFoundAgain(t *testing.T) {
	t.Parallel()
	flags := servertest.Serve(t, servertest.Handler(t))
	nameOf := func(role remote.Role, name string) string {
		player, _ := signIn(t, flags, role, name)
		return player.Name
	}

	guest := nameOf(remote.Person, "")
	assert.Equal(t, guest, nameOf(remote.Person, ""))
	assert.Equal(t, "José", nameOf(remote.Person, "José"))
	assert.Regexp(t, "^bot-", nameOf(remote.Bot, ""))
	assert.Equal(t, "José", nameOf(remote.Person, ""), "the last used")
	assert.Equal(t, guest, nameOf(remote.Person, guest))
	flags.Server = " " + strings.TrimPrefix(flags.Server, "http://") + "/"
	assert.Equal(t, guest, nameOf(remote.Person, ""), "the same server, spelled another way")
	assert.Equal(t, "José", nameOf(remote.Person, " JOSE\u0301 "))

	flags.Name = "José"
	server, err := flags.Dial(t.Context(), remote.Bot, quiet)
	require.NoError(t, err)
	_, err = server.FindOrSignUp(t.Context())
	assert.Equal(t, "name_taken", client.CodeOf(err), "a bot cannot borrow a person's token")

	files := savedFiles(t, flags)
	assert.Len(t, files, 3)
	for _, file := range files {
		info, err := os.Stat(file)
		require.NoError(t, err)
		assert.Equal(t, os.FileMode(0o600), info.Mode())
	}
}

func TestANameFindsItsSavedPlayerInEverySpelling(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/names.json")
	require.NoError(t, err)
	var names struct {
		Cases []struct {
			Name, Saved, Typed string
			Same               bool
		}
	}
	require.NoError(t, json.Unmarshal(file, &names))
	require.NotEmpty(t, names.Cases)
	flags := servertest.Serve(t, servertest.Handler(t))
	for _, c := range names.Cases {
		saved, _ := signIn(t, flags, remote.Person, c.Saved)
		typed, _ := signIn(t, flags, remote.Person, c.Typed)
		assert.Equal(t, c.Same, saved.ID == typed.ID, c.Name)
	}
	for _, flags.Name = range []string{".", "..", "a/b", "a?b", "100%"} {
		server, err := flags.Dial(t.Context(), remote.Person, quiet)
		require.NoError(t, err)
		_, err = server.FindOrSignUp(t.Context())
		assert.ErrorContains(t, err, "name must", flags.Name)
	}
}

func TestAHostMayAnswerHealthChecksItself(t *testing.T) {
	t.Parallel()
	host := http.NewServeMux()
	host.Handle("/v1/", servertest.Handler(t))
	player, _ := signIn(t, servertest.Serve(t, host), remote.Person, "ada")
	assert.Equal(t, "ada", player.Name)
}

func TestACommandThatBeginsDuringARestartWaits(t *testing.T) {
	t.Parallel()
	api := servertest.Handler(t)
	var drops atomic.Int32
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if drops.Add(-1) >= 0 {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Connection", "close") // net/http would retry by itself on a kept connection
		api.ServeHTTP(w, r)
	}))
	_, code := servertest.Organize(t, flags)

	drops.Store(2)
	entrant, err := flags.Enter(t.Context(), remote.Person, remote.ContestFlags{Contest: "class", Code: code}, quiet)
	require.NoError(t, err)

	drops.Store(2)
	player, notices := signIn(t, flags, remote.Person, "")
	assert.Equal(t, entrant.ID, player.ID)
	assert.Contains(t, notices, "restarting")
}

func TestAnUnknownTokenIsKeptForWhenItsDatabaseReturns(t *testing.T) {
	t.Parallel()
	databases := []http.Handler{servertest.Handler(t), servertest.Handler(t)}
	var current atomic.Int32
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { databases[current.Load()].ServeHTTP(w, r) }))
	signIn(t, flags, remote.Person, "ada")

	current.Store(1)
	guest, notices := signIn(t, flags, remote.Person, "")
	assert.NotEqual(t, "ada", guest.Name)
	assert.Contains(t, notices, "no longer knows")

	current.Store(0)
	player, notices := signIn(t, flags, remote.Person, "")
	assert.Equal(t, "ada", player.Name)
	assert.Contains(t, notices, "You now play as ada")
	_, notices = signIn(t, flags, remote.Person, "")
	assert.Empty(t, notices)
}

func TestATokenIsFoundWhereTheReleasesSavedIt(t *testing.T) {
	t.Parallel()
	flags := servertest.Serve(t, servertest.Handler(t))
	server := strings.NewReplacer(":", "%3A", "/", "%2F").Replace(flags.Server)
	for folder, role := range map[string]remote.Role{"players": remote.Person, "bots": remote.Bot} {
		flags.ConfigDir = t.TempDir()
		saved, _ := signIn(t, flags, role, "")
		token, err := os.ReadFile(savedFiles(t, flags)[0])
		require.NoError(t, err)

		flags.ConfigDir = t.TempDir()
		file := filepath.Join(flags.ConfigDir, server, folder, "k3xq7bdm2wfa.token")
		require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o700))
		require.NoError(t, os.WriteFile(file, append(regexp.MustCompile(`ants_\w+`).Find(token), '\n'), 0o600))
		found, _ := signIn(t, flags, role, "")
		assert.Equal(t, saved.Name, found.Name)
	}
}

func TestATokenFileMayBeEditedByHand(t *testing.T) {
	t.Parallel()
	flags := servertest.Serve(t, servertest.Handler(t))
	signIn(t, flags, remote.Person, "ada")
	file := savedFiles(t, flags)[0]
	token, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, []byte("\ufeff "+strings.TrimSpace(string(token))+"\r\n"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(file), "damaged.token"), []byte("a\x00\nb"), 0o600))

	player, _ := signIn(t, flags, remote.Person, "ada")
	assert.Equal(t, "ada", player.Name)
}

func TestNoNameIsTakenIfItsTokenCannotBeKept(t *testing.T) {
	t.Parallel()
	flags := servertest.Serve(t, servertest.Handler(t))
	flags.Name, flags.ConfigDir = "ada", filepath.Join(flags.ConfigDir, "dangling")
	require.NoError(t, os.Symlink("nowhere", flags.ConfigDir))
	server, err := flags.Dial(t.Context(), remote.Person, quiet)
	require.NoError(t, err)

	_, err = server.FindOrSignUp(t.Context())
	require.ErrorContains(t, err, "dangling")
	_, err = server.GetPlayer(t.Context(), "ada", nil)
	assert.Equal(t, "not_found", client.CodeOf(err))
}

func TestAMoveWhoseAnswerIsLostIsMadeOnce(t *testing.T) {
	t.Parallel()
	handler := servertest.Handler(t)
	var attempts atomic.Int32
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/turns") || attempts.Add(1) > 2 {
			handler.ServeHTTP(w, r)
			return
		}
		handler.ServeHTTP(httptest.NewRecorder(), r)
		w.Header().Set("Content-Length", "100") // and the connection closes before the body
	}))
	player, _ := signIn(t, flags, remote.Person, "")
	game, err := player.CreateGame(t.Context(), nil, client.GameRequest{})
	require.NoError(t, err)

	game, err = player.AdvanceTurns(t.Context(), game.ID, nil, client.TurnsRequest{})
	require.NoError(t, err)
	assert.EqualValues(t, 3, attempts.Load())
	assert.Equal(t, 1, game.Turn)
}

func TestDialSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	other := servertest.Serve(t, http.NotFoundHandler())
	// Nothing listens on a connection's own port, and no other test can take it meanwhile.
	held, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(other.Server, "http://"))
	require.NoError(t, err)
	defer held.Close()
	closed := held.LocalAddr().String()
	for server, want := range map[string]string{
		closed:       "start one in another terminal with `ants serve`",
		other.Server: "no Ants server answers at " + other.Server + " (the server answered 404 Not Found)",
		"":           "--server must be a URL",
		"ftp" + strings.TrimPrefix(other.Server, "http"): "--server must be a URL",
	} {
		_, err := remote.Flags{Server: server, ConfigDir: other.ConfigDir}.Dial(t.Context(), remote.Person, quiet)
		require.ErrorContains(t, err, want)
	}
}

func TestAServerBehindAPasswordAndASubPath(t *testing.T) {
	t.Parallel()
	handler := http.StripPrefix("/ants", servertest.Handler(t))
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "class" || password != "open/sesame" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		r.Header.Set("Authorization", r.Header.Get("X-Ants-Token"))
		handler.ServeHTTP(w, r)
	}))
	host := strings.TrimPrefix(flags.Server, "http://") + "/ants/"

	flags.Server = "http://class:open%2Fsesame@" + host
	_, notices := signIn(t, flags, remote.Person, "ada")
	player, _ := signIn(t, flags, remote.Person, "")
	assert.Equal(t, "ada", player.Name)
	assert.NotContains(t, notices+savedFiles(t, flags)[0], "sesame")

	for login, want := range map[string]string{
		"":                   "wants a valid user and password",
		"class:sesame@":      "wants a valid user and password",
		"class:open/sesame@": "percent-encoded",
		"class:1#sesame@":    "percent-encoded",
	} {
		flags.Server = "http://" + login + host
		_, err := flags.Dial(t.Context(), remote.Person, quiet)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "sesame")
	}
}

func TestARedirectIsReportedAndNotFollowed(t *testing.T) {
	t.Parallel()
	flags := servertest.Serve(t, http.RedirectHandler("/moved", http.StatusTemporaryRedirect))
	flags.Server = strings.Replace(flags.Server, "//", "//class:sesame@", 1)
	_, err := flags.Dial(t.Context(), remote.Person, quiet)
	require.ErrorContains(t, err, "the server redirects to")
	assert.NotContains(t, err.Error(), "sesame")
}
