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

// An audience is who may see one entrant's games.
type audience struct {
	Sealed    bool
	Organizer uuid.UUID
	Holder    uuid.UUID // the entrant's present player
}

// maySee alone decides whether a viewer may see a contest game that a player played.
func (a audience) maySee(viewer, player uuid.UUID) bool {
	stillTheirs := player == a.Holder
	return a.Sealed || viewer != uuid.Nil && (viewer == a.Organizer || viewer == player && stillTheirs)
}

func (c *Contest) audienceOf(e *Entrant) audience {
	return audience{Sealed: c.sealed, Organizer: c.OrganizerID, Holder: e.PlayerID}
}

// An entrantState is what decides, at one moment, what can be done with an entrant's games.
type entrantState struct {
	ID uuid.UUID
	audience
	Disqualified bool
	Deadline     time.Time
	Late         bool // whether that has passed
	AwaitsSeal   bool
}

// entrantStates leaves out the entrants of deleted contests.
func entrantStates(ctx context.Context, q querier, ids []uuid.UUID) ([]entrantState, error) {
	states, err := collectInIndexOrder(ctx, q, pgx.RowToStructByPos[entrantState], `
		select e.id, c.closed, c.organizer_id, e.player_id, e.disqualified, greatest(c.closes_at, e.closes_at),
		       c.closed or greatest(c.closes_at, e.closes_at) <= clock_timestamp(), not c.closed and c.last_deadline <= clock_timestamp()
		from unnest($1::text[]::uuid[]) as wanted,
		lateral (select * from contest_entrants where id = any(array[wanted]) offset 0) e,
		lateral (select * from contests where id = any(array[e.contest_id]) and deleted_at is null offset 0) c`, lists.Map(ids, uuid.UUID.String))
	if err != nil {
		return nil, fmt.Errorf("reading entrants: %w", err)
	}
	return states, nil
}

func entrantStateOf(ctx context.Context, q querier, game *Game) (entrantState, error) {
	states, err := entrantStates(ctx, q, []uuid.UUID{game.Round.EntrantID})
	if err != nil {
		return entrantState{}, err
	}
	if len(states) == 0 {
		return entrantState{}, noSuchGame(game.ID)
	}
	return states[0], nil
}

// A contestView is what a contest allows of a game just now. It is no part of the log,
// so a cached game never has one.
type contestView struct {
	revealed, late, disqualified bool
}

// InContest reports whether the game is a round of a contest.
func (s *Summary) InContest() bool { return s.Round.ContestID != "" }

// PastDeadline reports whether the game is unfinished, and its contest takes no more moves.
func (g *Game) PastDeadline() bool { return g.view.late && g.Status == domain.Active }

// Barred reports whether the game is unfinished, and its contest would refuse any move.
func (g *Game) Barred() bool {
	return g.PastDeadline() || g.view.disqualified && g.Status == domain.Active
}

// GameFor returns a game as it now stands, if the viewer may see it. A game that
// they may not see is not found, exactly as if there were none.
func (s *Store) GameFor(ctx context.Context, id, viewer uuid.UUID) (*Game, error) {
	game, err := s.load(ctx, s.pool, id, s.cached(id))
	if err != nil || !game.InContest() {
		return game, err
	}
	state, err := s.stateForViewer(ctx, game, viewer)
	if err != nil {
		return nil, err
	}
	if state.Late && game.Status == domain.Active {
		if game, err = s.loadAfterLastMove(ctx, game, state); err != nil {
			return nil, err
		}
	}
	seen := *game
	seen.view = contestView{revealed: state.Sealed, late: state.Late, disqualified: state.Disqualified}
	return &seen, nil
}

// stateForViewer refuses a viewer who may not see a contest game.
func (s *Store) stateForViewer(ctx context.Context, game *Game, viewer uuid.UUID) (entrantState, error) {
	state, err := entrantStateOf(ctx, s.pool, game)
	if err == nil && state.AwaitsSeal {
		if err = s.sealContest(ctx, game.Round.ContestID); err == nil {
			state, err = entrantStateOf(ctx, s.pool, game)
		}
	}
	if err == nil && !state.maySee(viewer, game.PlayerID) {
		err = noSuchGame(game.ID)
	}
	return state, err
}

// narrowToViewer leaves a query for a contest's games with those that its viewer may
// see, and reports whether there can be any.
func (s *Store) narrowToViewer(ctx context.Context, query *GameQuery) (seesAny bool, err error) {
	c, err := s.settledContest(ctx, query.ContestID, query.Viewer)
	if domain.CodeOf(err) == CodeNotFound {
		return false, nil
	}
	if err != nil || query.ScenarioID != "" && query.ScenarioID != c.ScenarioID {
		return false, err
	}
	query.ContestID = c.ID
	if anyone := new(Entrant); c.audienceOf(anyone).maySee(c.viewer, anyone.PlayerID) {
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

// queueInContest lets only a few of a contest's moves be redone at once, so that one
// whose organizer holds its lock cannot take every connection.
func (s *Store) queueInContest(ctx context.Context, game *Game) (leave func(), err error) {
	if !game.InContest() {
		return func() {}, nil
	}
	const queues = 3
	return s.writers.lock(ctx, uuid.NewSHA1(uuid.Nil, append([]byte(game.Round.ContestID), game.ID[15]%queues)))
}

// admitMove waits for the locks that the append of a contest move only tries, and
// then refuses if the contest does.
func admitMove(ctx context.Context, tx pgx.Tx, game *Game) error {
	if !game.InContest() {
		return nil
	}
	if err := lockEntrant(ctx, tx, game.Round.ContestID, game.Round.EntrantID); err != nil {
		return err
	}
	return contestRefusal(ctx, tx, game)
}

// lockEntrant takes the locks that guard an entrant's results.
func lockEntrant(ctx context.Context, tx pgx.Tx, contest string, entrant uuid.UUID) error {
	if err := lockContest(ctx, tx, contest, shared); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `select from contest_entrants where id = $1 for no key update`, entrant)
	return err
}

// contestRefusal returns why a game's contest refuses its player's moves, or nil.
func contestRefusal(ctx context.Context, q querier, game *Game) error {
	if !game.InContest() {
		return nil
	}
	switch state, err := entrantStateOf(ctx, q, game); {
	case err != nil:
		return err
	case !state.maySee(game.PlayerID, game.PlayerID):
		return noSuchGame(game.ID)
	case state.Late:
		return deadlinePassed(game.Round.ContestID, state.Deadline)
	case state.Disqualified:
		return disqualified(game.Round.ContestID)
	}
	return nil
}
