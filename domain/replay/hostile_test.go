package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

// hostileDefinitions are shaped to cost the most for their size in bytes.
func hostileDefinitions(size int) map[string][]byte {
	fill := func(start, item, end string) []byte {
		return []byte(start + strings.Repeat(item+",", size/(len(item)+1)) + item + end)
	}
	var distinct, longIDs strings.Builder
	for i := range 999 {
		fmt.Fprintf(&distinct, `"field%d":0,`, i)
	}
	for i := range domain.MaxCustomAnts {
		fmt.Fprintf(&longIDs, `{"id":"%032d","food_cost":0,"armor":1},`, i)
	}
	customAnts := `{"custom_ants":[` + strings.TrimSuffix(longIDs.String(), ",") + `],`
	return map[string][]byte{
		"empty waves":       fill(`{"waves":[`, `{}`, `]}`),
		"good waves":        fill(`{"waves":[`, `{"turn":1,"count":1}`, `]}`),
		"empty ants":        fill(`{"custom_ants":[`, `{}`, `]}`),
		"empty tunnels":     fill(`{"tunnels":[`, `""`, `]}`),
		"numbers":           fill(`{"tunnels":[`, `0`, `]}`),
		"wrapped numbers":   fill(`{"definition":{"food":[`, `0`, `]}}`),
		"repeated unknowns": fill(`{`+distinct.String(), `"z":0`, `}`),
		"near misses":       fill(customAnts+`"allowed_ants":[`, `"`+strings.Repeat("0", 30)+`xyz"`, `]}`),
		"long number":       []byte(`{"food":1` + strings.Repeat("0", size) + `}`),
		"long tunnel":       []byte(`{"tunnels":["` + strings.Repeat(".", size) + `"]}`),
		"deep nesting":      []byte(`{"waves":` + strings.Repeat("[", size/2) + strings.Repeat("]", size/2) + `}`),
	}
}

func TestHostileDefinitionsGetShortRefusals(t *testing.T) {
	t.Parallel()
	for name, data := range hostileDefinitions(50_000) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := replay.ParseDefinition(data)
			var refusal *domain.Error
			require.ErrorAs(t, err, &refusal)
			require.Less(t, len(refusal.Message), 2000)
			require.LessOrEqual(t, len(refusal.Faults), 1000)
		})
	}
}

func BenchmarkRefuseMegabyte(b *testing.B) {
	for name, data := range hostileDefinitions(1 << 20) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := replay.ParseDefinition(data)
				require.Error(b, err)
			}
		})
	}
}
