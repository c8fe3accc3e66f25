package api

import (
	"net/http"
	"time"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// @Summary		Read the daily challenge
// @Description	A contest of one round and one attempt, on a scenario that is drawn when the day's is first asked for. It closes at midnight UTC. Join and play it through the contest routes. Other games on its scenario are never ranked.
// @Tags			contests
// @Param			date	query		string			false	"An earlier day in UTC, such as 2026-03-01, whose challenge somebody asked for. Today if left out."
// @Success		200		{object}	wire.Contest	"The contest. With an entrant's token it has their streak."
// @Failure		404		{object}	wire.Problem
// @Router			/v1/daily [get]
func (s *Server) getDaily(c *call) error {
	day, err := c.day()
	if err != nil {
		return err
	}
	return c.sendContest(s.store.Contests.GetDaily(c.ctx, day, c.caller.PlayerID))
}

// @Summary		Read how the daily challenge's scores are spread
// @Description	Every score that has a rank, with how many entrants have it.
// @Tags			contests
// @Param			date	query		string				false	"An earlier day in UTC, such as 2026-03-01. Today if left out."
// @Success		200		{object}	wire.DailyScores	"The scores."
// @Failure		404		{object}	wire.Problem
// @Router			/v1/daily/scores [get]
func (s *Server) getDailyScores(c *call) error {
	day, err := c.day()
	if err != nil {
		return err
	}
	counts, err := s.store.Contests.CountDailyScores(c.ctx, day)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.DailyScores{Items: wire.Map(counts, wire.NewScoreCount)})
}

// day returns the parameter date, or nil if it is absent.
func (c *call) day() (*time.Time, error) {
	date := c.query.Text("date")
	if date == "" {
		return nil, nil
	}
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return nil, codes.InvalidField("date", "must be a day such as 2026-03-01, not %s", domain.Quote(date))
	}
	return &day, nil
}
