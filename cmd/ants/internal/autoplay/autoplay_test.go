package autoplay

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/servertest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func run(ctx context.Context, command Command, stdin string) (out, progress string, err error) {
	var outText, progressText strings.Builder
	err = command.Run(ctx, console.Console{In: strings.NewReader(stdin), Out: &outText, Err: &progressText})
	return outText.String(), progressText.String(), err
}

func TestTheBotPlaysRankedGamesOnABusyServer(t *testing.T) {
	t.Parallel()
	handler := servertest.Handler(t)
	var requests atomic.Int32
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch requests.Add(1) {
		case 4:
			w.WriteHeader(http.StatusTooManyRequests)
		case 7:
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			handler.ServeHTTP(w, r)
		}
	}))
	flags.Name = "robo"

	out, progress, err := run(t.Context(), Command{Flags: flags, Games: new(2)}, "")
	require.NoError(t, err)
	assert.Contains(t, progress, "2 of 2: won")
	assert.Contains(t, out, "Won 2 of 2.")
	assert.Contains(t, out, "robo has rank 1 on default")
	ants, err := client.New(flags.Server)
	require.NoError(t, err)
	player, err := ants.GetPlayer(t.Context(), "robo", nil)
	require.NoError(t, err)
	assert.Equal(t, 2, player.GamesWon)

	_, _, err = run(t.Context(), Command{Flags: flags, Scenario: "ful"}, "")
	require.ErrorContains(t, err, `"full"`)
}

func TestAnInterruptedRunSumsUpWhatItFinished(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	handler := servertest.Handler(t)
	var games atomic.Int32
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/v1/games" && games.Add(1) == 2 {
			_, _ = io.Copy(io.Discard, r.Body) // only then does the server notice a client leaving
			interrupt()
			<-r.Context().Done()
			return
		}
		handler.ServeHTTP(w, r)
	}))
	out, _, err := run(ctx, Command{Flags: flags}, "")
	require.ErrorIs(t, err, context.Canceled)
	assert.Contains(t, out, "Won 1 of 1.")
}

func TestOfflineRatings(t *testing.T) {
	t.Parallel()
	const hopeless = `{"tunnels": ["."], "waves": [{"turn": 0, "count": 1}], "food": 0}`
	// There is food for one ant, which wins only if both bees take its tunnel.
	const coinToss = `{"tunnels": [".", "."], "waves": [{"turn": 0, "count": 1}, {"turn": 1, "count": 1}], "allowed_ants": ["trap"],
		"custom_ants": [{"id": "trap", "food_cost": 4, "armor": 1, "eat": {"digest_turns": 0}}]}`
	file := filepath.Join(t.TempDir(), "hopeless.json")
	require.NoError(t, os.WriteFile(file, []byte("\ufeff"+hopeless+"\r\n"), 0o600))

	for source, wants := range map[string][]string{
		"Default": {"Won 8 of 8.", "Difficulty: easy", "A novice won 8 of 8."},
		file:      {"Won 0 of 8.", "Difficulty: unbeaten", "A novice won 0 of 8.", "does not prove the scenario unwinnable"},
		"-":       {"It won with seed", "does not prove the scenario unwinnable"},
	} {
		out, _, err := run(t.Context(), Command{Offline: &source, Games: new(8)}, coinToss)
		require.NoError(t, err)
		for _, want := range wants {
			assert.Contains(t, out, want)
		}
	}
}

func TestARatingWeighsBothPlayers(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		botWins, noviceWins int
		want                string
	}{
		{200, 190, "easy"}, {200, 189, "fair"}, {190, 100, "fair"}, {190, 99, "demanding"},
		{189, 189, "hard"}, {100, 0, "hard"}, {0, 100, "hard"},
		{99, 0, "brutal"}, {1, 0, "brutal"}, {0, 1, "brutal"}, {0, 0, "unbeaten"},
	} {
		rating, _, _ := strings.Cut(difficulty(c.botWins, c.noviceWins, 200), ";")
		assert.Equal(t, c.want, rating, "%+v", c)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	t.Parallel()
	_, _, err := run(t.Context(), Command{Offline: new("-")}, `{"tunnels": ["x"], "waves": []}`)
	require.ErrorContains(t, err, "\n  tunnels[0] ")
	require.ErrorContains(t, err, "\n  waves ")
	_, _, err = run(t.Context(), Command{Offline: new("missing.json")}, "")
	require.ErrorContains(t, err, `no file "missing.json"`)
	require.ErrorContains(t, (&Command{Games: new(0)}).Validate(), "--games")
	require.ErrorContains(t, (&Command{Offline: new("full"), Scenario: "full"}).Validate(), "--offline")
}
