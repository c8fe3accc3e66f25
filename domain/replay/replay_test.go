package replay_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

const (
	theMove = `{"action": "place", "ant_type": "thrower", "place": "tunnel_0_0", "turn": 0}`
	// won is written as this release exports it, and must always import.
	won = `{"format": 1, "ruleset": "classic-1", "seed": "42",
		"definition": {"tunnels": ["........"], "waves": [{"turn": 2, "count": 1, "armor": 3}, {"turn": 3, "count": 1, "armor": 3}],
			"food": 4, "max_turns": 200, "allowed_ants": ["thrower"], "custom_ants": []},
		"moves": [` + theMove + `],
		"turns": 8, "resigned": false, "result": {"status": "won", "score": 10020}}`
)

// edited returns the won game with pairs of old and new text replaced.
func edited(oldNew ...string) []byte { return []byte(strings.NewReplacer(oldNew...).Replace(won)) }

func verify(data []byte) (*domain.Game, []domain.Event, error) {
	r, err := replay.Parse(data)
	if err != nil {
		return nil, nil, err
	}
	return r.Play()
}

func TestExport(t *testing.T) {
	t.Parallel()
	game, _, err := verify([]byte(won))
	require.NoError(t, err)
	events := append([]domain.Event{{Type: domain.AntPlaced, AntType: "ThrowerAnt", Place: "0_0"}},
		slices.Repeat([]domain.Event{{Type: domain.TurnAdvanced}}, 8)...)

	exported, err := replay.New(game.Scenario(), "42", events)
	require.NoError(t, err)
	file, err := json.Marshal(exported)
	require.NoError(t, err)
	assert.JSONEq(t, won, string(file))

	_, err = replay.New(game.Scenario(), "42", append(events, events[1]))
	assert.Equal(t, domain.CodeGameOver, domain.CodeOf(err))
}

func TestVariationsImportAlike(t *testing.T) {
	t.Parallel()
	want, wantEvents, err := verify([]byte(won))
	require.NoError(t, err)
	for name, file := range map[string][]byte{
		"saved on Windows": edited("\n", "\r\n"),
		"a numeric seed":   edited(`"42"`, `42`),
		"a terse move":     edited(theMove, `{"ant_type": " ThrowerAnt", "place": "0_0", "drowns": true}`),
		"capitals":         edited(`"classic-1"`, `"Classic-1"`, `"won"`, `"WON"`, `"action": "place"`, `"action": "PLACE"`),
		"no result":        edited(`{"status": "won", "score": 10020}`, `null`, `false`, `null`),
	} {
		game, events, err := verify(file)
		require.NoError(t, err, name)
		assert.Equal(t, want.Checksum(), game.Checksum(), name)
		assert.Equal(t, wantEvents, events, name)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	t.Parallel()
	for want, file := range map[string][]byte{
		"format must be 1, the only replay format that this release reads, not 2": edited(`"format": 1`, `"format": 2, "novelty": 1`),
		"format is required": edited(`"format": 1,`, ``),
		`ruleset must be one that this release plays (classic-1, modern-1), not "classic-2"`: edited(`classic-1`, `classic-2`, `"food"`, `"nectar"`),
		"seed is required": edited(`"42"`, `null`),
		"definition.food must be from 0 to 100000, not -4":                                           edited(`"food": 4`, `"food": -4`),
		"result.score is 99999, but these moves score 10020":                                         edited(`10020`, `99999`),
		`result.status is "lost", but these moves leave the game won`:                                edited(`"won"`, `"lost"`),
		"turns is 9, but the game ends at turn 8":                                                    edited(`"turns": 8`, `"turns": 9`),
		"turns must be from 0 to 500, not 501":                                                       edited(`"turns": 8`, `"turns": 501`),
		"resigned is true, but the game is already won":                                              edited(`false`, `true`),
		`moves[0].action must be "place" or "remove", not "jump"`:                                    edited(`"action": "place"`, `"action": "jump"`),
		"moves[0].ant_type is required to place an ant":                                              edited(`"ant_type": "thrower",`, ``),
		"moves[0].turn must be from 0 (the move before) to 8 (turns), not 9":                         edited(`"turn": 0`, `"turn": 9`),
		"moves[1].turn must be from 1 (the move before) to 8 (turns), not 0":                         edited(`"turn": 0}`, `"turn": 1}, `+theMove),
		"moves[0].ant_type must be left out to remove an ant: the outer one goes, whatever its type": edited(`"action": "place"`, `"action": "remove"`),
	} {
		_, _, err := verify(file)
		assert.Equal(t, domain.CodeInvalid, domain.CodeOf(err), want)
		assert.EqualError(t, err, want)
	}
}

func TestAnIllegalMoveIsRefusedWithItsIndex(t *testing.T) {
	t.Parallel()
	for code, move := range map[domain.Code]string{
		domain.CodeNotEnoughFood:  theMove,
		domain.CodeUnknownAntType: `{"ant_type": "wall", "place": "0_1"}`,
		domain.CodeUnknownPlace:   `{"ant_type": "thrower", "place": "1_1"}`,
		domain.CodeNoAnt:          `{"action": "remove", "place": "0_1", "turn": 3}`,
		domain.CodeGameOver:       `{"action": "remove", "place": "0_0", "turn": 8}`,
	} {
		_, _, err := verify(edited(theMove, theMove+","+move))
		var refusal *domain.Error
		require.ErrorAs(t, err, &refusal)
		assert.Equal(t, code, refusal.Code)
		assert.Equal(t, new(1), refusal.MoveIndex)
	}
}

func TestSeeds(t *testing.T) {
	t.Parallel()
	longest := strings.Repeat("9", domain.MaxSeedLength)
	for text, want := range map[string]replay.Seed{`0`: "0", `-7`: "-7", longest: replay.Seed(longest), `" É "`: " É "} {
		r, err := replay.Parse(edited(`"42"`, text))
		require.NoError(t, err)
		assert.Equal(t, want, r.Seed)
	}
	for _, text := range []string{`""`, longest + "9", `"a\nb"`, `"\u0000"`, `1.5`, `1e3`, `true`, `[1]`} {
		_, err := replay.Parse(edited(`"42"`, text))
		assert.Equal(t, []string{"seed"}, faultyFields(t, err), text)
	}
}

func TestPlayChecksAReplayThatWasNotParsed(t *testing.T) {
	t.Parallel()
	_, _, err := (&replay.Replay{Format: replay.Format, Ruleset: domain.Ruleset}).Play()
	assert.Equal(t, []string{"definition.tunnels", "definition.waves", "seed"}, faultyFields(t, err))
}

// FuzzReplay checks that whatever imports can be exported and imported again.
func FuzzReplay(f *testing.F) {
	f.Add([]byte(won))
	f.Add([]byte(`{"format": 1, "ruleset": "classic-1", "seed": 0, "definition": ` + everything + `, "turns": 4, "resigned": true,
		"moves": [{"ant_type": "all", "place": "0_2"}, {"ant_type": "plain", "place": "1_0"}, {"action": "remove", "place": "0_2", "turn": 3}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := replay.Parse(data)
		if err != nil {
			require.NotEmpty(t, domain.CodeOf(err))
			return
		}
		game, events, err := r.Play()
		if err != nil {
			require.NotEmpty(t, domain.CodeOf(err))
			return
		}
		exported, err := replay.New(game.Scenario(), string(r.Seed), events)
		require.NoError(t, err)
		file, err := json.Marshal(exported)
		require.NoError(t, err)
		again, _, err := verify(file)
		require.NoError(t, err)
		require.Equal(t, game.Checksum(), again.Checksum())
	})
}
