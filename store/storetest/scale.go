package storetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
)

const (
	SmallSize = 10_000
	LargeSize = 1_000_000
	PageSize  = 50
)

// Numbered is SQL for the id of a bulk-loaded row, which sorts as its number does.
func Numbered(number string) string { return `lpad(to_hex(` + number + `), 32, '0')::uuid` }

func IDOf(number int) uuid.UUID { return uuid.MustParse(fmt.Sprintf("%032x", number)) }

// Load inserts n rows. A test's plans must outlive that, but a benchmark's million rows load
// more quickly if the secondary indexes are built afterwards.
func (s *Server) Load(n int, table, sql string, args ...any) {
	s.TB.Helper()
	if n >= LargeSize {
		const secondary = ` from pg_index where indrelid = $1::text::regclass and not indisunique`
		creations := s.Texts(`select pg_get_indexdef(indexrelid)`+secondary, table)
		for _, index := range s.Texts(`select indexrelid::regclass::text`+secondary, table) {
			s.Exec(`drop index ` + index)
		}
		s.Exec(`alter table ` + table + ` disable trigger all`)
		defer s.Exec(`alter table ` + table + ` enable trigger all; ` + strings.Join(creations, "; "))
	}
	s.Exec(sql, args...)
}

// LoadPlayers adds players named p1, p2 and so on.
func (s *Server) LoadPlayers(n int) {
	s.TB.Helper()
	s.Load(n, "players", `insert into players (id, name, name_key, created_at)
		select `+Numbered("i")+`, 'p' || i, 'p' || i, $2 from generate_series(1, $1::int) i`, n, Start)
}

// A Probe is one read, to be tried on databases of different sizes.
type Probe struct {
	Name string
	Run  func(s *Server) error
}

// CompareSizes reports median times. The sizes take turns, so that whatever else
// the machine is doing falls on both alike.
func CompareSizes(b *testing.B, small, large *Server, smallProbes, largeProbes []Probe) {
	b.Helper()
	for i := range smallProbes {
		b.Run(smallProbes[i].Name, func(b *testing.B) {
			timed := func(p Probe, s *Server) time.Duration {
				began := time.Now()
				require.NoError(b, p.Run(s))
				return time.Since(began)
			}
			var smallTimes, largeTimes []time.Duration
			for b.Loop() {
				smallTimes = append(smallTimes, timed(smallProbes[i], small))
				largeTimes = append(largeTimes, timed(largeProbes[i], large))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(MedianMicros(smallTimes), "small-µs")
			b.ReportMetric(MedianMicros(largeTimes), "large-µs")
			b.ReportMetric(MedianMicros(largeTimes)/MedianMicros(smallTimes), "large/small")
		})
	}
}

func MedianMicros(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Microsecond)
}
