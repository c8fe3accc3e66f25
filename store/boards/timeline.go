package boards

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/pg"
)

// A TimelineQuery selects a page of entries from a scenario's boards of one kind, newest first.
type TimelineQuery struct {
	ScenarioID string
	Period     Period // Month, Week or Day
	// AfterPeriod and After are those of the last entry of the page before.
	AfterPeriod string
	After       EntryKey
	Limit       int
}

// ofKind selects the periods of scenario $1 whose names are as long as $2, in the words
// that their indexes need.
const ofKind = `scenario = $1 and length(period) > 3 and length(period) = length($2)`

// selectWinners steps back from $2 through the periods that have a board, beginning with $3
// if that is earlier. It has no "order by", which would take every step before the first row:
// each lateral join keeps the order of its left side.
const selectWinners = `
	with recursive past(period) as (
		(select period from score_counts where ` + ofKind + ` and period < $2 and period <= $3 order by period desc limit 1)
		union all
		select earlier.period from past, lateral (
			select period from score_counts where ` + ofKind + ` and period < past.period order by period desc limit 1
		) earlier
	)
	select 1, top.player_count - top.players, top.player_count, ` + entryFields + `
	from past, lateral (
		select score, players, (select sum(players) from score_counts where scenario = $1 and period = past.period) as player_count
		from score_counts where scenario = $1 and period = past.period order by score desc limit 1
	) top, lateral (
		select * from entries where scenario = $1 and period = past.period and -score = -top.score
		  and (finished_at, player_id) > (case when past.period = $3 then $4::timestamptz else '-infinity' end, $5)
		order by finished_at, player_id limit $6
	) e limit $6`

// ListWinners lists the entries of rank 1 in each period that has ended.
func (s *Store) ListWinners(ctx context.Context, query TimelineQuery) (pg.Page[Entry], error) {
	board, err := s.resolveBoard(ctx, Board{ScenarioID: query.ScenarioID, Period: query.Period})
	if err != nil {
		return pg.Page[Entry]{}, err
	}
	present := board.PeriodName()
	entries, err := pg.CollectInIndexOrder(ctx, s.db, scanEntry, selectWinners,
		board.ScenarioID, present, cmp.Or(query.AfterPeriod, present), query.After.FinishedAt, query.After.PlayerID, query.Limit+1)
	if err != nil {
		return pg.Page[Entry]{}, fmt.Errorf("listing winners: %w", err)
	}
	return pg.PageOf(entries, query.Limit), nil
}

// ListHistory lists a player's entry in each period in which they have one.
func (s *Store) ListHistory(ctx context.Context, player uuid.UUID, query TimelineQuery) (pg.Page[Entry], error) {
	board, err := s.resolveBoard(ctx, Board{ScenarioID: query.ScenarioID, Period: query.Period})
	if err != nil {
		return pg.Page[Entry]{}, err
	}
	const afterEveryName = "~"
	// Matching player_id against an array and sorting by it forces entries_over_time.
	entries, err := pg.CollectInIndexOrder(ctx, s.db, scanEntry, `
		select standing.*, `+entryFields+` from entries e, `+standing+`
		where player_id = any(array[$3::uuid]) and `+ofKind+` and period < $4
		order by player_id desc, period desc limit $5`,
		board.ScenarioID, board.PeriodName(), player, cmp.Or(query.AfterPeriod, afterEveryName), query.Limit+1)
	if err != nil {
		return pg.Page[Entry]{}, fmt.Errorf("listing a player's history: %w", err)
	}
	return pg.PageOf(entries, query.Limit), nil
}
