package audit

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/standings"
	"github.com/antsvsbees/ants/store/pg"
)

// checkContests trusts the rows of games, so those must be checked against their logs first.
func (a *auditor) checkContests(ctx context.Context) error {
	if err := a.checkContestRows(ctx); err != nil {
		return err
	}
	err := a.eachID(ctx, "entrants", a.checkEntrant, `select count(*) from contest_entrants`, `select id from contest_entrants where id > $1 order by id limit $2`)
	if err != nil {
		return err
	}
	if err := a.checkPlaceCounts(ctx); err != nil {
		return err
	}
	strays, err := pg.Collect(ctx, a.db, pgx.RowTo[uuid.UUID], `
		select id from games g where contest is not null
		and not exists (select from contest_entrants where id = g.entrant_id and contest_id = g.contest) order by id`)
	if err != nil {
		return fmt.Errorf("looking for games without an entrant: %w", err)
	}
	for _, id := range strays {
		a.found(false, "game %s belongs to an entrant who does not exist", id)
	}
	return nil
}

func (a *auditor) checkPlaceCounts(ctx context.Context) error {
	wrong, err := pg.Collect(ctx, a.db, pgx.RowTo[string], `select distinct contest_id from (`+standings.PlaceCountErrorsSQL+`) errors order by 1`)
	if err == nil && len(wrong) > 0 && a.options.Repair {
		var batch pgx.Batch
		batch.Queue(`select pg_advisory_xact_lock($1)`, recountLock)
		batch.Queue(`insert into contest_place_counts ` + standings.PlaceCountErrorsSQL)
		err = a.db.InTransaction(ctx, func(tx pgx.Tx) error { return tx.SendBatch(ctx, &batch).Close() })
	}
	if err != nil {
		return fmt.Errorf("checking the counts of places: %w", err)
	}
	for _, id := range wrong {
		a.found(a.options.Repair, "the contest %s has counts of places that differ from its entrants", domain.Quote(id))
	}
	return nil
}

func (a *auditor) checkContestRows(ctx context.Context) error {
	// A next deadline that is too early is only not settled yet.
	const stored = `(latest_deadline, next_deadline, entrant_count)`
	derived := `(` + gate.LatestDeadlineSQL + `, least(next_deadline, ` + gate.NextDeadlineSQL("clock_timestamp()") + `),
		(select count(*) from contest_entrants where contest_id = c.id))`
	wrong, err := pg.Collect(ctx, a.db, pgx.RowTo[string], `
		select id from contests c where deleted_at is null and `+stored+` is distinct from `+derived+` order by id`)
	if err != nil {
		return fmt.Errorf("checking contests: %w", err)
	}
	for _, id := range wrong {
		if a.options.Repair {
			err := a.db.InTransaction(ctx, func(tx pgx.Tx) error {
				if err := gate.Lock(ctx, tx, id, gate.Alone); err != nil {
					return err
				}
				_, err := tx.Exec(ctx, `update contests c set `+stored+` = `+derived+` where id = $1`, id)
				return err
			})
			if err != nil {
				return fmt.Errorf("repairing the contest %s: %w", id, err)
			}
		}
		a.found(a.options.Repair, "the contest %s has a deadline or a count that differs from its entrants", id)
	}
	return nil
}

// An entrantReport is what is wrong with an entrant.
type entrantReport struct {
	contest string
	// beyondRepair describes faults in primary data. It must never quote a seed.
	beyondRepair []string
	repairable   bool // whether derived results are wrong
}

func (a *auditor) checkEntrant(ctx context.Context, id uuid.UUID) error {
	var report entrantReport
	err := a.db.InSnapshot(ctx, func(tx pgx.Tx) (err error) {
		report, err = inspectEntrant(ctx, tx, id)
		return err
	})
	if err == nil && report.repairable && a.options.Repair {
		err = a.db.InTransaction(ctx, func(tx pgx.Tx) error { return repairEntrant(ctx, tx, report.contest, id) })
	}
	if err != nil {
		return err
	}
	for _, problem := range report.beyondRepair {
		a.found(false, "%s", problem)
	}
	if report.repairable {
		a.found(a.options.Repair, "entrant %s of the contest %s has results that differ from their games", id, report.contest)
	}
	return nil
}

// gamesOfEntrant selects the rows that contest_rounds should have for the games of entrant
// $1. A deleted player's games are left out, since they are being erased.
const gamesOfEntrant = `
	select entrant_id, attempt, round, g.id as game_id, finished, status = 'won' as won,
	       case when finished or late then score else 0 end as score, late and not finished as cut_off
	from games g,
	lateral (select status <> 'active' or exists (select from contest_rounds where game_id = g.id and abandoned) as finished) ended,
	(select counts_unfinished and greatest(c.closes_at, e.closes_at) < coalesce(next_deadline, 'infinity') as late
	 from contest_entrants e join contests c on c.id = e.contest_id where e.id = $1) deadline
	where entrant_id = $1 and exists (select from players where id = g.player_id and removed_at is null)`

// A dealer is what decides which games an entrant may have.
type dealer struct {
	ID, ScenarioID   string
	Rounds, Attempts int
	SharedSeeds      bool
	Secret           string
}

func inspectEntrant(ctx context.Context, tx pgx.Tx, id uuid.UUID) (report entrantReport, err error) {
	contests, err := pg.Collect(ctx, tx, pgx.RowToStructByPos[dealer], `
		select c.id, scenario, rounds, attempts + extra_attempts, shared_seeds, secret
		from contest_entrants e join contests c on c.id = e.contest_id where e.id = $1 and deleted_at is null`, id)
	if err != nil || len(contests) == 0 {
		return report, err
	}
	report.contest = contests[0].ID
	if report.beyondRepair, err = contests[0].inspectGames(ctx, tx, id); err != nil {
		return report, err
	}
	err = tx.QueryRow(ctx, `
		select (`+standings.TotalsAreWrongSQL+`) or exists (
			select from (`+gamesOfEntrant+`) g
			where not exists (
				select from contest_rounds r where (r.entrant_id, r.attempt, r.round) = (g.entrant_id, g.attempt, g.round)
				and (r.game_id is distinct from g.game_id or (r.finished, r.won, r.score, r.cut_off) = (g.finished, g.won, g.score, g.cut_off))))`, id).Scan(&report.repairable)
	return report, err
}

// inspectGames checks that each of an entrant's games has its round's scenario and seed,
// and that no round has lost its game.
func (c dealer) inspectGames(ctx context.Context, tx pgx.Tx, entrant uuid.UUID) (problems []string, err error) {
	var (
		id, recorded   uuid.UUID
		round          = gate.Round{EntrantID: entrant}
		scenario, seed string
		hasRound       bool
	)
	rows, _ := tx.Query(ctx, `
		select g.id, attempt, round, coalesce(scenario, ''), coalesce(seed, ''), r.game_id, r.entrant_id is not null
		from (select * from games where entrant_id = $1) g
		full join (select * from contest_rounds where entrant_id = $1) r using (attempt, round) order by attempt, round`, entrant)
	_, err = pgx.ForEachRow(rows, []any{&id, &round.Attempt, &round.Number, &scenario, &seed, &recorded, &hasRound}, func() error {
		name := fmt.Sprintf("round %d of attempt %d of entrant %s in the contest %s", round.Number, round.Attempt, entrant, c.ID)
		switch {
		case id == uuid.Nil && recorded != uuid.Nil:
			problems = append(problems, fmt.Sprintf("game %s, which is %s, is missing", recorded, name))
		case id == uuid.Nil: // erased with its player
		case hasRound && recorded != id:
			problems = append(problems, fmt.Sprintf("game %s is a second game for %s", id, name))
		case round.Attempt > c.Attempts || round.Number > c.Rounds || scenario != c.ScenarioID:
			problems = append(problems, fmt.Sprintf("game %s, on %s, cannot be %s", id, domain.Quote(scenario), name))
		case seed != contests.RoundSeed(c.Secret, c.SharedSeeds, round):
			problems = append(problems, fmt.Sprintf("game %s, which is %s, has a seed that does not follow from the secret", id, name))
		}
		id, recorded = uuid.Nil, uuid.Nil // scanning a null leaves a UUID as it was
		return nil
	})
	return problems, err
}

// repairEntrant works out an entrant's results again. A round whose game was erased stays as it is.
func repairEntrant(ctx context.Context, tx pgx.Tx, contest string, id uuid.UUID) error {
	if err := gate.LockEntrant(ctx, tx, contest, id); err != nil {
		return err
	}
	var batch pgx.Batch
	batch.Queue(`
		insert into contest_rounds as r (entrant_id, attempt, round, game_id, finished, won, score, cut_off)
		select distinct on (attempt, round) * from (`+gamesOfEntrant+`) g
		order by attempt, round, exists (select from contest_rounds where game_id = g.game_id) desc, game_id
		on conflict (entrant_id, attempt, round) do update
		set finished = excluded.finished, won = excluded.won, score = excluded.score, cut_off = excluded.cut_off
		where r.game_id = excluded.game_id`, id)
	standings.QueueRecount(&batch, id)
	return tx.SendBatch(ctx, &batch).Close()
}
