package contests

import (
	"context"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/pg"
)

// ListGames lists those of a contest's games that a viewer may see, newest first.
func (s *Store) ListGames(ctx context.Context, id string, viewer uuid.UUID, query games.Query) (none pg.Page[games.Summary], err error) {
	c, err := s.settledContest(ctx, id, viewer)
	if domain.CodeOf(err) == codes.NotFound {
		return none, nil
	}
	if err != nil || query.ScenarioID != "" && query.ScenarioID != c.ScenarioID {
		return none, err
	}
	filter := games.ContestFilter{ID: c.ID, Viewer: c.viewer}
	switch audience := c.audience(); {
	case audience.SeesOthersGames():
		filter.HidesDisqualified = !audience.IsStaff
	case c.Me == nil || query.Player != "" && !c.Me.playerIsCalled(query.Player):
		return none, nil
	default:
		query.Player, filter.Entrant = viewer.String(), c.Me.ID
	}
	return s.games.ListInContest(ctx, query, filter)
}

func (e *Entrant) playerIsCalled(nameOrID string) bool {
	return accounts.NameKey(nameOrID) == accounts.NameKey(e.Player) || accounts.NameKey(nameOrID) == e.PlayerID.String()
}
