package wire_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
)

// midgame returns the answer to a move on the scenario that the write benchmark plays.
func midgame(tb testing.TB) wire.Update {
	tb.Helper()
	full, err := domain.FindBuiltin("full")
	require.NoError(tb, err)
	game := domain.NewGame(full.Scenario, "1")
	for range 6 {
		require.NoError(tb, game.Advance())
	}
	var update wire.Update
	update.Hive, update.Queen, update.Places = wire.NewBoard(game.Position())
	return update
}

func TestEncodeAgreesWithEncodingJSON(t *testing.T) {
	t.Parallel()
	update := midgame(t)
	update.Places[0].Ants = []wire.Ant{{ArmorExact: 0.0625}}
	for _, update.ScenarioTitle = range []string{"", "Zoë 🐜", `<a href="x">&\`, "\x00\b\f\n\x7f\u2028", "\xff"} {
		var got, want bytes.Buffer
		require.NoError(t, wire.Encode(&got, update))
		require.NoError(t, json.NewEncoder(&want).Encode(update))
		assert.Equal(t, want.String(), got.String())
	}
}

func BenchmarkEncode(b *testing.B) {
	update := midgame(b)
	for name, encode := range map[string]func(*bytes.Buffer, any) error{
		"Encode":        wire.Encode,
		"encoding-json": func(buffer *bytes.Buffer, body any) error { return json.NewEncoder(buffer).Encode(body) },
	} {
		b.Run(name, func(b *testing.B) {
			var buffer bytes.Buffer
			for b.Loop() {
				buffer.Reset()
				require.NoError(b, encode(&buffer, update))
			}
		})
	}
}
