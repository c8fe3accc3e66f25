package games

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/cache"
	"github.com/antsvsbees/ants/store/internal/wakeup"
)

// The tests need a whole store, which imports this package, so most are outside it.

const (
	ClockWorkers      = clockWorkers
	EraseChunk        = eraseChunk
	LightEvents       = lightEvents
	RetryAfterFailure = retryAfterFailure
)

var (
	NewTurnClock = newTurnClock
	FirstIDAt    = firstIDAt
	ListGames    = listGames
)

type TurnClock = turnClock

func (c *turnClock) Tick(ctx context.Context) error    { return c.tick(ctx) }
func (c *turnClock) Wait()                             { c.advancing.Wait() }
func (c *turnClock) Skipped(now time.Time) []uuid.UUID { return c.skipped(now) }

// TickAndWait runs the clock once, to the end of the advances that it starts.
func (c *turnClock) TickAndWait(ctx context.Context) error {
	defer c.Wait()
	return c.tick(ctx)
}

// AdvanceAsOf acts as if the clock had found a game due at this version.
func (c *turnClock) AdvanceAsOf(ctx context.Context, game *Game) error {
	return c.advance(ctx, dueGame{game.ID, game.PlayerID, game.Turn, game.TurnDeadline})
}

func (g *Game) Engine() *domain.Game { return g.state }
func (g *Game) ForgetLog()           { g.last = nil }

func (s *Store) Cache() cache.Cache[uuid.UUID, *Game] { return s.cache }
func (s *Store) Followed() []wakeup.Head              { return s.wakeups.Heads() }

func (s *Store) ReportStoredVersion(known wakeup.Head, stored int) {
	s.reportStoredVersion(known, stored)
}

func (s *Store) LockWriters(ctx context.Context, id uuid.UUID) (unlock func(), err error) {
	return s.writers.Lock(ctx, id)
}

// PrepareAppend plays a change, and returns a function that tries once to append it.
func (s *Store) PrepareAppend(tb testing.TB, game *Game, change Change) func() (made bool, err error) {
	tb.Helper()
	write, err := s.playOnCopy(tb.Context(), game, change)
	require.NoError(tb, err)
	return func() (bool, error) {
		result, err := s.committer.Write(tb.Context(), write.rows(change.Key))
		return result.Made, err
	}
}

// CreateRanked hides a seed that the test has chosen.
func (s *Store) CreateRanked(tb testing.TB, request NewGame) *Game {
	tb.Helper()
	update, err := s.draftNewGame(tb.Context(), request)
	require.NoError(tb, err)
	update.Game.Ranked = true
	_, err = s.committer.Write(tb.Context(), appendOf(nil, update.Game, nil))
	require.NoError(tb, err)
	return update.Game
}
