package contests

import (
	"context"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
)

// NarrowGames returns the query for those of a contest's games that a viewer may see.
func (s *Store) NarrowGames(ctx context.Context, id string, viewer uuid.UUID, query games.Query) (games.Query, error) {
	c, err := s.settledContest(ctx, id, viewer)
	if err != nil && domain.CodeOf(err) != codes.NotFound {
		return games.Query{}, err
	}
	query.Contest = games.ContestFilter{ID: c.ID, Viewer: c.viewer}
	switch audience := c.audience(); {
	case err != nil, query.ScenarioID != "" && query.ScenarioID != c.ScenarioID:
		query.Contest.HidesAll = true
	case audience.SeesOthersGames():
		query.Contest.HidesDisqualified = !audience.IsStaff
	case c.Me == nil || query.Player != "" && !c.Me.playerIsCalled(query.Player):
		query.Contest.HidesAll = true
	default:
		query.Player, query.Contest.Entrant = viewer.String(), c.Me.ID
	}
	return query, nil
}

func (e *Entrant) playerIsCalled(nameOrID string) bool {
	return accounts.NameKey(nameOrID) == accounts.NameKey(e.Player) || accounts.NameKey(nameOrID) == e.PlayerID.String()
}
