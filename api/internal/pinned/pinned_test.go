// Package pinned_test holds each ruleset to what it first made of many seeded
// games. The digests in testdata are never regenerated: a test that fails on them
// has found a break.
package pinned_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const gamesInBatch = 250

var mostBatches = math.MaxInt

func TestGamesAreAsTheyWereFirstPlayed(t *testing.T) {
	t.Parallel()
	games, player := openStore(t)
	for _, e := range []edition{classic, modern} {
		file, err := os.ReadFile("testdata/" + e.ruleset + ".txt")
		require.NoError(t, err)
		pins := strings.Split(strings.TrimSpace(string(file)), "\n\n")
		require.Len(t, pins, e.batches)

		for batch, pin := range pins[:min(len(pins), mostBatches)] {
			t.Run(fmt.Sprint(e.ruleset, " from ", batch*gamesInBatch), func(t *testing.T) {
				t.Parallel()
				d := digests{games, player, sha256.New(), sha256.New(), sha256.New(), sha256.New()}
				for i := range gamesInBatch {
					d.add(t, newTable(t, e, batch*gamesInBatch+i))
				}
				assert.Equal(t, pin, d.String())
			})
		}
	}
}

func openStore(t *testing.T) (*store.Store, accounts.Player) {
	t.Helper()
	noon := func() time.Time { return time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC) }
	opened, err := store.Open(store.Config{DatabaseURL: pgtest.URL(t), Now: noon})
	require.NoError(t, err)
	t.Cleanup(opened.Close)
	account, err := opened.Accounts.SignUp(t.Context(), accounts.SignUp{Name: new("ada")})
	require.NoError(t, err)
	return opened, account.Player
}

// digests are kept apart so that a failure says what kind of thing has changed.
type digests struct {
	store  *store.Store
	player accounts.Player

	checksums hash.Hash // after every event, or the code of its refusal
	updates   hash.Hash // the last board, and every event with its outcomes
	boards    hash.Hash // at a quarter, a half and three quarters of the log
	replays   hash.Hash
}

func (d digests) String() string {
	return fmt.Sprintf("checksums %x\nupdates   %x\nboards    %x\nreplays   %x",
		d.checksums.Sum(nil), d.updates.Sum(nil), d.boards.Sum(nil), d.replays.Sum(nil))
}

func (d digests) add(t *testing.T, table *table) {
	t.Helper()
	var accepted []domain.Event
	for game := domain.NewGame(table.scenario, table.seed); game.Status() == domain.Active; {
		event := table.event()
		if err := game.Apply(event); err != nil {
			fmt.Fprintln(d.checksums, domain.CodeOf(err))
			continue
		}
		accepted = append(accepted, event)
		fmt.Fprintln(d.checksums, game.Checksum())
	}

	update, err := d.store.Games.Create(t.Context(), games.NewGame{
		PlayerID: d.player.ID, Scenario: table.scenario, ScenarioID: table.scenarioID, Seed: table.seed, Events: accepted,
	})
	require.NoError(t, err)
	d.updates.Write(encode(t, update.Game, wire.NewUpdate(update)))
	for quarter := 1; quarter < 4; quarter++ {
		past, err := d.store.Games.History(update.Game).AtVersion(t.Context(), 1+len(accepted)*quarter/4)
		require.NoError(t, err)
		d.boards.Write(encode(t, past, wire.NewGame(past)))
	}

	exported, err := replay.New(table.scenario, table.seed, accepted)
	require.NoError(t, err)
	require.NoError(t, json.NewEncoder(d.replays).Encode(exported))
}

// encode returns a response about a game, without the ids that differ on each run
// and the field that has been added since.
func encode(t *testing.T, game *games.Game, body any) []byte {
	t.Helper()
	var buffer bytes.Buffer
	require.NoError(t, wire.Encode(&buffer, body))
	response := bytes.Replace(buffer.Bytes(), []byte(game.ID.String()), nil, 1)
	response = bytes.Replace(response, fmt.Appendf(nil, `"scenario_title":%q,`, game.ScenarioTitle), nil, 1)
	return bytes.Replace(response, []byte(game.PlayerID.String()), nil, 1)
}
