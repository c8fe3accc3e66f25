package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
)

// A Change is a request to move in a game.
type Change struct {
	GameID   uuid.UUID
	PlayerID uuid.UUID // who asks; it must be the game's player
	// Play applies events to the game, or refuses. If it returns an error, none
	// of them is kept. It is called again if the game turns out to have moved on.
	Play func(*Draft) error
	// Moves and Turns are the most that Play applies, in that order. The change is
	// admitted by them, and not by what happens in the game.
	Moves, Turns int
	Key          *Key
	// IfVersion, unless it is empty, refuses the change at any other version.
	IfVersion []int

	byClock bool
}

// An attempt is a change played on one version of a game.
type attempt struct {
	from   *Game // nil for a new game
	update Update
	result gamelog.Result
	// What is charged only if it is committed.
	unpaidActions, storage int
}

// UpdateGame makes a change, all or nothing, and returns once it is committed.
// Changes to one game are applied one after another, across servers.
func (s *Store) UpdateGame(ctx context.Context, change Change) (Update, error) {
	known, err := s.ownGame(ctx, change.GameID, change.PlayerID)
	if err != nil {
		return Update{}, err
	}
	unlock, err := s.writers.lock(ctx, change.GameID)
	if err != nil {
		return Update{}, err
	}
	defer unlock()
	if latest, found := s.games.GetIfPresent(change.GameID); found {
		known = latest // the writer before may have moved
	}

	done, err := s.commitChange(ctx, known, change)
	if err == nil && done.result.Player == "" {
		err = noSuchGame(change.GameID) // its player was deleted meanwhile
	}
	if err != nil {
		if domain.CodeOf(err) == CodeNotFound {
			s.games.Invalidate(change.GameID)
		}
		return Update{}, err
	}

	game := done.update.Game
	game.setLabels(done.result.Labels)
	meterOf(ctx).Add(done.unpaidActions)
	chargeStorage(ctx, done.storage+entryRowBytes*done.result.Entries)
	s.moves.Add(int64(game.Version - done.from.Version))
	if !done.isEmpty() {
		s.billClock(ctx, game, change.byClock)
	}
	if followed := s.publish(game); !followed && game.Status != domain.Active {
		s.games.Invalidate(game.ID) // a finished game is seldom read again
	}
	return done.update, nil
}

func (s *Store) commitChange(ctx context.Context, known *Game, change Change) (done attempt, err error) {
	if err := allowStorage(ctx, change.storage()); err != nil {
		return attempt{}, err
	}
	if known.drawsInSecret(change) {
		if known, err = s.refuseBeforeDrawing(ctx, known, change); err != nil {
			return attempt{}, err
		}
	}
	done, settled, err := s.tryOptimistic(ctx, known, change)
	if !settled {
		done, err = s.redoUnderRowLock(ctx, known, change)
	}
	if err != nil && known.drawsInSecret(change) {
		s.probedGames.Set(known.ID, struct{}{})
	}
	return done, err
}

// ownGame returns some committed version of a game, if it is the player's. A stranger's
// request takes no lock and replays nothing.
func (s *Store) ownGame(ctx context.Context, id, playerID uuid.UUID) (*Game, error) {
	known := s.cached(id)
	if known != nil && known.PlayerID == playerID {
		return known, nil
	}
	tail, err := readTail(ctx, s.pool, id, known, lightEvents)
	switch {
	case err != nil:
		return nil, err
	case tail.summary.PlayerID == playerID:
		return s.catchUp(ctx, s.pool, tail)
	case tail.summary.InContest():
		if _, err := s.admitViewer(ctx, &tail.summary, playerID); err != nil {
			return nil, err
		}
	}
	return nil, domain.Errorf(CodeForbidden, "only this game's player, %s, may move in it; start your own game or fork this one", domain.Quote(tail.labels.Player))
}

// tryOptimistic assumes that the known version is the stored one, which costs one
// round trip when it is. If it is not settled, nothing was written and the change
// must be redone.
func (s *Store) tryOptimistic(ctx context.Context, known *Game, change Change) (a attempt, settled bool, err error) {
	a, refusal := s.playOnCopy(ctx, known, change)
	if refusal != nil && domain.CodeOf(refusal) == "" {
		return a, true, refusal // not a refusal by the rules, so a newer version would not help
	}
	if refusal != nil || a.isEmpty() {
		// Nothing is written, so only a read can tell whether the version was stale.
		current, err := s.load(ctx, s.pool, change.GameID, known)
		if err == nil {
			err = contestRefusal(ctx, s.pool, current)
		}
		if err != nil {
			return a, true, err
		}
		a.result.Labels = current.labels()
		return a, current.last == known.last, refusal
	}

	a.result, err = s.committer.Write(ctx, a.rows(change.Key))
	if wasRejected(err) || err == nil && !a.result.Made {
		s.conflicts.Add(1)
		return a, false, nil
	}
	return a, true, err
}

// redoUnderRowLock holds the game's row from reading to committing, so it cannot
// lose a race however busy the game is on other servers.
func (s *Store) redoUnderRowLock(ctx context.Context, known *Game, change Change) (a attempt, err error) {
	leave, err := s.queueInContest(ctx, known)
	if err != nil {
		return a, err
	}
	defer leave()
	defer outsideLane(ctx)()
	err = s.inTransaction(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `select from games where id = $1 for no key update`, change.GameID); err != nil {
			return fmt.Errorf("locking game %s: %w", change.GameID, err)
		}
		current, err := s.load(ctx, tx, change.GameID, known)
		if err == nil {
			err = admitMove(ctx, tx, current)
		}
		if err != nil {
			return err
		}
		if a, err = s.playOnCopy(ctx, current, change); err != nil || a.isEmpty() {
			a.result.Labels = current.labels()
			return err
		}
		if a.result, err = gamelog.WriteAlone(ctx, tx, a.rows(change.Key)); err != nil || a.result.Made {
			return err
		}
		// Under the locks, only a deadline or a used key stops an append.
		return cmp.Or(contestRefusal(ctx, tx, current), change.Key.reused())
	})
	return a, err
}

func (s *Store) playOnCopy(ctx context.Context, from *Game, change Change) (attempt, error) {
	if err := checkIfVersion(change.IfVersion, from.Version); err != nil {
		return attempt{}, err
	}
	if err := Spend(ctx, from.boardActions()); err != nil {
		return attempt{}, err
	}
	draft := Draft{ctx: ctx, update: Update{Game: from.clone()}, now: s.now(), byClock: change.byClock}
	if from.drawsInSecret(change) {
		draft.secretTurns = min(change.Turns, from.MaxTurns-from.Turn)
	}
	if err := change.Play(&draft); err != nil {
		return attempt{}, err
	}
	draft.update.Game.updateChecksum()
	return attempt{from: from, update: draft.update, unpaidActions: draft.unpaidActions}, nil
}

func (a *attempt) isEmpty() bool { return a.update.Game.Version == a.from.Version }

// rows returns what the attempt would write.
func (a *attempt) rows(key *Key) *gamelog.Append {
	rows := appendOf(a.from, a.update.Game, key)
	a.storage = storageOf(a.from, a.update.Game, rows)
	return rows
}

func checkIfVersion(wanted []int, version int) error {
	if len(wanted) == 0 || slices.Contains(wanted, version) {
		return nil
	}
	refusal := domain.Errorf(CodeVersionMismatch, "the game is at version %d, which If-Match does not name; read it again", version)
	refusal.Version = &version
	return refusal
}
