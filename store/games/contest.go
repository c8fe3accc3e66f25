package games

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/pg"
)

// A contestView is the state of a game's contest when the game was read. It is no part
// of the log, so a cached game never has one.
type contestView struct {
	revealed bool // whether the seed may be shown
	late     bool // whether the entrant's deadline has passed
	excluded bool // whether the entrant is disqualified or the attempt voided
}

// InContest reports whether the game is a round of a contest.
func (s *Summary) InContest() bool { return s.Round.ContestID != "" }

func (s *Summary) checkScopeToMove(ctx context.Context) error {
	if s.InContest() {
		return accounts.ScopesOf(ctx).Require(accounts.ScopeCompete)
	}
	return accounts.ScopesOf(ctx).Require(accounts.ScopePlay)
}

func (s *Summary) atGate() gate.Game {
	return gate.Game{ID: s.ID, PlayerID: s.PlayerID, Round: s.Round}
}

// PastDeadline reports whether this is an unfinished contest game whose deadline has passed.
func (g *Game) PastDeadline() bool { return g.view.late && g.Status == domain.Active }

// MovesBlocked reports whether this is an unfinished contest game that takes no moves, because
// its deadline has passed, its entrant is disqualified or its attempt is voided.
func (g *Game) MovesBlocked() bool {
	return g.PastDeadline() || g.view.excluded && g.Status == domain.Active
}

// getInContest checks the viewer before it replays anything. Otherwise a stranger who
// is over budget would be refused for the work, and so learn that the game exists.
func (s *Store) getInContest(ctx context.Context, tail *logTail, viewer uuid.UUID) (*Game, error) {
	state, err := s.gate.AdmitViewer(ctx, tail.summary.atGate(), viewer)
	if err != nil {
		return nil, err
	}
	game, err := s.catchUp(ctx, s.db, tail)
	if err == nil && state.Late && game.Status == domain.Active {
		game, err = s.loadLatest(ctx, s.db, game.ID, game) // a move may have landed since the tail was read
	}
	if err != nil {
		return nil, err
	}
	seen := *game
	seen.view = contestView{revealed: state.Sealed, late: state.Late, excluded: state.Excludes(game.Round.Attempt)}
	return &seen, nil
}

// admitMove takes a contest move's locks, and refuses if the contest allows no move. It
// waits for them, which a group commit cannot.
func admitMove(ctx context.Context, tx pgx.Tx, game *Game) error {
	if !game.InContest() {
		return nil
	}
	if err := gate.LockEntrant(ctx, tx, game.Round.ContestID, game.Round.EntrantID); err != nil {
		return err
	}
	return contestRefusal(ctx, tx, game)
}

// contestRefusal returns why a game's contest, if it has one, refuses its player's moves.
func contestRefusal(ctx context.Context, q pg.Querier, game *Game) error {
	if !game.InContest() {
		return nil
	}
	return gate.CheckMove(ctx, q, game.atGate())
}

// Abandon resigns a contest game whatever its contest allows, and leaves its round as it is.
func (s *Store) Abandon(ctx context.Context, id uuid.UUID) error {
	game, err := s.loadLatest(ctx, s.db, id, s.cached(id))
	if err != nil || game.Status != domain.Active {
		return err
	}
	resigned, err := s.playOnCopy(ctx, game, Change{Play: func(d *Draft) error { return d.Apply(domain.Event{Type: domain.GameResigned}) }})
	if err != nil {
		return err
	}
	rows := appendOf(game, resigned.update.Game, nil)
	rows.InContest = false
	written, err := s.committer.Write(ctx, rows)
	if err == nil && !written.Made {
		return ErrBusy
	}
	return err
}

// queueInContest waits in the queue of a game's contest, if it has one.
func (s *Store) queueInContest(ctx context.Context, game *Game) (leave func(), err error) {
	if !game.InContest() {
		return func() {}, nil
	}
	return s.gate.Queue(ctx, game.Round.ContestID, gate.QueueOf(game.ID))
}
