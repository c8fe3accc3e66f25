package api_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

// BenchmarkReplaysScale compares a page of replays among 10,000 games with one among 1,000,000,
// and gives the memory that the larger holds.
func BenchmarkReplaysScale(b *testing.B) {
	build := func(count int) client {
		ada := start(b).signUp("ada")
		ada.win()
		// The copies are older than the real games, so a page never reaches one, and they need no logs.
		ada.exec(`insert into games (`+games.Columns+`) select `+games.Columns+` from (select copy.* from games g, generate_series(1, $1::int) n,
			jsonb_populate_record(g, jsonb_build_object('id', lpad(to_hex(n), 32, '0'))) copy) copies`, count)
		for range 50 {
			ada.win()
		}
		ada.exec(`analyze`)
		return ada
	}
	readPage := func(c client, out http.ResponseWriter) time.Duration {
		began := time.Now()
		c.server.ServeHTTP(out, c.request(http.MethodGet, "/v1/replays", nil))
		return time.Since(began)
	}
	small, large := build(storetest.SmallSize), build(storetest.LargeSize)
	require.Len(b, read[wire.ReplayList](large.get("/v1/replays")).Items, 50)
	var smallTimes, largeTimes []time.Duration
	for b.Loop() {
		smallTimes = append(smallTimes, readPage(small, httptest.NewRecorder()))
		largeTimes = append(largeTimes, readPage(large, httptest.NewRecorder()))
	}
	before, out := liveBytes(), &weighingWriter{ResponseWriter: httptest.NewRecorder()}
	readPage(large, out)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(storetest.MedianMicros(largeTimes)/storetest.MedianMicros(smallTimes), "large/small")
	b.ReportMetric(float64(out.peak-before)/1e6, "held-MB")
}
