package api_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/games"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // which also empties the pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// A weighingWriter throws a response away, and notes the most memory in use while it came.
type weighingWriter struct {
	http.ResponseWriter
	bytes, lines, weighedAt, peak int
}

func (w *weighingWriter) Write(data []byte) (int, error) {
	if w.bytes == 0 || w.bytes-w.weighedAt > 200_000 {
		w.peak, w.weighedAt = max(w.peak, liveBytes()), w.bytes
	}
	w.bytes, w.lines = w.bytes+len(data), w.lines+bytes.Count(data, []byte("\n"))
	return len(data), nil
}

// BenchmarkStandingsCSVMemory gives the memory that one download of the whole CSV holds.
func BenchmarkStandingsCSVMemory(b *testing.B) {
	for _, entrants := range []int{5000, 100_000} {
		b.Run(fmt.Sprint(entrants), func(b *testing.B) {
			k := start(b).signUp("grace").organize("class", `"rounds": 100`)
			k.organizer.exec(`
				with named as (
					insert into players (id, name, name_key, created_at) select gen_random_uuid(), 'p' || n, 'p' || n, now()
					from generate_series(1, $1::int) n returning id, name
				)
				insert into contest_entrants (id, contest_id, key, player_id, joined, attempt, score, wins, rounds_finished, attempts_used)
				select gen_random_uuid(), 'class', name || '@example.edu', id, true, 1, random() * 1e6, 50, 100, 1 from named`, entrants)
			for b.Loop() {
				before, out := liveBytes(), &weighingWriter{ResponseWriter: httptest.NewRecorder()}
				k.organizer.server.ServeHTTP(out, k.organizer.request(http.MethodGet, k.path+"/standings?format=csv", nil))
				require.Equal(b, 1+entrants, out.lines)
				b.ReportMetric(float64(out.peak-before)/1e6, "held-MB")
				b.ReportMetric(float64(out.bytes)/1e6, "sent-MB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkGamesCSVMemory gives the same for a list that is read a page at a time. Most of its
// work comes before the first byte, so it also weighs the heap meanwhile.
func BenchmarkGamesCSVMemory(b *testing.B) {
	for _, count := range []int{5000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			ada := start(b).signUp("ada")
			ada.lose()
			ada.exec(`insert into games (`+games.Columns+`) select `+games.Columns+` from (select copy.* from games g, generate_series(2, $1::int) n,
				jsonb_populate_record(g, jsonb_build_object('id', lpad(to_hex(n), 32, '0'))) copy) copies`, count)
			for b.Loop() {
				before, out := liveBytes(), &weighingWriter{ResponseWriter: httptest.NewRecorder()}
				done := inBackground(func() bool {
					ada.server.ServeHTTP(out, ada.request(http.MethodGet, "/v1/games?format=csv", nil))
					return true
				})
				peak := 0
				for finished := false; !finished; {
					select {
					case finished = <-done:
					default:
						peak = max(peak, liveBytes())
					}
				}
				require.Equal(b, 1+count, out.lines)
				b.ReportMetric(float64(peak-before)/1e6, "held-MB")
				b.ReportMetric(float64(out.bytes)/1e6, "sent-MB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
