package store

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
)

// An audience is one viewer's standing in a contest. It alone decides what they may see.
type audience struct {
	Viewer     uuid.UUID
	IsStaff    bool
	IsEntrant  bool
	Visibility Visibility
	Sealed     bool // whether the contest's close is committed
}

// seesResults reports whether the viewer may ever see other entrants' results.
func (a audience) seesResults() bool {
	return a.IsStaff || a.Visibility == VisibleToAnyone || a.Visibility == VisibleToEntrants && a.IsEntrant
}

// seesOthersGames leaves aside the disqualified, whose games only the staff see.
func (a audience) seesOthersGames() bool { return a.IsStaff || a.Sealed && a.seesResults() }

func (c *Contest) audience() audience {
	return audience{Viewer: c.viewer, IsStaff: c.ViewerIsOrganizer(), IsEntrant: c.Me != nil, Visibility: c.Visibility, Sealed: c.sealed}
}

// An entrantView names an entrant and someone who asks about their games.
type entrantView struct{ Entrant, Viewer uuid.UUID }

// An entrantState says whether a viewer may see an entrant's games just now, and whether they take moves.
type entrantState struct {
	ID uuid.UUID
	audience
	Holder       uuid.UUID // the entrant's present player
	Disqualified bool
	Deadline     time.Time
	Late         bool // whether the deadline has passed
	Unsettled    bool // whether any deadline has passed that the contest's results do not yet reflect
}

// maySee decides whether the viewer may see a game that a player played for the entrant.
// A player whose entrant has been taken over has no more right to it than a stranger.
func (e entrantState) maySee(player uuid.UUID) bool {
	isOwn := e.Viewer != uuid.Nil && e.Viewer == player && e.Viewer == e.Holder
	return isOwn || e.IsStaff || e.seesOthersGames() && !e.Disqualified
}

// entrantStates leaves out the entrants of deleted contests.
func entrantStates(ctx context.Context, q querier, views []entrantView) ([]entrantState, error) {
	states, err := collectInIndexOrder(ctx, q, pgx.RowToStructByPos[entrantState], `
		select e.id, viewer, (c.organizer_id = viewer) is true,
		       case when c.visibility = 'entrants' then (
		           select (player_id, contest_id) = (viewer, c.id) from contest_entrants
		           where player_id is not null and (player_id, contest_id) >= (viewer, c.id) order by player_id, contest_id limit 1) end is true,
		       c.visibility, c.closed, e.player_id, e.disqualified, greatest(c.closes_at, e.closes_at),
		       c.closed or greatest(c.closes_at, e.closes_at) <= clock_timestamp(), (c.next_deadline <= clock_timestamp()) is true
		from unnest($1::text[]::uuid[], $2::text[]::uuid[]) as wanted(entrant, viewer),
		lateral (select * from contest_entrants where id = any(array[entrant]) offset 0) e,
		lateral (select * from contests where id = any(array[e.contest_id]) and deleted_at is null offset 0) c`,
		lists.Map(views, func(v entrantView) string { return v.Entrant.String() }),
		lists.Map(views, func(v entrantView) string { return v.Viewer.String() }))
	if err != nil {
		return nil, fmt.Errorf("reading entrants: %w", err)
	}
	return states, nil
}

func entrantStateOf(ctx context.Context, q querier, game *Summary, viewer uuid.UUID) (entrantState, error) {
	states, err := entrantStates(ctx, q, []entrantView{{game.Round.EntrantID, viewer}})
	if err != nil {
		return entrantState{}, err
	}
	if len(states) == 0 {
		return entrantState{}, noSuchGame(game.ID)
	}
	return states[0], nil
}

// A contestView is the state of a game's contest when the game was read. It is no part
// of the log, so a cached game never has one.
type contestView struct {
	revealed     bool // whether the seed may be shown
	late         bool // whether the entrant's deadline has passed
	disqualified bool
}

// InContest reports whether the game is a round of a contest.
func (s *Summary) InContest() bool { return s.Round.ContestID != "" }

// PastDeadline reports whether this is an unfinished contest game whose deadline has passed.
func (g *Game) PastDeadline() bool { return g.view.late && g.Status == domain.Active }

// Barred reports whether this is an unfinished contest game that takes no moves, because
// its deadline has passed or its entrant is disqualified.
func (g *Game) Barred() bool {
	return g.PastDeadline() || g.view.disqualified && g.Status == domain.Active
}

// contestGameFor checks the viewer before it replays anything. Otherwise a stranger who
// is over budget would be refused for the work, and so learn that the game exists.
func (s *Store) contestGameFor(ctx context.Context, tail *logTail, viewer uuid.UUID) (*Game, error) {
	state, err := s.admitViewer(ctx, &tail.summary, viewer)
	if err != nil {
		return nil, err
	}
	game, err := s.catchUp(ctx, s.pool, tail)
	if err == nil && state.Late && game.Status == domain.Active {
		game, err = s.loadAfterLastMove(ctx, game, state)
	}
	if err != nil {
		return nil, err
	}
	seen := *game
	seen.view = contestView{revealed: state.Sealed, late: state.Late, disqualified: state.Disqualified}
	return &seen, nil
}

// admitViewer refuses a viewer who may not see a contest game.
func (s *Store) admitViewer(ctx context.Context, game *Summary, viewer uuid.UUID) (entrantState, error) {
	state, err := entrantStateOf(ctx, s.pool, game, viewer)
	if err == nil && state.Unsettled {
		if err = s.settleContest(ctx, game.Round.ContestID); err == nil {
			state, err = entrantStateOf(ctx, s.pool, game, viewer)
		}
	}
	if err == nil && !state.maySee(game.PlayerID) {
		err = noSuchGame(game.ID)
	}
	return state, err
}

// narrowToViewer limits a query for a contest's games to those that its viewer may see.
// It reports false if there can be none.
func (s *Store) narrowToViewer(ctx context.Context, query *GameQuery) (seesAny bool, err error) {
	c, err := s.settledContest(ctx, query.ContestID, query.Viewer)
	if domain.CodeOf(err) == CodeNotFound {
		return false, nil
	}
	if err != nil || query.ScenarioID != "" && query.ScenarioID != c.ScenarioID {
		return false, err
	}
	query.ContestID = c.ID
	if audience := c.audience(); audience.seesOthersGames() {
		query.hidesDisqualified = !audience.IsStaff
		return true, nil
	}
	if c.Me == nil || query.Player != "" && !c.Me.playerIsCalled(query.Player) {
		return false, nil
	}
	query.Player, query.entrant = c.viewer.String(), c.Me.ID
	return true, nil
}

func (e *Entrant) playerIsCalled(nameOrID string) bool {
	return nameKey(nameOrID) == nameKey(e.Player) || nameKey(nameOrID) == e.PlayerID.String()
}

// loadAfterLastMove catches up with any move that was made just in time. Such a move
// holds the game's row from before it reads the clock until it commits.
func (s *Store) loadAfterLastMove(ctx context.Context, game *Game, state entrantState) (*Game, error) {
	if !state.Sealed {
		if _, err := s.pool.Exec(ctx, `select from games where id = $1 for share`, game.ID); err != nil {
			return nil, fmt.Errorf("waiting for game %s: %w", game.ID, err)
		}
	}
	return s.load(ctx, s.pool, game.ID, game)
}

// admitMove takes a contest move's locks, and refuses if the contest allows no move. It
// waits for them, which a shared commit cannot.
func admitMove(ctx context.Context, tx pgx.Tx, game *Game) error {
	if !game.InContest() {
		return nil
	}
	if err := lockEntrant(ctx, tx, game.Round.ContestID, game.Round.EntrantID); err != nil {
		return err
	}
	return contestRefusal(ctx, tx, game)
}

// contestRefusal returns why a game's contest refuses its player's moves, or nil.
func contestRefusal(ctx context.Context, q querier, game *Game) error {
	if !game.InContest() {
		return nil
	}
	switch state, err := entrantStateOf(ctx, q, &game.Summary, game.PlayerID); {
	case err != nil:
		return err
	case !state.maySee(game.PlayerID):
		return noSuchGame(game.ID)
	case state.Late:
		return deadlinePassed(game.Round.ContestID, state.Deadline, state.Sealed)
	case state.Disqualified:
		return disqualified(game.Round.ContestID)
	}
	return nil
}
