package games_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

func tick(s *storetest.Server) {
	s.TB.Helper()
	require.NoError(s.TB, games.NewTurnClock(s.Games).TickAndWait(s.TB.Context()))
}

func TestTheClockStartsAtTheFirstMove(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Timed(s.SignUp("ada")))
	after := func(wait time.Duration) *games.Game {
		s.Time.Add(wait)
		tick(s)
		return s.Read(game)
	}
	assert.Zero(t, after(time.Hour).TurnDeadline)

	deadline := storetest.Start.Add(time.Hour + storetest.TurnTime)
	assert.Equal(t, deadline, s.Play(game, storetest.Thrower).TurnDeadline)
	assert.Zero(t, after(storetest.TurnTime-time.Millisecond).Turn)
	assert.Equal(t, deadline, s.Play(game, storetest.Place("thrower", "0_1")).TurnDeadline, "a placement buys no time")

	fired := after(time.Millisecond)
	assert.Equal(t, 1, fired.Turn)
	assert.True(t, s.EventsAfter(fired, 3, 1).Events[0].ByClock)
	assert.Equal(t, deadline.Add(storetest.TurnTime), fired.TurnDeadline)

	s.Time.Add(time.Second)
	assert.Equal(t, deadline.Add(time.Second+storetest.TurnTime), s.Play(game, storetest.Advance).TurnDeadline, "an early advance sets the next deadline")
	assert.Zero(t, s.Play(game, storetest.Resign).TurnDeadline)
	assert.Equal(t, 2, after(time.Hour).Turn)
	s.RequireNoDrift()
}

func TestEachTurnFiresOnceAcrossServers(t *testing.T) {
	t.Parallel()
	const count, turns = 10, 4
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	for range count {
		s.Play(s.Create(storetest.Timed(ada)), storetest.Thrower)
	}
	clocks := []*games.TurnClock{games.NewTurnClock(s.Games), games.NewTurnClock(s.Another().Games)}
	for turn := 1; turn <= turns; turn++ {
		s.Time.Add(storetest.TurnTime)
		require.NoError(t, errors.Join(storetest.AtOnce(2, func(i int) error { return clocks[i].TickAndWait(t.Context()) })...))
		assert.Equal(t, count, s.Count(`select count(*) from games where turn = $1`, turn))
	}
	assert.Equal(t, count*turns, s.Count(`select count(*) from events where data->>'by' = 'clock'`))
}

func TestThePlayersAdvanceCancelsTheClocks(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Play(s.Create(storetest.Timed(s.SignUp("ada"))), storetest.Thrower)
	s.Time.Add(storetest.TurnTime)
	s.Another().Play(game, storetest.Advance)
	require.NoError(t, games.NewTurnClock(s.Games).AdvanceAsOf(t.Context(), game))
	assert.Equal(t, 1, s.Read(game).Turn)
}

func TestTheClockRestsWhileTheDatabaseIsReadOnly(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Play(s.Create(storetest.Timed(s.SignUp("ada"))), storetest.Thrower)
	s.Time.Add(storetest.TurnTime)
	readOnly := s.Another("default_transaction_read_only", "on")
	tick(readOnly)
	assert.Zero(t, readOnly.Games.Stats(), "it loads and plays nothing")
	tick(s)
	assert.Equal(t, 1, s.Read(game).Turn)
}

func TestOneOverdueTurnFiresAfterARestart(t *testing.T) {
	t.Parallel()
	stopped := storetest.NewServer(t)
	game := stopped.Play(stopped.Create(storetest.Timed(stopped.SignUp("ada"))), storetest.Thrower)
	stopped.Close()
	stopped.Time.Add(100 * storetest.TurnTime)

	s := stopped.Another()
	follower := s.Follow(game)
	ctx, stop := context.WithCancel(t.Context())
	wait := storetest.InBackground(func() error { s.Run(ctx); return nil })
	assert.Equal(t, []int{3}, receive(t, follower, 1))
	stop()
	require.NoError(t, wait())

	tick(s)
	assert.Equal(t, 1, s.Read(game).Turn)
	assert.Equal(t, storetest.Start.Add(101*storetest.TurnTime), s.Read(game).TurnDeadline)
}

func TestDamagedAndLockedGamesDoNotStopTheClock(t *testing.T) {
	t.Parallel()
	first := storetest.NewServer(t)
	ada := first.SignUp("ada")
	begin := func() *games.Game {
		first.Time.Add(time.Millisecond)
		return first.Play(first.Create(storetest.Timed(ada)), storetest.Thrower)
	}
	broken, locked, healthy := begin(), begin(), begin()
	first.Exec(`delete from events where game_id = $1 and version = 1`, broken.ID)
	release := first.Hold(storetest.LockGame, locked.ID)

	s := first.Another()
	clock, follower := games.NewTurnClock(s.Games), s.Follow(healthy)
	s.Time.Add(storetest.TurnTime)
	require.NoError(t, clock.Tick(t.Context()))
	assert.Equal(t, []int{3}, receive(t, follower, 1))
	release()
	clock.Wait()
	assert.Equal(t, []uuid.UUID{broken.ID}, clock.Skipped(s.DB.Now()))
	require.NoError(t, clock.TickAndWait(t.Context()))
	assert.Equal(t, 1, s.Read(locked).Turn)
	assert.Empty(t, clock.Skipped(s.DB.Now().Add(games.RetryAfterFailure)), "it is tried again later")
}

func TestAGameThatTheClockEndsIsRanked(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	request := storetest.Ranked(s.SignUp("ada"))
	request.TurnSeconds = 1
	game := s.Play(s.Create(request), storetest.Thrower)
	for range 8 {
		s.Time.Add(time.Second)
		tick(s)
	}
	entry, err := s.Boards.GetEntry(t.Context(), boards.Board{ScenarioID: domain.DefaultScenario}, "ada")
	require.NoError(t, err)
	assert.Equal(t, []any{game.ID, 10_020}, []any{entry.GameID, entry.Score})
}

func TestTheClockPlaysAModernGameToItsEnd(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	modern, err := domain.FindBuiltin("modern.test")
	require.NoError(t, err)
	game := s.Create(games.NewGame{PlayerID: s.SignUp("ada"), Scenario: modern.Scenario, ScenarioID: modern.ID, TurnSeconds: 1})
	game = s.Play(game, storetest.Place("harvester", "0_0"))
	want := game.Engine().Clone()
	for want.Status() == domain.Active {
		require.NoError(t, want.Advance())
		s.Time.Add(time.Second)
		tick(s)
		require.Equal(t, want.Position(), s.Read(game).Position())
	}
	ended := s.Another().Read(game)
	assert.Equal(t, want.EndReason(), ended.EndReason)
	assert.Zero(t, ended.TurnDeadline)
	assert.Equal(t, ended.Version-2, s.Count(`select count(*) from events where data->>'by' = 'clock'`))
	assert.Equal(t, 1, s.Count(`select count(*) from entries where scenario = 'modern.test' and period = 'all'`))
	s.RequireNoDrift()
}

func TestGamesThatWaitDoNotUseUpTheClocksWorkers(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	var unlocks []func()
	for range games.ClockWorkers {
		unlock, err := s.Games.LockWriters(t.Context(), s.Play(s.Create(storetest.Timed(ada)), storetest.Thrower).ID)
		require.NoError(t, err)
		unlocks = append(unlocks, unlock)
	}
	s.Time.Add(time.Millisecond) // so that it is due last
	free := s.Play(s.Create(storetest.Timed(ada)), storetest.Thrower)
	clock, follower := games.NewTurnClock(s.Games), s.Follow(free)
	s.Time.Add(storetest.TurnTime)
	require.NoError(t, clock.Tick(t.Context()))
	assert.Equal(t, []int{3}, receive(t, follower, 1))
	for _, unlock := range unlocks {
		unlock()
	}
	clock.Wait()
	assert.Equal(t, games.ClockWorkers+1, s.Count(`select count(*) from games where turn = 1`), "none had timed out")
}

func TestAPanicInOneGameDoesNotStopTheClock(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	faulty, healthy := s.Play(s.Create(storetest.Timed(ada)), storetest.Thrower), s.Play(s.Create(storetest.Timed(ada)), storetest.Thrower)
	faulty.ForgetLog() // the cached game, so that advancing it panics

	clock := games.NewTurnClock(s.Games)
	s.Time.Add(storetest.TurnTime)
	require.NoError(t, clock.TickAndWait(t.Context()))
	assert.Equal(t, 1, s.Read(healthy).Turn)
	assert.Equal(t, []uuid.UUID{faulty.ID}, clock.Skipped(s.DB.Now()))
	assert.Zero(t, s.Games.Stats().Queued)
}
