package contests

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/daily"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/keyed"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// notDaily is worded as the index contests_open_to_all words it.
const notDaily = `id not like 'daily.%'`

// drawTimeout replaces a request's own, which is meant for Postgres and which drawing could use up on a busy server.
const drawTimeout = 30 * time.Second

// A dailyMaker lets one request at a time make a daily challenge on this server.
type dailyMaker struct {
	turn keyed.Locks[struct{}]
	// draft outlives a failed write, so that a read-only database does not make every request draw one.
	draft scenarios.Scenario
}

// GetDaily returns the challenge of a day in UTC, or today's for nil. Only today's is made
// when it is missing, and Postgres's clock says which day that is.
func (s *Store) GetDaily(ctx context.Context, day *time.Time, viewer uuid.UUID) (Contest, error) {
	today, stored, err := s.findToday(ctx)
	switch {
	case err != nil:
		return Contest{}, err
	case day != nil && day.After(today):
		return Contest{}, domain.Errorf(codes.NotFound, "the challenge of %s is drawn on that day; today is %s in UTC", day.Format(time.DateOnly), today.Format(time.DateOnly))
	case day != nil && day.Before(today):
		return s.Get(ctx, scenarios.DailyID(*day), viewer)
	case !stored:
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), drawTimeout)
		defer cancel()
		if today, err = s.makeDaily(ctx); err != nil {
			return Contest{}, fmt.Errorf("making the daily challenge: %w", err)
		}
	}
	return s.Get(ctx, scenarios.DailyID(today), viewer)
}

// findToday counts a challenge that an operator has hidden as stored.
func (s *Store) findToday(ctx context.Context) (today time.Time, stored bool, err error) {
	err = s.db.QueryRow(ctx, `
		select today, (select true from contests where id = 'daily.' || to_char(today, 'YYYY-MM-DD')) is true
		from (select (now() at time zone 'UTC')::date as today) clock`).Scan(&today, &stored)
	if err != nil {
		return today, false, fmt.Errorf("looking for the daily challenge: %w", err)
	}
	return today, stored, nil
}

// makeDaily stores today's challenge unless that has been done. Servers that race each draw
// one, and the first to commit stores both its scenario and its contest.
func (s *Store) makeDaily(ctx context.Context) (today time.Time, err error) {
	unlock, err := s.daily.turn.Lock(ctx, struct{}{})
	if err != nil {
		return today, err
	}
	defer unlock()
	today, stored, err := s.findToday(ctx)
	if err != nil || stored {
		return today, err
	}
	draft := &s.daily.draft
	if draft.ID != scenarios.DailyID(today) {
		if *draft, err = drawDaily(today); err != nil {
			return today, err
		}
	}
	var batch pgx.Batch
	scenarios.QueueDaily(&batch, *draft)
	batch.Queue(`
		insert into contests (id, scenario, title, description, secret, opens_at, closes_at, latest_deadline, next_deadline,
		                      rounds, attempts, roster, shared_seeds, standings_at_close, visibility, request_sha256, created_at)
		values ($1, $1, $2, $3, $4, $5, $6, $6, $6, 1, 1, false, false, false, 'public', '', date_trunc('milliseconds', now()))
		on conflict do nothing`,
		draft.ID, draft.Title, draft.Description, games.NewSeed()+games.NewSeed(), today, today.AddDate(0, 0, 1))
	return today, s.db.Write(ctx, &batch)
}

// drawDaily keeps no record of its seed, so no day's scenario tells anything of the next.
func drawDaily(day time.Time) (scenarios.Scenario, error) {
	var seed [32]byte
	_, _ = rand.Read(seed[:]) // it never fails
	scenario, err := daily.Generate(seed)
	if err != nil {
		return scenarios.Scenario{}, err
	}
	return scenarios.Scenario{
		ID: scenarios.DailyID(day), Scenario: scenario, Title: day.Format("Daily challenge, 2 Jan 2006"),
		Description: "There is no harvest, and too little food to guard every tunnel. See where each bee enters, and spend no more on it than it takes.",
	}, nil
}

// streakOf counts the daily challenges that the viewer has played in a row, up to a contest of
// theirs. It is nil unless that is one. A day that they can still play does not break the run.
func (s *Store) streakOf(ctx context.Context, c *Contest) (*int, error) {
	last, isDaily := scenarios.DayOf(c.ID)
	if !isDaily || c.Me == nil {
		return nil, nil
	}
	if c.Me.Best.RoundsFinished == 0 && c.Status != Closed {
		last = last.AddDate(0, 0, -1)
	}
	// A round that was begun has a result by midnight, even if nobody has settled its contest yet.
	streaks, err := pg.CollectInIndexOrder(ctx, s.db, pgx.RowTo[int], `
		select count(*) from (
			select contest_id, row_number() over (order by player_id desc, contest_id desc)::int - 1 as days_back from contest_entrants
			where player_id is not null and player_id = any(array[$1::uuid]) and contest_id between 'daily.' and $2 and (attempts_used > 0) is true
		) played where contest_id = 'daily.' || to_char($3::text::date - days_back, 'YYYY-MM-DD')`,
		c.viewer, scenarios.DailyID(last), last.Format(time.DateOnly))
	if err != nil {
		return nil, fmt.Errorf("counting a streak: %w", err)
	}
	return &streaks[0], nil
}

// A ScoreCount is how many ranked entrants have a score.
type ScoreCount struct{ Score, Players int }

// CountDailyScores returns the scores in a day's challenge, highest first. One game can end
// with few different scores, so the answer is small however many have played.
func (s *Store) CountDailyScores(ctx context.Context, day *time.Time) ([]ScoreCount, error) {
	c, err := s.GetDaily(ctx, day, uuid.Nil)
	if err != nil {
		return nil, err
	}
	counts, err := pg.CollectInIndexOrder(ctx, s.db, pgx.RowToStructByPos[ScoreCount], `
		select -prefix, sum(entrants) from contest_place_counts where contest_id = $1 and shift = 0
		group by prefix having sum(entrants) > 0 order by prefix`, c.ID)
	if err != nil {
		return nil, fmt.Errorf("counting scores: %w", err)
	}
	return counts, nil
}
