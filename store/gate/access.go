package gate

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
)

// An Audience is one viewer's standing in a contest. It alone decides what they may see.
type Audience struct {
	Viewer     uuid.UUID
	IsStaff    bool
	IsEntrant  bool
	Visibility Visibility
	Sealed     bool // whether the contest's close is committed
}

// SeesResults reports whether the viewer may ever see other entrants' results.
func (a Audience) SeesResults() bool {
	return a.IsStaff || a.Visibility == VisibleToAnyone || a.Visibility == VisibleToEntrants && a.IsEntrant
}

// SeesOthersGames leaves aside the disqualified, whose games only the staff see.
func (a Audience) SeesOthersGames() bool { return a.IsStaff || a.Sealed && a.SeesResults() }

// Scope is the one that a token needs to be more than a stranger in the contest.
func (a Audience) Scope() accounts.Scopes {
	if a.IsStaff {
		return accounts.ScopeOrganize
	}
	return accounts.ScopeCompete
}

// A View names an entrant and someone who asks about their games.
type View struct{ Entrant, Viewer uuid.UUID }

// A State says whether a viewer may see an entrant's games just now, and whether they take moves.
type State struct {
	ID uuid.UUID
	Audience
	Holder         uuid.UUID // the entrant's present player
	Disqualified   bool
	VoidedAttempts []int
	Deadline       time.Time
	Late           bool // whether the deadline has passed
	Unsettled      bool // whether any deadline has passed that the contest's results do not yet reflect
}

// MaySee decides whether the viewer may see a game that a player played for the entrant.
// A player whose entrant has been taken over has no more right to it than a stranger.
func (e State) MaySee(player uuid.UUID) bool {
	isOwn := e.Viewer != uuid.Nil && e.Viewer == player && e.Viewer == e.Holder
	return isOwn || e.IsStaff || e.SeesOthersGames() && !e.Disqualified
}

// Excludes reports whether the staff have stopped the moves in one of the entrant's attempts.
func (e State) Excludes(attempt int) bool {
	return e.Disqualified || slices.Contains(e.VoidedAttempts, attempt)
}

// AssistsSQL selects true if a player is an assistant in the contest c, and otherwise null.
func AssistsSQL(player string) string {
	return `(select true from contest_assistants where contest_id = c.id and player_id = ` + player + `)`
}

// Within returns a stranger's state if a token with some scopes may not act as the viewer.
func (e State) Within(scopes accounts.Scopes) State {
	if !scopes.Has(e.Scope()) {
		e.Audience = Audience{Visibility: e.Visibility, Sealed: e.Sealed}
	}
	return e
}

// States returns the state of each view, but leaves out the entrants of deleted contests.
func States(ctx context.Context, q pg.Querier, views []View) ([]State, error) {
	states, err := pg.CollectInIndexOrder(ctx, q, pgx.RowToStructByPos[State], `
		select e.id, viewer, (c.organizer_id = viewer or `+AssistsSQL("viewer")+`) is true,
		       case when c.visibility = 'entrants' then (
		           select (player_id, contest_id) = (viewer, c.id) from contest_entrants
		           where player_id is not null and (player_id, contest_id) >= (viewer, c.id) order by player_id, contest_id limit 1) end is true,
		       c.visibility, c.closed, e.player_id, e.disqualified, e.voided_attempts, greatest(c.closes_at, e.closes_at),
		       c.closed or greatest(c.closes_at, e.closes_at) <= clock_timestamp(), (c.next_deadline <= clock_timestamp()) is true
		from unnest($1::text[]::uuid[], $2::text[]::uuid[]) as wanted(entrant, viewer),
		lateral (select * from contest_entrants where id = any(array[entrant]) offset 0) e,
		lateral (select * from contests where id = any(array[e.contest_id]) and deleted_at is null offset 0) c`,
		lists.Map(views, func(v View) string { return v.Entrant.String() }),
		lists.Map(views, func(v View) string { return v.Viewer.String() }))
	if err != nil {
		return nil, fmt.Errorf("reading entrants: %w", err)
	}
	return states, nil
}

// A Game names a contest game.
type Game struct {
	ID, PlayerID uuid.UUID
	Round        Round
}

func (game Game) stateFor(ctx context.Context, q pg.Querier, viewer uuid.UUID) (State, error) {
	states, err := States(ctx, q, []View{{game.Round.EntrantID, viewer}})
	if err != nil {
		return State{}, err
	}
	if len(states) == 0 {
		return State{}, codes.NoSuchGame(game.ID)
	}
	return states[0], nil
}

// AdmitViewer refuses a viewer who may not see a game. It first settles any deadline that
// has passed, so once the state is Late, every move that was made in time is committed.
func (g *Gate) AdmitViewer(ctx context.Context, game Game, viewer uuid.UUID) (State, error) {
	state, err := game.stateFor(ctx, g.db, viewer)
	for err == nil && state.Unsettled {
		if err = g.SettleIfDue(ctx, game.Round.ContestID); err == nil {
			state, err = game.stateFor(ctx, g.db, viewer)
		}
	}
	switch scopes := accounts.ScopesOf(ctx); {
	case err != nil:
		return state, err
	case !state.MaySee(game.PlayerID):
		return state, codes.NoSuchGame(game.ID)
	case !state.Within(scopes).MaySee(game.PlayerID):
		return state, scopes.Require(state.Scope())
	}
	return state, nil
}

// CheckMove returns why a contest refuses its player's moves in a game, or nil.
func CheckMove(ctx context.Context, q pg.Querier, game Game) error {
	switch state, err := game.stateFor(ctx, q, game.PlayerID); {
	case err != nil:
		return err
	case !state.MaySee(game.PlayerID):
		return codes.NoSuchGame(game.ID)
	case state.Late:
		return DeadlinePassed(game.Round.ContestID, state.Deadline, state.Sealed)
	case state.Disqualified:
		return Disqualified(game.Round.ContestID)
	case state.Excludes(game.Round.Attempt):
		return AttemptVoided(ctx, q, game.Round.EntrantID, game.Round.Attempt)
	}
	return nil
}

// A Visibility says who sees an entrant's results, besides that entrant and the staff.
type Visibility string

// The visibilities.
const (
	VisibleToNobody   Visibility = "private"
	VisibleToEntrants Visibility = "entrants"
	VisibleToAnyone   Visibility = "public"
)
