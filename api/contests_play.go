package api

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/contests"
)

// @Summary		Join a contest
// @Description	Safe to repeat, and possible before the contest opens. A code that was reissued takes its entrant over: the results so far stay, and the old player's unfinished games are resigned. With no code, a token that has the scope account joins a roster by the key of your sign-in, so the staff see who you are.
// @Param			body	body		wire.JoinRequest	false	"Without one, an open contest is joined."
// @Success		200		{object}	wire.Contest		"The contest, with me."
// @Failure		403	{object}	wire.Problem
// @Failure		409		{object}	wire.Problem	"contest_closed"
// @x-example		{}
// @Router			/v1/contests/{id}/join [post]
func (s *Server) joinContest(c *call) error {
	var request wire.JoinRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	if !contests.IsCode(request.Code) {
		switch identity, err := s.ownIdentity(c); {
		case err != nil:
			return err
		case identity != nil && identity.RosterKey != "":
			return c.sendContest(s.store.Contests.JoinByKey(c.ctx, c.param("id"), c.caller.PlayerID, identity.RosterKey))
		}
	}
	return c.sendContest(s.store.Contests.Join(c.ctx, c.param("id"), c.caller.PlayerID, request.Code))
}

// @Summary		Start or resume a round
// @Description	Gives your game for a round, which you play through the ordinary game routes. A round has one game, however often it is asked for. So post {} and play until the answer is no_rounds_left; that also resumes after a crash.
// @Description
// @Description	Until the close the game exists only for you and the staff, so read it with your token. game_over means that the round was played from an earlier account of this entrant's.
// @Param			body			body		wire.RoundRequest	false	"Without one, the first attempt's lowest round that is not finished."
// @Success		201				{object}	wire.Update			"The new game."
// @Success		200				{object}	wire.Update			"The game that the round already has, with no events."
// @Failure		403			{object}	wire.Problem
// @Failure		409				{object}	wire.Problem	"contest_not_open, contest_closed, no_rounds_left, attempt_voided, game_over"
// @Failure		422				{object}	wire.Problem	"unknown_scenario"
// @x-example		{"attempt": 1}
// @Router			/v1/contests/{id}/games [post]
func (s *Server) startRound(c *call) error {
	w, err := c.beginWrite(http.StatusCreated)
	if err != nil {
		return err
	}
	var request wire.RoundRequest
	if err := c.decode(&request); err != nil {
		return s.answerFailedWrite(c, w, err)
	}
	update, created, err := s.store.Contests.StartRound(c.ctx, contests.RoundRequest{
		ContestID: c.param("id"), PlayerID: c.caller.PlayerID, Attempt: request.Attempt, Round: request.Round, Key: w.key,
	})
	switch {
	case err != nil:
		return s.answerFailedWrite(c, w, err)
	case created:
		return c.answerWrite(w, update)
	}
	// The round had a game already. If this request's key started it, that is a repeat.
	if repeated, err := s.answerRepeat(c, w); repeated || err != nil {
		return err
	}
	w.status = http.StatusOK
	return c.answerWrite(w, update)
}

// @Summary		List an entrant's rounds
// @Description	Each that has been started, with its game and its result. For that entrant and the staff, and after the close for those whom the visibility allows.
// @Param			attempt		query		int				false	"Only this attempt's."	minimum(1)
// @Success		200			{object}	wire.RoundList	"A page of rounds."
// @Failure		403	{object}	wire.Problem
// @Router			/v1/contests/{id}/entrants/{entrant}/rounds [get]
func (s *Server) listRounds(c *call) error {
	const list = "rounds"
	last := params.Cursor(&c.query, list, parseRoundCursor)
	entrant, err := c.entrantID()
	query := contests.RoundQuery{
		ContestID: c.param("id"), EntrantID: entrant, Viewer: c.caller.PlayerID, Attempt: optional.ValueOr(c.query.AtLeast("attempt", 1), 0),
		AfterAttempt: int(last.attempt), AfterRound: int(last.round), Limit: c.query.Limit(),
	}
	if err = cmp.Or(err, c.query.Err()); err != nil {
		return err
	}
	page, err := s.store.Contests.ListRounds(c.ctx, query)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.RoundList{
		Items:  wire.Map(page.Items, wire.NewRound),
		Paging: paginate(c, list, page, func(r contests.RoundResult) string { return fmt.Sprint(r.Attempt, r.Round) }),
	})
}

// A roundCursor's numbers are small, so that a forged one cannot overflow Postgres's integers.
type roundCursor struct{ attempt, round uint16 }

func parseRoundCursor(key string) (cursor roundCursor, err error) {
	_, err = fmt.Sscan(key, &cursor.attempt, &cursor.round)
	return cursor, err
}
