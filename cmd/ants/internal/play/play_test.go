package play

import (
	"context"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/servertest"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func newServer(t *testing.T) remote.Flags {
	t.Helper()
	return servertest.Serve(t, servertest.Handler(t))
}

func run(ctx context.Context, command Command, in io.Reader) (string, error) {
	var out strings.Builder
	err := command.Run(ctx, console.Console{In: in, Out: &out, Err: io.Discard})
	return out.String(), err
}

func typeLines(t *testing.T, command Command, lines string) string {
	t.Helper()
	out, err := run(t.Context(), command, strings.NewReader(lines))
	require.NoError(t, err)
	return out
}

func assertInOrder(t *testing.T, out string, parts ...string) {
	t.Helper()
	rest, found := out, false
	for _, part := range parts {
		_, rest, found = strings.Cut(rest, part)
		require.True(t, found, "%q is missing or out of order in:\n%s", part, out)
	}
}

func gameToResume(t *testing.T, out string) string {
	t.Helper()
	match := regexp.MustCompile(`ants play --game (\S+) --server http`).FindStringSubmatch(out)
	require.NotNil(t, match, out)
	return match[1]
}

func signIn(t *testing.T, flags remote.Flags) *remote.Player {
	t.Helper()
	server, err := flags.Dial(t.Context(), remote.Person, terminal.NewPrinter(io.Discard))
	require.NoError(t, err)
	player, err := server.FindOrSignUp(t.Context())
	require.NoError(t, err)
	return player
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestAPipedGameIsWon(t *testing.T) {
	t.Parallel()
	command := Command{Flags: newServer(t)}
	out := typeLines(t, command, "\ufeff PLACE ThrowerAnt 0 0 \r\n\r\nnext 9999")
	assertInOrder(t, out, "QUEEN", "Key:", "You place the thrower ant at 0_0.", "|thrower|", "Turn 0 passes quietly.",
		"A bee enters at 0_7.", "The thrower ant at 0_0 throws a leaf at a bee at 0_7.", "A bee dies at 0_5.",
		"You won at turn 8: every bee is dead. Score 10020.", "That is your best on default, and has rank 1.")
	assert.Equal(t, 1, strings.Count(out, "Key:"))
	assert.NotContains(t, out, "\x1b")
	assert.NotContains(t, out, "--game")

	assertInOrder(t, typeLines(t, command, "resign\n"), "You lost at turn 0: you resigned.", "Your best on default is 10020, and has rank 1.")
}

func TestMistakesAreExplainedAndCostNothing(t *testing.T) {
	t.Parallel()
	out := typeLines(t, Command{Flags: newServer(t), Seed: new("1")},
		"dance\nplace\nplace throwr 0_0\nplace ninja 0_0\nplace wall 9_9\nremove\nremove ..\nremove 0_0\nnext x\nnext 0\nresign not\nhelp\nants\nboard\nresign\n")
	assertInOrder(t, out, `no command "dance"`, "name an ant and a place", `did you mean "thrower"?`, "costs 6 food", `no place "9_9"`,
		"name a place", "name a place", "no ant to remove", "a number of turns", "a number of turns", "nothing else",
		"next [N]", "scuba         5      1  It hits the nearest bee up to 10 places ahead for 1 damage each turn and can stand in water.", "Turn 0 of 200   Food 4", "Key:", "unranked")
}

func TestAGameIsResumedByItsOwnPlayer(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	id := gameToResume(t, typeLines(t, Command{Flags: flags, Water: true}, "place harvester 0_2\nplace harvester 0_0\nquit\nresign\n"))
	other := flags
	other.Name = "grace"
	gameToResume(t, typeLines(t, Command{Flags: other}, ""))

	assertInOrder(t, typeLines(t, Command{Flags: flags, Game: id}, "\nremove 0_0\n"), " on water", "You gather 1 food.", "You remove the harvester ant at 0_0.")

	flags.ConfigDir = t.TempDir()
	_, err := run(t.Context(), Command{Flags: flags, Game: id}, strings.NewReader(""))
	require.ErrorContains(t, err, "can play this game")
}

func TestTheCommandToResumeLeavesAPasswordInItsVariable(t *testing.T) {
	flags := newServer(t)
	plain := flags.Server
	flags.Server = strings.Replace(plain, "//", "//class:sesame@", 1)
	out := typeLines(t, Command{Flags: flags}, "")
	assert.Contains(t, out, "--server "+plain)
	assert.NotContains(t, out, "sesame")

	t.Setenv("ANTS_URL", flags.Server)
	assert.NotContains(t, typeLines(t, Command{Flags: flags}, ""), "--server")
}

func TestCtrlCAtThePromptSaysHowToResume(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	out, err := run(ctx, Command{Flags: newServer(t)}, readerFunc(func([]byte) (int, error) {
		interrupt()
		<-t.Context().Done() // as a terminal's read does, it goes on waiting
		return 0, io.EOF
	}))
	require.NoError(t, err)
	gameToResume(t, out)
}

func TestAMoveIsNotMadeOnABoardThatThePlayerHasNotSeen(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	player := signIn(t, flags)
	game, err := player.CreateGame(t.Context(), nil, client.GameRequest{})
	require.NoError(t, err)
	elsewhere := readerFunc(func([]byte) (int, error) {
		_, err := player.AdvanceTurns(t.Context(), game.ID, nil, client.TurnsRequest{Count: new(2)})
		assert.NoError(t, err)
		return 0, io.EOF
	})

	out, err := run(t.Context(), Command{Flags: flags, Game: game.ID}, io.MultiReader(elsewhere, strings.NewReader("place wall 0_0\n")))
	require.NoError(t, err)
	assertInOrder(t, out, "the game has moved on", "Turn 0 passes quietly.", "A bee enters", "Turn 2 of 200   Food 4")
}

func TestCrowdsAreCountedAndLongUpdatesAreToldInFull(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	_, err := signIn(t, flags).PublishScenario(t.Context(), nil, client.Publication{ID: "swarm", Definition: client.Definition{
		Tunnels: []string{strings.Repeat(".", 21)}, Waves: []client.Wave{{Count: 1000}},
	}})
	require.NoError(t, err)
	out := typeLines(t, Command{Flags: flags, Scenario: "swarm"}, "next 21\n")
	assertInOrder(t, out, "Turn 0\n  1000 bees fly to 0_19.", "Turn 20\n  1000 bees reach the queen.", "You lost")
}

func TestAServerCannotSendEscapes(t *testing.T) {
	t.Parallel()
	handler := servertest.Handler(t)
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Query().Has("format"):
			_, _ = io.WriteString(w, "\x1b[2J\n|\x1b[2J|")
		case strings.HasSuffix(r.URL.Path, "/scenario"):
			_, _ = io.WriteString(w, `{"title": "\u001b[2J", "ant_types": [{"id": "\u001b[2J"}]}`)
		case strings.HasSuffix(r.URL.Path, "/turns"):
			http.Error(w, `{"code": "internal", "detail": "\u001b[2J"}`, http.StatusInternalServerError)
		default:
			handler.ServeHTTP(w, r)
		}
	}))
	out, err := run(t.Context(), Command{Flags: flags}, strings.NewReader("ants\nnext\n"))
	require.Error(t, err)
	assert.NotContains(t, out, "\x1b")
	assert.Equal(t, 4, strings.Count(out, "�[2J"))
	gameToResume(t, out)
}

func TestFlagsChooseTheOriginalsScenarios(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"": "default", "f": "full", "w": "water", "i": "insane", "fw": "full-water", "fi": "full-insane", "wi": "water-insane", "fwi": "water-insane",
	} {
		command := Command{Full: strings.Contains(flags, "f"), Water: strings.Contains(flags, "w"), Insane: strings.Contains(flags, "i")}
		assert.Equal(t, want, command.scenarioID())
	}
	require.ErrorContains(t, (&Command{Full: true, Scenario: "water"}).Validate(), "--scenario")
	require.ErrorContains(t, (&Command{Game: "id", Seed: new("1")}).Validate(), "--game")
}

func TestColourPicksOutTheFigures(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	s := session{out: terminal.Printer{Out: &out, Colour: true}}
	s.paintLine("QUEEN |wall:4|B3* x2|0_2~~|")
	assert.Equal(t, "QUEEN |\x1b[32mwall:4\x1b[0m|\x1b[33mB3* x2\x1b[0m|\x1b[2m0_2\x1b[0m\x1b[34m~~\x1b[0m|\n", out.String())
}
