package games

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/background"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	// clockWorkers is enough advances at once to fill a group commit.
	clockWorkers = gamelog.MaxBatch
	// maxWorkerHold is how long an advance counts against clockWorkers. One that takes
	// longer, as when its game is locked, goes on without holding up the others.
	maxWorkerHold = 50 * time.Millisecond
	maxDueAtOnce  = 10_000
	// retryAfterFailure keeps a game that cannot advance from being tried at every tick.
	retryAfterFailure = time.Minute
	maxClockPayers    = 100_000
)

// forever is how long a game is skipped while its advance is under way.
var forever = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// A turnClock advances timed games whose deadlines have passed. Every server
// runs one, and the conditional append decides which of them makes each advance.
type turnClock struct {
	store     *Store
	workers   chan struct{}
	advancing sync.WaitGroup

	mu   sync.Mutex
	skip map[uuid.UUID]time.Time // games that are being advanced or have lately failed, and until when
}

type dueGame struct {
	ID       uuid.UUID
	PlayerID uuid.UUID
	Turn     int
	Deadline time.Time
}

// RunClock advances timed games as they fall due, until ctx ends.
func (s *Store) RunClock(ctx context.Context) {
	clock := newTurnClock(s)
	background.Every(ctx, s.db.Logger, background.PollInterval, "running the turn clock", clock.tick)
	clock.advancing.Wait()
}

func newTurnClock(s *Store) *turnClock {
	return &turnClock{store: s, workers: make(chan struct{}, clockWorkers), skip: make(map[uuid.UUID]time.Time)}
}

// tick starts an advance for each game that is due. It does not wait for them,
// so one locked game cannot hold up the clock of the rest.
func (c *turnClock) tick(ctx context.Context) error {
	now := c.store.db.Now()
	queryCtx, cancel := context.WithTimeout(ctx, background.Timeout)
	defer cancel()
	due, err := pg.Collect(queryCtx, c.store.db, pgx.RowToStructByPos[dueGame], `
		select id, player_id, turn, turn_deadline from games
		where turn_deadline <= $1 and id <> all($2) and `+pg.TakesWritesSQL+` order by turn_deadline limit $3`, now, c.skipped(now), maxDueAtOnce)
	if err != nil {
		return err
	}
	for _, game := range due {
		c.workers <- struct{}{}
		c.skipUntil(game.ID, forever)
		c.advancing.Go(func() {
			freeWorker := sync.OnceFunc(func() { <-c.workers })
			defer time.AfterFunc(maxWorkerHold, freeWorker).Stop()
			err := c.advanceIfLight(ctx, game)
			freeWorker()
			if errors.Is(err, meter.ErrHeavy) {
				err = c.advanceInQueue(ctx, game)
			}
			if err == nil || pg.IsUnavailable(err) {
				c.skipUntil(game.ID, time.Time{})
				return
			}
			c.skipUntil(game.ID, c.store.db.Now().Add(retryAfterFailure))
			if domain.CodeOf(err) != codes.NotFound { // a deleted player's game waits to be erased
				c.store.db.Logger.ErrorContext(ctx, "a timed game cannot advance", "game", game.ID, "error", err)
			}
		})
	}
	return nil
}

// advanceIfLight fails with [meter.ErrHeavy] where it would have to wait for the fair queue, so heavy
// games cannot tie up the workers.
func (c *turnClock) advanceIfLight(ctx context.Context, due dueGame) error {
	return c.advance(meter.With(ctx, meter.LightOnly()), due)
}

// advanceInQueue takes turns with other heavy work, in which the clock counts as one address.
func (c *turnClock) advanceInQueue(ctx context.Context, due dueGame) error {
	m := c.store.heavy.NewMeter(meter.Payer{PlayerID: due.PlayerID})
	if err := m.EnterQueue(ctx); err != nil {
		return err
	}
	defer m.Release()
	return c.advance(meter.With(ctx, m), due)
}

func (c *turnClock) advance(ctx context.Context, due dueGame) error {
	ctx, cancel := context.WithTimeout(ctx, background.Timeout)
	defer cancel()
	return background.Recovering(func() error {
		update, err := c.store.Update(ctx, Change{GameID: due.ID, PlayerID: due.PlayerID, byClock: true, Play: due.play})
		if err == nil && len(update.Events) == 0 && update.Game.Turn == due.Turn && update.Game.Status == domain.Active {
			return errors.New("its stored deadline is not the one in its log; run `ants admin rebuild`")
		}
		return err
	})
}

func (due dueGame) play(d *Draft) error {
	if game := d.Summary(); game.Turn != due.Turn || !game.TurnDeadline.Equal(due.Deadline) {
		return nil // the player or another server was first
	}
	return d.Apply(domain.Event{Type: domain.TurnAdvanced})
}

// billClock charges the clock's turns in a timed game to whoever last moved in it
// on this server. Call it after each change that added events.
func (s *Store) billClock(ctx context.Context, game *Game, byClock bool) {
	if game.TurnSeconds == 0 {
		return
	}
	if payer, _ := s.clockPayers.GetIfPresent(game.ID); byClock && payer != nil {
		payer.ChargeStorage(meter.ClockTurnBytes)
	}
	switch m := meter.Of(ctx); {
	case game.Status != domain.Active:
		s.clockPayers.Invalidate(game.ID)
	case !byClock && m != nil:
		s.clockPayers.Set(game.ID, m.Payer.Budget)
	}
}

func (c *turnClock) skipUntil(id uuid.UUID, until time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.skip[id] = until
}

func (c *turnClock) skipped(now time.Time) []uuid.UUID {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.skip, func(_ uuid.UUID, until time.Time) bool { return !until.After(now) })
	return slices.AppendSeq([]uuid.UUID{}, maps.Keys(c.skip)) // nil would be null in SQL
}
