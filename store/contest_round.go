package store

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/internal/standings"
)

// A Round says which of a contest's rounds a game is. It is zero for any other game.
type Round struct {
	ContestID string
	EntrantID uuid.UUID
	Attempt   int // from 1
	Number    int // from 1, within the attempt
}

// A RoundRequest asks for an entrant's game.
type RoundRequest struct {
	ContestID string
	PlayerID  uuid.UUID
	Attempt   *int // 1 if nil
	Round     *int // the attempt's lowest that is not finished, if nil
	Key       *Key
}

// StartRound returns an entrant's game for a round, and reports whether it is new.
func (s *Store) StartRound(ctx context.Context, request RoundRequest) (update Update, created bool, err error) {
	// The contest is read once before the transaction, to get its scenario. Inside it, that
	// would wait for a second connection while holding one.
	before, err := readContest(ctx, s.pool, request.ContestID, request.PlayerID)
	if err != nil {
		return Update{}, false, err
	}
	if err := before.checkMayStart(request); err != nil {
		return Update{}, false, err
	}
	scenario, scenarioErr := s.Scenario(ctx, before.ScenarioID) // only a new game needs it

	var result RoundResult
	restore := outsideLane(ctx)
	err = s.asParticipant(ctx, before.ID, request.PlayerID, func(tx pgx.Tx, c *Contest) error {
		if c.secret != before.secret { // it has been deleted, and another has taken its id
			return noSuchContest(c.ID)
		}
		if err := c.checkMayStart(request); err != nil {
			return err
		}
		if result, err = c.chooseRound(ctx, tx, request); err != nil || result.started() {
			return err
		}
		if scenarioErr != nil {
			return scenarioErr
		}
		round := Round{ContestID: c.ID, EntrantID: c.Me.ID, Attempt: result.Attempt, Number: result.Round}
		update, err = s.createRound(ctx, tx, NewGame{
			PlayerID: request.PlayerID, Scenario: scenario.Scenario, ScenarioID: scenario.ID, Seed: c.seedOf(round), Key: request.Key, round: round,
		})
		return err
	})
	restore()
	switch {
	case err != nil:
		return Update{}, false, err
	case !result.started():
		s.publish(update.Game)
		return update, true, nil
	}
	game, err := s.GameFor(ctx, result.GameID, request.PlayerID)
	if domain.CodeOf(err) == CodeNotFound {
		err = domain.Errorf(domain.CodeGameOver, "round %d of attempt %d was played from this entrant's earlier account, and scored %d", result.Round, result.Attempt, result.Score)
	}
	return Update{Game: game}, false, err
}

func (c *Contest) checkMayStart(request RoundRequest) error {
	var f domain.Faults
	f.CheckRange("attempt", optional.ValueOr(request.Attempt, 1), 1, c.Attempts)
	f.CheckRange("round", optional.ValueOr(request.Round, 1), 1, c.Rounds)
	switch {
	case c.Me == nil && c.audience().IsStaff:
		return c.checkNotStaff()
	case c.Me == nil:
		return notAnEntrant(c.ID)
	case c.Me.Disqualified:
		return disqualified(c.ID)
	case len(f) > 0:
		return f.Err()
	case c.Status == ContestUpcoming:
		return domain.Errorf(CodeContestNotOpen, "the contest %s opens at %s", domain.Quote(c.ID), spellTime(c.OpensAt))
	}
	return c.checkInTime(c.Me)
}

// chooseRound locks the entrant and returns the round that a request asks for, started or not.
func (c *Contest) chooseRound(ctx context.Context, tx pgx.Tx, request RoundRequest) (RoundResult, error) {
	locked, err := tx.Exec(ctx, `
		select from contest_entrants where id = $1 and player_id = $2 for no key update`, c.Me.ID, c.viewer)
	if err != nil {
		return RoundResult{}, err
	}
	if locked.RowsAffected() == 0 {
		return RoundResult{}, notAnEntrant(c.ID) // another player has just taken their place
	}
	attempt := optional.ValueOr(request.Attempt, 1)
	found, err := collect(ctx, tx, pgx.RowToStructByPos[RoundResult], `
		select $2::int, round, game_id, finished is true, won is true, coalesce(score, 0), false
		from generate_series($3::int, $4::int) as round
		left join (select * from contest_rounds where entrant_id = $1 and attempt = $2) started using (round)
		where $5 or finished is not true order by round limit 1`,
		c.Me.ID, attempt, optional.ValueOr(request.Round, 1), optional.ValueOr(request.Round, c.Rounds), request.Round != nil)
	if err != nil {
		return RoundResult{}, fmt.Errorf("choosing a round: %w", err)
	}
	if len(found) == 0 {
		return RoundResult{}, domain.Errorf(CodeNoRoundsLeft, "all %d rounds of attempt %d are finished, and the contest allows %d in all", c.Rounds, attempt, c.Attempts)
	}
	return found[0], nil
}

func (s *Store) createRound(ctx context.Context, tx pgx.Tx, request NewGame) (Update, error) {
	update, err := s.draftNewGame(ctx, request)
	if err != nil {
		return Update{}, err
	}
	game := update.Game
	rows := appendOf(nil, update.Game, request.Key)
	if err := takeStorage(ctx, storageOf(nil, update.Game, rows)); err != nil {
		return Update{}, err
	}
	written, err := gamelog.WriteAlone(ctx, tx, rows)
	if err != nil {
		return Update{}, err
	}
	if !written.Made {
		return Update{}, request.Key.reused()
	}
	game.setLabels(written.Labels)
	var batch pgx.Batch
	standings.QueueRound(&batch, game.Round.EntrantID, game.Round.Attempt, game.Round.Number, game.ID)
	return update, tx.SendBatch(ctx, &batch).Close()
}

// A RoundResult is how a round stands. It outlives its game.
type RoundResult struct {
	Attempt  int
	Round    int
	GameID   uuid.UUID // zero if the viewer cannot open the game
	Finished bool
	Won      bool
	Score    int  // 0 until it is finished
	CutOff   bool // whether it counts as finished only because the deadline has passed
}

func (r RoundResult) started() bool { return r.Finished || r.GameID != uuid.Nil }

// A RoundQuery selects a page of the rounds that an entrant has started.
type RoundQuery struct {
	ContestID string
	EntrantID uuid.UUID
	Viewer    uuid.UUID
	Attempt   int // 0 for all
	// AfterAttempt and AfterRound name the last round of the page before.
	AfterAttempt, AfterRound int
	Limit                    int
}

// Rounds lists an entrant's rounds in order, for a viewer who may see their games.
func (s *Store) Rounds(ctx context.Context, query RoundQuery) (Page[RoundResult], error) {
	c, err := s.settledContest(ctx, query.ContestID, query.Viewer)
	if err != nil {
		return Page[RoundResult]{}, err
	}
	e, err := c.entrant(ctx, s.pool, query.EntrantID)
	if err != nil {
		return Page[RoundResult]{}, err
	}
	state := entrantState{audience: c.audience(), Holder: e.PlayerID, Disqualified: e.Disqualified}
	if !state.maySee(e.PlayerID) {
		return Page[RoundResult]{}, domain.Errorf(CodeForbidden, "only that entrant and the staff of the contest %s see these rounds, until it closes and its visibility allows more", domain.Quote(c.ID))
	}
	rounds, err := collectInIndexOrder(ctx, s.pool, func(row pgx.CollectableRow) (r RoundResult, err error) {
		var player uuid.UUID
		err = row.Scan(&r.Attempt, &r.Round, &r.GameID, &r.Finished, &r.Won, &r.Score, &r.CutOff, &player)
		if player == uuid.Nil || !state.maySee(player) {
			r.GameID = uuid.Nil
		}
		return r, err
	}, `
		select attempt, round, game_id, finished or cut_off, won, score, cut_off,
		       (select id from players where id = (select player_id from games where id = game_id) and removed_at is null)
		from contest_rounds where entrant_id = $1 and (attempt, round) > ($2, $3) and attempt between $4 and $5
		order by attempt, round limit $6`,
		e.ID, query.AfterAttempt, query.AfterRound, query.Attempt, cmp.Or(query.Attempt, c.Attempts), query.Limit+1)
	if err != nil {
		return Page[RoundResult]{}, fmt.Errorf("listing rounds: %w", err)
	}
	return pageOf(rounds, query.Limit), nil
}

func notAnEntrant(contest string) error {
	return domain.Errorf(CodeForbidden, "you are not an entrant in the contest %s; join it first", domain.Quote(contest))
}
