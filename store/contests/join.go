package contests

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
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/standings"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// MaxEntrants bounds an open contest, and with it the cost of finding a rank.
const MaxEntrants = 100_000

// errTakeover asks for a join to be tried again with the contest's lock held alone.
var errTakeover = errors.New("a takeover must wait for the moves in flight")

// Join makes a player an entrant, with a code if the contest has a roster. It is
// safe to repeat. A reissued code takes its entrant over from their present player.
func (s *Store) Join(ctx context.Context, id string, player uuid.UUID, code string) (Contest, error) {
	wasEntrant, err := s.join(ctx, id, code, gate.QueueOf(player), func(tx pgx.Tx) (uuid.UUID, error) { return player, accounts.BlockDeletion(ctx, tx, player) })
	switch {
	case pg.Violates(err, "contest_entrants_by_player"):
		return s.Join(ctx, id, player, code) // another request of theirs was first, and the next try sees it
	case err != nil:
		return Contest{}, err
	case !wasEntrant:
		ctx = meter.With(ctx, nil) // they have joined, so no budget may refuse the answer
	}
	return s.Get(ctx, id, player)
}

// SignUpAndJoin creates a player and makes them an entrant, or does neither.
func (s *Store) SignUpAndJoin(ctx context.Context, request accounts.SignUp, id, code string) (accounts.Account, error) {
	account, err := s.accounts.SignUpWith(ctx, request, func(request accounts.SignUp) (account accounts.Account, err error) {
		_, err = s.join(ctx, id, code, gate.QueueOf(pg.NewID()), func(tx pgx.Tx) (uuid.UUID, error) {
			account, err = s.accounts.InsertAccount(ctx, tx, request)
			return account.Player.ID, err
		})
		return account, err
	})
	if err == nil && account.Repeated { // the first copy may have named no contest
		_, err = s.Join(ctx, id, account.Player.ID, code)
	}
	if err != nil {
		return accounts.Account{}, err
	}
	return account, nil
}

// join enters the player that arrive returns, in one transaction with whatever that does.
func (s *Store) join(ctx context.Context, id, code string, queue byte, arrive func(pgx.Tx) (uuid.UUID, error)) (wasEntrant bool, err error) {
	var entrant uuid.UUID
	try := func(mode gate.LockMode) error {
		return s.db.InTransaction(ctx, func(tx pgx.Tx) error {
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
	if err := s.gate.Sharing(ctx, id, queue, try); !errors.Is(err, errTakeover) {
		return wasEntrant, err
	}
	if err := try(gate.Alone); err != nil {
		return false, err
	}
	// The takeover is complete. A few games are resigned at once, and the sweep does the rest.
	resigning, cancel := context.WithTimeout(meter.With(ctx, nil), time.Second)
	defer cancel()
	if _, err := s.resignAbandoned(resigning, `entrant_id = $1`, entrant); err != nil && resigning.Err() == nil {
		s.db.Logger.WarnContext(ctx, "abandoned games will be resigned later", "entrant", entrant, "error", err)
	}
	return false, nil
}

// IsCode reports whether a text is offered as a code, which a blank one is not.
func IsCode(text string) bool { return strings.TrimFunc(text, isBlank) != "" }

func (c *Contest) joinWithoutCode(ctx context.Context, tx pgx.Tx) error {
	switch {
	case c.Me != nil:
		return nil
	case c.Roster:
		return domain.Errorf(codes.Forbidden, "joining the contest %s takes a code, which its organizer gives you", domain.Quote(c.ID))
	case c.EntrantCount >= MaxEntrants:
		return domain.Errorf(codes.Forbidden, "the contest %s has its limit of %d entrants", domain.Quote(c.ID), MaxEntrants)
	}
	if err := c.checkInTime(&Entrant{}); err != nil {
		return err
	}
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `
		with added as (insert into contest_entrants (id, contest_id, player_id, joined) values (gen_random_uuid(), $1, $2, true) returning id)
		update contests set entrant_count = entrant_count + (select count(*) from added) where id = $1`, c.ID, c.viewer)
	return err
}

// joinWithCode returns the entrant that the viewer now is.
func (c *Contest) joinWithCode(ctx context.Context, tx pgx.Tx, code string, mode gate.LockMode) (id uuid.UUID, err error) {
	var used bool
	err = tx.QueryRow(ctx, `
		select id, code_used from contest_entrants where code_sha256 = $2`+onlyIfInContest+` for no key update`, c.ID, codeDigest(code)).Scan(&id, &used)
	if errors.Is(err, pgx.ErrNoRows) {
		return id, domain.Errorf(codes.Forbidden, "that is no code for the contest %s; check it, or ask the organizer for a new one", domain.Quote(c.ID))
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
	return id, c.seat(ctx, tx, id)
}

// seat makes the viewer an entrant's player, and uses up its code.
func (c *Contest) seat(ctx context.Context, tx pgx.Tx, entrant uuid.UUID) error {
	_, err := tx.Exec(ctx, `update contest_entrants set player_id = $2, joined = true, code = null, code_used = true where id = $1`, entrant, c.viewer)
	return err
}

func (c *Contest) checkMayBecome(e *Entrant, codeUsed bool) error {
	switch {
	case codeUsed:
		return domain.Errorf(codes.Forbidden, "that code has been used by another player; if that is you, play as them (in a terminal, run `ants login` or `antsvsbees login`), or else ask the staff for a new one")
	case c.Me != nil:
		return domain.Errorf(codes.Forbidden, "you have already joined the contest %s as another entrant, and a player can be only one", domain.Quote(c.ID))
	case e.Disqualified:
		return gate.Disqualified(c.ID)
	}
	return c.checkInTime(e)
}

// takeOver finishes the rounds that an entrant's earlier player has left unfinished.
func (c *Contest) takeOver(ctx context.Context, tx pgx.Tx, e *Entrant, mode gate.LockMode) error {
	if e.AttemptsUsed == 0 {
		return nil
	}
	if mode != gate.Alone {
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
		return domain.Errorf(codes.Forbidden, "the games that you left in the contest %s are still being resigned; try again in a few minutes", domain.Quote(c.ID))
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
	games, err := pg.Collect(ctx, s.db, pgx.RowTo[uuid.UUID], fmt.Sprint(`select game_id from contest_rounds where `, awaitsResigning, ` and `, among, ` limit `, atOnce), args...)
	if err != nil {
		return false, err
	}
	var over []string
	var failures []error
	for _, id := range games {
		if err := s.games.Abandon(ctx, id); err == nil || domain.CodeOf(err) == codes.NotFound {
			over = append(over, id.String())
		} else {
			failures = append(failures, err)
		}
	}
	_, err = s.db.Exec(ctx, `update contest_rounds set abandoned = false where game_id = any($1::text[]::uuid[])`, over)
	return len(games) == atOnce, errors.Join(append(failures, err)...)
}
