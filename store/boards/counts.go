package boards

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/pg"
)

// countBetween groups a board's players by how many of some ascending scores they reach. It
// reads one row for each different score, of which there are few however many players there are.
func countBetween(ctx context.Context, q pg.Querier, board Board, bounds []int32) ([]int, error) {
	counts := make([]int, len(bounds)+1)
	rows, _ := q.Query(ctx, `select width_bucket(score, $4::int[]), sum(players) from score_counts where `+onBoard+` group by 1`, board.arguments(bounds)...)
	var reached, players int
	_, err := pgx.ForEachRow(rows, []any{&reached, &players}, func() error {
		counts[reached] = players
		return nil
	})
	return counts, err
}

// rank fills in the number of players, and where each entry stands among them.
func (p *LeaderboardPage) rank(ctx context.Context, q pg.Querier) error {
	bounds := make([]int32, 0, 2*len(p.Items))
	for _, e := range slices.Backward(p.Items) {
		bounds = append(bounds, int32(e.Score), int32(e.Score+1))
	}
	// A tie repeats its pair, which would break the order.
	slices.Sort(bounds)
	bounds = slices.Compact(bounds)
	under, err := countBetween(ctx, q, p.Board, bounds)
	for i := range bounds {
		under[i+1] += under[i]
	}
	p.PlayerCount = under[len(bounds)]
	for i := range p.Items {
		e := &p.Items[i]
		at, _ := slices.BinarySearch(bounds, int32(e.Score))
		e.Rank, e.Beaten, e.PlayerCount = 1+p.PlayerCount-under[at+1], under[at], p.PlayerCount
	}
	return err
}

// A Bucket is how many of a board's players have a score in a range, ends included.
type Bucket struct{ MinScore, MaxScore, Players int }

// A Distribution is a histogram of a board's scores.
type Distribution struct {
	Board       Board // with nothing left to a default
	PlayerCount int
	// Buckets run from the lowest score to the highest with no gap. All but the last are equally wide.
	Buckets []Bucket
}

// GetDistribution returns a board's scores in at most so many buckets.
func (s *Store) GetDistribution(ctx context.Context, board Board, buckets int) (d Distribution, err error) {
	if d.Board, err = s.resolveBoard(ctx, board); err != nil {
		return Distribution{}, err
	}
	if err := s.db.InSnapshot(ctx, func(tx pgx.Tx) error { return d.fill(ctx, tx, buckets) }); err != nil {
		return Distribution{}, fmt.Errorf("reading a board's scores: %w", err)
	}
	return d, nil
}

func (d *Distribution) fill(ctx context.Context, q pg.Querier, buckets int) error {
	var lowest, highest *int
	err := q.QueryRow(ctx, `select min(score), max(score) from score_counts where `+onBoard, d.Board.arguments()...).Scan(&lowest, &highest)
	if err != nil || lowest == nil {
		return err
	}
	width := (*highest-*lowest)/buckets + 1
	var bounds []int32
	for from := *lowest; from <= *highest; from += width {
		bounds = append(bounds, int32(from))
	}
	counts, err := countBetween(ctx, q, d.Board, bounds)
	for i, from := range bounds {
		d.Buckets = append(d.Buckets, Bucket{MinScore: int(from), MaxScore: min(int(from)+width-1, *highest), Players: counts[i+1]})
		d.PlayerCount += counts[i+1]
	}
	return err
}
