package api

import (
	"net/http"
	"strconv"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/contests"
)

// @Summary List a contest's staff
// @Description For the staff. The organizer comes first, and then up to 100 assistants.
// @Success 200 {object} wire.Staff "The staff."
// @Failure 403 {object} wire.Problem
// @Router /v1/contests/{id}/staff [get]
func (s *Server) listStaff(c *call) error {
	staff, err := s.store.Contests.ListStaff(c.ctx, c.param("id"), c.caller.PlayerID)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.Staff{Items: wire.Map(staff, wire.NewMember)})
}

// @Summary Add an assistant
// @Description For the organizer. An assistant may do all that the organizer may, except change the staff, delete or close the contest, or bring an open-access contest's deadline forward. An entrant cannot be one. The contest is in their lists once they accept, by sending this for themself. Safe to repeat.
// @Param player path string true "The player's name or id."
// @Success 200 {object} wire.Member "They are on the staff."
// @Failure 403 {object} wire.Problem
// @Router /v1/contests/{id}/staff/{player} [put]
func (s *Server) addAssistant(c *call) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	member, err := s.store.Contests.AddAssistant(c.ctx, c.param("id"), c.caller.PlayerID, c.param("player"))
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.NewMember(member))
}

// @Summary Remove an assistant
// @Description For the organizer, who may repeat it, or for an assistant who is leaving. What they changed stays.
// @Param player path string true "The player's name or id."
// @Success 204 "They are not on the staff."
// @Failure 403 {object} wire.Problem
// @Router /v1/contests/{id}/staff/{player} [delete]
func (s *Server) removeAssistant(c *call) error {
	return c.sendNothing(s.store.Contests.RemoveAssistant(c.ctx, c.param("id"), c.caller.PlayerID, c.param("player")))
}

// @Summary Read a contest's log
// @Description For the staff: who changed what and when, newest first.
// @Success 200 {object} wire.ContestLog "A page of the log."
// @Failure 403 {object} wire.Problem
// @Router /v1/contests/{id}/log [get]
func (s *Server) listContestLog(c *call) error {
	const list = "log"
	query := contests.LogQuery{ContestID: c.param("id"), Viewer: c.caller.PlayerID, Before: params.Cursor(&c.query, list, parseRowNumber), Limit: c.query.Limit()}
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := s.store.Contests.ListLog(c.ctx, query)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.ContestLog{
		Items:  wire.Map(page.Items, wire.NewLogEntry),
		Paging: paginate(c, list, page, func(e contests.LogEntry) string { return strconv.FormatInt(e.Number, 10) }),
	})
}

func parseRowNumber(key string) (int64, error) { return strconv.ParseInt(key, 10, 64) }
