package contests

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/standings"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// A RoundRequest asks for an entrant's game.
type RoundRequest struct {
	ContestID string
	PlayerID  uuid.UUID
	Attempt   *int // 1 if nil
	Round     *int // the attempt's lowest that is not finished, if nil
	Key       *games.IdempotencyKey
}

var errScenarioChanged = errors.New("the staff have just chosen another scenario")

// StartRound returns an entrant's game for a round, and reports whether it is new.
func (s *Store) StartRound(ctx context.Context, request RoundRequest) (update games.Update, created bool, err error) {
	// The contest is read once before the transaction, to get its scenario. Inside it, that
	// would wait for a second connection while holding one.
	before, err := readContest(ctx, s.db, request.ContestID, request.PlayerID)
	if err != nil {
		return games.Update{}, false, err
	}
	if err := before.checkMayStart(request); err != nil {
		return games.Update{}, false, err
	}
	scenario, scenarioErr := s.scenarios.Get(ctx, before.ScenarioID) // only a new game needs it

	var result RoundResult
	restore := meter.OutsideQueue(ctx)
	err = s.asParticipant(ctx, before.ID, request.PlayerID, func(tx pgx.Tx, c *Contest) error {
		if c.secret != before.secret { // it has been deleted, and another has taken its id
			return noSuchContest(c.ID)
		}
		if c.ScenarioID != before.ScenarioID {
			return errScenarioChanged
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
		if !scenarios.IsDaily(c.ID) { // the reserve is for a class, and anyone may enter a daily challenge
			meter.UseReserve(ctx)
		}
		round := gate.Round{ContestID: c.ID, EntrantID: c.Me.ID, Attempt: result.Attempt, Number: result.Round}
		update, err = s.games.CreateIn(ctx, tx, games.NewGame{
			PlayerID: request.PlayerID, Scenario: scenario.Scenario, ScenarioID: scenario.ID, Seed: RoundSeed(c.secret, c.SharedSeeds, round), Key: request.Key, Round: round,
		})
		if err != nil {
			return err
		}
		var batch pgx.Batch
		standings.QueueRound(&batch, round.EntrantID, round.Attempt, round.Number, update.Game.ID)
		return tx.SendBatch(ctx, &batch).Close()
	})
	restore()
	switch {
	case errors.Is(err, errScenarioChanged):
		return s.StartRound(ctx, request)
	case err != nil:
		return games.Update{}, false, err
	case !result.started():
		s.games.Remember(update.Game)
		return update, true, nil
	}
	game, err := s.games.Get(ctx, result.GameID, request.PlayerID)
	if domain.CodeOf(err) == codes.NotFound {
		err = domain.Errorf(domain.CodeGameOver, "round %d of attempt %d was played from this entrant's earlier account, and scored %d", result.Round, result.Attempt, result.Score)
	}
	return games.Update{Game: game}, false, err
}

func (c *Contest) checkMayStart(request RoundRequest) error {
	if c.Me == nil {
		return cmp.Or(c.checkNotStaff(), notAnEntrant(c.ID))
	}
	var f domain.Faults
	f.CheckRange("attempt", optional.ValueOr(request.Attempt, 1), 1, c.AttemptsOf(c.Me))
	f.CheckRange("round", optional.ValueOr(request.Round, 1), 1, c.Rounds)
	switch {
	case c.Me.Disqualified:
		return gate.Disqualified(c.ID)
	case len(f) > 0:
		return f.Err()
	case c.Status == Upcoming:
		return domain.Errorf(codes.ContestNotOpen, "the contest %s opens at %s", domain.Quote(c.ID), pg.Timestamp(c.OpensAt))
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
	if slices.Contains(c.Me.VoidedAttempts, attempt) {
		return RoundResult{}, gate.AttemptVoided(ctx, tx, c.Me.ID, attempt)
	}
	found, err := pg.Collect(ctx, tx, pgx.RowToStructByPos[RoundResult], `
		select $2::int, round, game_id, finished is true, won is true, coalesce(score, 0), false
		from generate_series($3::int, $4::int) as round
		left join (select * from contest_rounds where entrant_id = $1 and attempt = $2) started using (round)
		where $5 or finished is not true order by round limit 1`,
		c.Me.ID, attempt, optional.ValueOr(request.Round, 1), optional.ValueOr(request.Round, c.Rounds), request.Round != nil)
	if err != nil {
		return RoundResult{}, fmt.Errorf("choosing a round: %w", err)
	}
	if len(found) == 0 {
		return RoundResult{}, domain.Errorf(codes.NoRoundsLeft, "all %d rounds of attempt %d are finished, and you may make %d attempts in all", c.Rounds, attempt, c.AttemptsOf(c.Me))
	}
	return found[0], nil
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

// ListRounds lists an entrant's rounds in order, for a viewer who may see their games.
func (s *Store) ListRounds(ctx context.Context, query RoundQuery) (pg.Page[RoundResult], error) {
	c, err := s.settledContest(ctx, query.ContestID, query.Viewer)
	if err != nil {
		return pg.Page[RoundResult]{}, err
	}
	e, err := c.entrant(ctx, s.db, query.EntrantID)
	if err != nil {
		return pg.Page[RoundResult]{}, err
	}
	state := gate.State{Audience: c.audience(), Holder: e.PlayerID, Disqualified: e.Disqualified}
	if !state.MaySee(e.PlayerID) {
		return pg.Page[RoundResult]{}, domain.Errorf(codes.Forbidden, "only that entrant and the staff of the contest %s see these rounds, until it closes and its visibility allows more", domain.Quote(c.ID))
	}
	rounds, err := pg.CollectInIndexOrder(ctx, s.db, func(row pgx.CollectableRow) (r RoundResult, err error) {
		var player uuid.UUID
		err = row.Scan(&r.Attempt, &r.Round, &r.GameID, &r.Finished, &r.Won, &r.Score, &r.CutOff, &player)
		if player == uuid.Nil || !state.MaySee(player) {
			r.GameID = uuid.Nil
		}
		return r, err
	}, `
		select attempt, round, game_id, finished or cut_off, won, score, cut_off,
		       (select id from players where id = (select player_id from games where id = game_id) and removed_at is null)
		from contest_rounds where entrant_id = $1 and (attempt, round) > ($2, $3) and attempt between $4 and $5
		order by attempt, round limit $6`,
		e.ID, query.AfterAttempt, query.AfterRound, query.Attempt, cmp.Or(query.Attempt, c.AttemptsOf(&e)), query.Limit+1)
	if err != nil {
		return pg.Page[RoundResult]{}, fmt.Errorf("listing rounds: %w", err)
	}
	return pg.PageOf(rounds, query.Limit), nil
}

func notAnEntrant(contest string) error {
	return domain.Errorf(codes.Forbidden, "you are not an entrant in the contest %s; join it first", domain.Quote(contest))
}
