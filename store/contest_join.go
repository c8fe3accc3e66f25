package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/standings"
)

// maxEntrants bounds an open contest, and with it the cost of finding a rank.
const maxEntrants = 100_000

// errTakeover asks for a join to be tried again with the contest's lock held alone.
var errTakeover = errors.New("a takeover must wait for the moves in flight")

// JoinContest makes a player an entrant, with a code if the contest has a roster. It is
// safe to repeat. A reissued code takes its entrant over from their present player.
func (s *Store) JoinContest(ctx context.Context, id string, player uuid.UUID, code string) (Contest, error) {
	wasEntrant, err := s.join(ctx, id, code, queueOf(player), func(tx pgx.Tx) (uuid.UUID, error) { return player, blockDeletion(ctx, tx, player) })
	switch {
	case violates(err, "contest_entrants_by_player"):
		return s.JoinContest(ctx, id, player, code) // another request of theirs was first, and the next try sees it
	case err != nil:
		return Contest{}, err
	case !wasEntrant:
		ctx = WithMeter(ctx, nil) // they have joined, so no budget may refuse the answer
	}
	return s.Contest(ctx, id, player)
}

// SignUpAndJoin creates a player and makes them an entrant, or does neither.
func (s *Store) SignUpAndJoin(ctx context.Context, request SignUp, id, code string) (Account, error) {
	account, err := s.signUpWith(ctx, request, func(request SignUp) (account Account, err error) {
		_, err = s.join(ctx, id, code, queueOf(newID()), func(tx pgx.Tx) (uuid.UUID, error) {
			account, err = s.insertAccount(ctx, tx, request)
			return account.Player.ID, err
		})
		return account, err
	})
	if err == nil && account.Repeated { // the first copy may have named no contest
		_, err = s.JoinContest(ctx, id, account.Player.ID, code)
	}
	if err != nil {
		return Account{}, err
	}
	return account, nil
}

// join enters the player that arrive returns, in one transaction with whatever that does.
func (s *Store) join(ctx context.Context, id, code string, queue byte, arrive func(pgx.Tx) (uuid.UUID, error)) (wasEntrant bool, err error) {
	var entrant uuid.UUID
	try := func(mode lockMode) error {
		return s.inTransaction(ctx, func(tx pgx.Tx) error {
			player, err := arrive(tx)
			if err != nil {
				return err
			}
			c, err := lockAndReadContest(ctx, tx, id, player, mode)
			if err = cmp.Or(err, c.checkNotStaff()); err != nil {
				return err
			}
			if wasEntrant = c.Me != nil; !IsCode(code) {
				return c.joinWithoutCode(ctx, tx)
			}
			entrant, err = c.joinWithCode(ctx, tx, code, mode)
			return err
		})
	}
	if err := s.sharingContest(ctx, id, queue, try); !errors.Is(err, errTakeover) {
		return wasEntrant, err
	}
	if err := try(alone); err != nil {
		return false, err
	}
	// The takeover is complete. A few games are resigned at once, and the sweep does the rest.
	resigning, cancel := context.WithTimeout(WithMeter(ctx, nil), time.Second)
	defer cancel()
	if _, err := s.resignAbandoned(resigning, `entrant_id = $1`, entrant); err != nil && resigning.Err() == nil {
		s.logger.WarnContext(ctx, "abandoned games will be resigned later", "entrant", entrant, "error", err)
	}
	return false, nil
}

// IsCode reports whether a text is offered as a code, which a blank one is not.
func IsCode(text string) bool { return strings.TrimFunc(text, isBlank) != "" }

func (c *Contest) checkNotStaff() error {
	if c.audience().IsStaff {
		return domain.Errorf(CodeForbidden, "you are on the staff of the contest %s, and so cannot enter it", domain.Quote(c.ID))
	}
	return nil
}

func (c *Contest) joinWithoutCode(ctx context.Context, tx pgx.Tx) error {
	switch {
	case c.Me != nil:
		return nil
	case c.Roster:
		return domain.Errorf(CodeForbidden, "joining the contest %s takes a code, which its organizer gives you", domain.Quote(c.ID))
	case c.EntrantCount >= maxEntrants:
		return domain.Errorf(CodeForbidden, "the contest %s has its limit of %d entrants", domain.Quote(c.ID), maxEntrants)
	}
	if err := c.checkInTime(&Entrant{}); err != nil {
		return err
	}
	if err := takeStorage(ctx, smallRowBytes); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `
		with added as (insert into contest_entrants (id, contest_id, player_id, joined) values (gen_random_uuid(), $1, $2, true) returning id)
		update contests set entrant_count = entrant_count + (select count(*) from added) where id = $1`, c.ID, c.viewer)
	return err
}

// joinWithCode returns the entrant that the viewer now is.
func (c *Contest) joinWithCode(ctx context.Context, tx pgx.Tx, code string, mode lockMode) (id uuid.UUID, err error) {
	var used bool
	err = tx.QueryRow(ctx, `
		select id, code_used from contest_entrants where code_sha256 = $2`+onlyIfInContest+` for no key update`, c.ID, codeDigest(code)).Scan(&id, &used)
	if errors.Is(err, pgx.ErrNoRows) {
		return id, domain.Errorf(CodeForbidden, "that is no code for the contest %s; check it, or ask the organizer for a new one", domain.Quote(c.ID))
	}
	if err != nil {
		return id, err
	}
	e, err := c.entrant(ctx, tx, id)
	if err != nil {
		return id, err
	}
	if e.PlayerID != c.viewer {
		if err := c.checkMayBecome(&e, used); err != nil {
			return id, err
		}
		if err := c.takeOver(ctx, tx, &e, mode); err != nil {
			return id, err
		}
	}
	_, err = tx.Exec(ctx, `update contest_entrants set player_id = $2, joined = true, code = null, code_used = true where id = $1`, id, c.viewer)
	return id, err
}

func (c *Contest) checkMayBecome(e *Entrant, codeUsed bool) error {
	switch {
	case codeUsed:
		return domain.Errorf(CodeForbidden, "that code has been used by another player; if it is yours, ask the organizer for a new one")
	case c.Me != nil:
		return domain.Errorf(CodeForbidden, "you have already joined the contest %s as another entrant, and a player can be only one", domain.Quote(c.ID))
	case e.Disqualified:
		return disqualified(c.ID)
	}
	return c.checkInTime(e)
}

// takeOver finishes the rounds that an entrant's earlier player has left unfinished.
func (c *Contest) takeOver(ctx context.Context, tx pgx.Tx, e *Entrant, mode lockMode) error {
	if e.AttemptsUsed == 0 {
		return nil
	}
	if mode != alone {
		return errTakeover
	}
	// A player who came back now could move in games whose rounds are already finished.
	waiting, err := tx.Exec(ctx, `
		select from contest_rounds r where entrant_id = $1 and `+awaitsResigning+` and (select player_id from games where id = r.game_id) = $2 limit 1`,
		e.ID, c.viewer)
	if err != nil {
		return err
	}
	if waiting.RowsAffected() > 0 {
		return domain.Errorf(CodeForbidden, "the games that you left in the contest %s are still being resigned; try again in a few minutes", domain.Quote(c.ID))
	}
	var batch pgx.Batch
	standings.QueueAbandonment(&batch, e.ID)
	return tx.SendBatch(ctx, &batch).Close()
}

const awaitsResigning = `abandoned and game_id is not null`

// resignAbandoned resigns some of the games whose rounds were finished without them, among
// the rounds that a condition selects. It reports whether there may be more.
func (s *Store) resignAbandoned(ctx context.Context, among string, args ...any) (more bool, err error) {
	const atOnce = 200
	games, err := collect(ctx, s.pool, pgx.RowTo[uuid.UUID], fmt.Sprint(`select game_id from contest_rounds where `, awaitsResigning, ` and `, among, ` limit `, atOnce), args...)
	if err != nil {
		return false, err
	}
	var over []string
	var failures []error
	for _, id := range games {
		if err := s.abandonGame(ctx, id); err == nil || domain.CodeOf(err) == CodeNotFound {
			over = append(over, id.String())
		} else {
			failures = append(failures, err)
		}
	}
	_, err = s.pool.Exec(ctx, `update contest_rounds set abandoned = false where game_id = any($1::text[]::uuid[])`, over)
	return len(games) == atOnce, errors.Join(append(failures, err)...)
}

// abandonGame resigns a contest game whatever its contest allows, and leaves its round as it is.
func (s *Store) abandonGame(ctx context.Context, id uuid.UUID) error {
	game, err := s.load(ctx, s.pool, id, s.cached(id))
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
		return ErrGameBusy
	}
	return err
}

func disqualified(contest string) error {
	return domain.Errorf(CodeForbidden, "this entrant has been disqualified from the contest %s; its organizer can undo that", domain.Quote(contest))
}
