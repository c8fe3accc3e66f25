package games

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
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
	Key          *IdempotencyKey
	// IfVersion, unless it is empty, refuses the change at any other version.
	IfVersion []int

	byClock bool
}

// ErrBusy means that a change was not tried, because earlier ones to its game took too long.
var ErrBusy = errors.New("earlier changes to the game have not finished")

// errStale means that a change was played on a version that is no longer the stored one, or
// could not be appended without waiting. Nothing was written.
var errStale = errors.New("the change must be redone")

// A pendingWrite is a change played on one version of a game.
type pendingWrite struct {
	from   *Game
	update Update
	result gamelog.Result
	// What is charged only if it is committed.
	unpaidActions, storage int
}

// Update makes a change, all or nothing, and returns once it is committed.
// Changes to one game are applied one after another, across servers.
func (s *Store) Update(ctx context.Context, change Change) (Update, error) {
	known, err := s.loadOwned(ctx, change.GameID, change.PlayerID)
	if err != nil {
		return Update{}, err
	}
	unlock, err := s.writers.Lock(ctx, change.GameID)
	if err != nil {
		return Update{}, fmt.Errorf("%w: %w", ErrBusy, err)
	}
	defer unlock()
	if latest, found := s.cache.GetIfPresent(change.GameID); found {
		known = latest // the writer before may have moved
	}

	write, err := s.commitChange(ctx, known, change)
	if domain.CodeOf(err) == codes.NotFound {
		s.cache.Invalidate(change.GameID)
	}
	if err != nil {
		return Update{}, err
	}
	s.afterCommit(ctx, write, change.byClock)
	return write.update, nil
}

// loadOwned returns some committed version of a game, if it is the player's. A stranger's
// request takes no lock and replays nothing.
func (s *Store) loadOwned(ctx context.Context, id, playerID uuid.UUID) (*Game, error) {
	known := s.cached(id)
	if known != nil && known.PlayerID == playerID {
		return known, known.checkScopeToMove(ctx)
	}
	tail, err := readTail(ctx, s.db, id, known, lightEvents)
	switch {
	case err != nil:
		return nil, err
	case tail.summary.PlayerID == playerID:
		if err := tail.summary.checkScopeToMove(ctx); err != nil {
			return nil, err
		}
		return s.catchUp(ctx, s.db, tail)
	case tail.summary.InContest():
		if _, err := s.gate.AdmitViewer(ctx, tail.summary.atGate(), playerID); err != nil {
			return nil, err
		}
	}
	return nil, domain.Errorf(codes.Forbidden, "only this game's player, %s, may move in it; start your own game or fork this one", domain.Quote(tail.labels.Player))
}

func (s *Store) commitChange(ctx context.Context, known *Game, change Change) (write pendingWrite, err error) {
	if known.InContest() && !scenarios.IsDaily(known.Round.ContestID) {
		meter.UseReserve(ctx)
	}
	if err := meter.AllowStorage(ctx, meter.EventRowBytes*(change.Moves+known.likelyTurns(change))); err != nil {
		return write, err
	}
	if known.drawsInSecret(change) {
		if known, err = s.refuseBeforeDrawing(ctx, known, change); err != nil {
			return write, err
		}
	}
	write, err = s.tryOptimistically(ctx, known, change)
	if errors.Is(err, errStale) {
		write, err = s.redoUnderRowLock(ctx, known, change)
	}
	switch {
	case err != nil && known.drawsInSecret(change):
		s.probedGames.Set(known.ID, struct{}{})
	case err == nil && write.result.Player == "":
		err = codes.NoSuchGame(change.GameID) // its player was deleted meanwhile
	}
	return write, err
}

// tryOptimistically assumes that the known version is the stored one, which costs one round
// trip when it is.
func (s *Store) tryOptimistically(ctx context.Context, known *Game, change Change) (pendingWrite, error) {
	write, err := s.playOnCopy(ctx, known, change)
	switch {
	case err == nil && !write.isEmpty():
		err = s.joinGroupCommit(ctx, &write, change.Key)
	case err == nil || domain.CodeOf(err) != "": // a newer version might give another answer
		err = cmp.Or(s.confirmVersion(ctx, &write, known), err)
	}
	return write, err
}

func (s *Store) playOnCopy(ctx context.Context, from *Game, change Change) (pendingWrite, error) {
	if err := checkIfVersion(change.IfVersion, from.Version); err != nil {
		return pendingWrite{}, err
	}
	if err := meter.Spend(ctx, from.boardActions()); err != nil {
		return pendingWrite{}, err
	}
	draft := Draft{ctx: ctx, update: Update{Game: from.clone()}, now: s.db.Now(), byClock: change.byClock}
	if from.drawsInSecret(change) {
		draft.secretTurns = from.likelyTurns(change)
	}
	if err := change.Play(&draft); err != nil {
		return pendingWrite{}, err
	}
	draft.update.Game.updateChecksum()
	return pendingWrite{from: from, update: draft.update, unpaidActions: draft.unpaidActions}, nil
}

func (s *Store) joinGroupCommit(ctx context.Context, write *pendingWrite, key *IdempotencyKey) (err error) {
	write.result, err = s.committer.Write(ctx, write.rows(key))
	if pg.WasRejected(err) || err == nil && !write.result.Made {
		s.conflicts.Add(1)
		return errStale
	}
	return err
}

// confirmVersion stands in for the write when there is nothing to write. It takes no lock.
func (s *Store) confirmVersion(ctx context.Context, write *pendingWrite, known *Game) error {
	current, err := s.loadLatest(ctx, s.db, known.ID, known)
	if err != nil {
		return err
	}
	if err := contestRefusal(ctx, s.db, current); err != nil {
		return err
	}
	if current.last != known.last {
		return errStale
	}
	write.result.Labels = current.labels()
	return nil
}

// redoUnderRowLock holds the game's row from reading to committing, so it cannot
// lose a race however busy the game is on other servers.
func (s *Store) redoUnderRowLock(ctx context.Context, known *Game, change Change) (write pendingWrite, err error) {
	leave, err := s.queueInContest(ctx, known)
	if err != nil {
		return write, err
	}
	defer leave()
	defer meter.OutsideQueue(ctx)()
	err = s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `select from games where id = $1 for no key update`, change.GameID); err != nil {
			return fmt.Errorf("locking game %s: %w", change.GameID, err)
		}
		current, err := s.loadLatest(ctx, tx, change.GameID, known)
		if err == nil {
			err = admitMove(ctx, tx, current)
		}
		if err != nil {
			return err
		}
		if write, err = s.playOnCopy(ctx, current, change); err != nil || write.isEmpty() {
			write.result.Labels = current.labels()
			return err
		}
		if write.result, err = gamelog.WriteIn(ctx, tx, write.rows(change.Key)); err != nil || write.result.Made {
			return err
		}
		// Under the locks, only a deadline or a used key stops an append.
		return cmp.Or(contestRefusal(ctx, tx, current), change.Key.reused())
	})
	return write, err
}

// afterCommit charges for a write, and shares the new version with the cache and the followers.
func (s *Store) afterCommit(ctx context.Context, write pendingWrite, byClock bool) {
	game := write.update.Game
	game.setLabels(write.result.Labels)
	meter.Of(ctx).Add(write.unpaidActions)
	meter.ChargeStorage(ctx, write.storage+meter.EntryRowBytes*write.result.Entries)
	s.moves.Add(int64(game.Version - write.from.Version))
	if !write.isEmpty() {
		s.billClock(ctx, game, byClock)
	}
	if followed := s.Remember(game); !followed && game.Status != domain.Active {
		s.cache.Invalidate(game.ID) // a finished game is seldom read again
	}
}

func (w *pendingWrite) isEmpty() bool { return w.update.Game.Version == w.from.Version }

func (w *pendingWrite) rows(key *IdempotencyKey) *gamelog.Append {
	rows := appendOf(w.from, w.update.Game, key)
	w.storage = storageOf(w.from, w.update.Game, rows)
	return rows
}

func checkIfVersion(wanted []int, version int) error {
	if len(wanted) == 0 || slices.Contains(wanted, version) {
		return nil
	}
	refusal := domain.Errorf(codes.VersionMismatch, "the game is at version %d, which If-Match does not name; read it again", version)
	refusal.Version = &version
	return refusal
}
