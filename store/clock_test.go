package store

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

const turnTime = 10 * time.Second

func timed(player uuid.UUID) NewGame {
	request := endless(player)
	request.TurnSeconds = int(turnTime.Seconds())
	return request
}

// tickAndWait runs a turn clock once, to the end of the advances that it starts.
func (c *turnClock) tickAndWait(ctx context.Context) error {
	defer c.advancing.Wait()
	return c.tick(ctx)
}

func (s *server) tick() {
	s.tb.Helper()
	require.NoError(s.tb, newTurnClock(s.Store).tickAndWait(s.tb.Context()))
}

func TestTheClockStartsAtTheFirstMove(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(timed(s.signUp("ada")))
	after := func(wait time.Duration) *Game {
		s.time.add(wait)
		s.tick()
		return s.read(game)
	}
	assert.Zero(t, after(time.Hour).TurnDeadline)

	deadline := start.Add(time.Hour + turnTime)
	assert.Equal(t, deadline, s.play(game, thrower).TurnDeadline)
	assert.Zero(t, after(turnTime-time.Millisecond).Turn)
	assert.Equal(t, deadline, s.play(game, place("thrower", "0_1")).TurnDeadline, "a placement buys no time")

	fired := after(time.Millisecond)
	assert.Equal(t, 1, fired.Turn)
	assert.True(t, fired.EventsAfter(3, 1).Events[0].ByClock)
	assert.Equal(t, deadline.Add(turnTime), fired.TurnDeadline)

	s.time.add(time.Second)
	assert.Equal(t, deadline.Add(time.Second+turnTime), s.play(game, advance).TurnDeadline, "an early advance sets the next deadline")
	assert.Zero(t, s.play(game, resign).TurnDeadline)
	assert.Equal(t, 2, after(time.Hour).Turn)
	s.requireNoDrift()
}

func TestEachTurnFiresOnceAcrossServers(t *testing.T) {
	t.Parallel()
	const games, turns = 10, 4
	s := newServer(t)
	ada := s.signUp("ada")
	for range games {
		s.play(s.create(timed(ada)), thrower)
	}
	clocks := []*turnClock{newTurnClock(s.Store), newTurnClock(s.another().Store)}
	for turn := 1; turn <= turns; turn++ {
		s.time.add(turnTime)
		require.NoError(t, errors.Join(atOnce(2, func(i int) error { return clocks[i].tickAndWait(t.Context()) })...))
		assert.Equal(t, games, s.count(`select count(*) from games where turn = $1`, turn))
	}
	assert.Equal(t, games*turns, s.count(`select count(*) from events where data->>'by' = 'clock'`))
}

func TestThePlayersAdvanceCancelsTheClocks(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.play(s.create(timed(s.signUp("ada"))), thrower)
	s.time.add(turnTime)
	s.another().play(game, advance)
	require.NoError(t, newTurnClock(s.Store).advance(t.Context(), dueGame{game.ID, game.PlayerID, game.Turn, game.TurnDeadline}))
	assert.Equal(t, 1, s.read(game).Turn)
}

func TestOneOverdueTurnFiresAfterARestart(t *testing.T) {
	t.Parallel()
	stopped := newServer(t)
	game := stopped.play(stopped.create(timed(stopped.signUp("ada"))), thrower)
	stopped.Close()
	stopped.time.add(100 * turnTime)

	s := stopped.another()
	follower := s.follow(game)
	ctx, stop := context.WithCancel(t.Context())
	wait := inBackground(func() error { s.Run(ctx); return nil })
	assert.Equal(t, []int{3}, receive(t, follower, 1))
	stop()
	require.NoError(t, wait())

	s.tick()
	assert.Equal(t, 1, s.read(game).Turn)
	assert.Equal(t, start.Add(101*turnTime), s.read(game).TurnDeadline)
}

func TestDamagedAndLockedGamesDoNotStopTheClock(t *testing.T) {
	t.Parallel()
	first := newServer(t)
	ada := first.signUp("ada")
	begin := func() *Game {
		first.time.add(time.Millisecond)
		return first.play(first.create(timed(ada)), thrower)
	}
	broken, locked, healthy := begin(), begin(), begin()
	first.exec(`delete from events where game_id = $1 and version = 1`, broken.ID)
	release := first.hold(lockGame, locked.ID)

	s := first.another()
	clock, follower := newTurnClock(s.Store), s.follow(healthy)
	s.time.add(turnTime)
	require.NoError(t, clock.tick(t.Context()))
	assert.Equal(t, []int{3}, receive(t, follower, 1))
	release()
	clock.advancing.Wait()
	assert.Equal(t, []uuid.UUID{broken.ID}, clock.skipped(s.now()))
	require.NoError(t, clock.tickAndWait(t.Context()))
	assert.Equal(t, 1, s.read(locked).Turn)
	assert.Empty(t, clock.skipped(s.now().Add(retryAfterFailure)), "it is tried again later")
}

func TestAGameThatTheClockEndsIsRanked(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	request := ranked(s.signUp("ada"))
	request.TurnSeconds = 1
	game := s.play(s.create(request), thrower)
	for range 8 {
		s.time.add(time.Second)
		s.tick()
	}
	entry, err := s.Entry(t.Context(), Board{ScenarioID: domain.DefaultScenario}, "ada")
	require.NoError(t, err)
	assert.Equal(t, []any{game.ID, 10_020}, []any{entry.GameID, entry.Score})
}

func TestTheClockPlaysAModernGameToItsEnd(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	modern, err := domain.FindBuiltin("modern.test")
	require.NoError(t, err)
	game := s.create(NewGame{PlayerID: s.signUp("ada"), Scenario: modern.Scenario, ScenarioID: modern.ID, TurnSeconds: 1})
	game = s.play(game, place("harvester", "0_0"))
	want := game.state.Clone()
	for want.Status() == domain.Active {
		require.NoError(t, want.Advance())
		s.time.add(time.Second)
		s.tick()
		require.Equal(t, want.Position(), s.read(game).Position())
	}
	ended := s.another().read(game)
	assert.Equal(t, want.EndReason(), ended.EndReason)
	assert.Zero(t, ended.TurnDeadline)
	assert.Equal(t, ended.Version-2, s.count(`select count(*) from events where data->>'by' = 'clock'`))
	assert.Equal(t, 1, s.count(`select count(*) from entries where scenario = 'modern.test' and period = 'all'`))
	s.requireNoDrift()
}

func TestGamesThatWaitDoNotUseUpTheClocksWorkers(t *testing.T) {
	t.Parallel()
	s := newServer(t, "synchronous_commit", "off")
	ada := s.signUp("ada")
	var unlocks []func()
	for range clockWorkers {
		unlock, err := s.writers.lock(t.Context(), s.play(s.create(timed(ada)), thrower).ID)
		require.NoError(t, err)
		unlocks = append(unlocks, unlock)
	}
	s.time.add(time.Millisecond) // so that it is due last
	free := s.play(s.create(timed(ada)), thrower)
	clock, follower := newTurnClock(s.Store), s.follow(free)
	s.time.add(turnTime)
	require.NoError(t, clock.tick(t.Context()))
	assert.Equal(t, []int{3}, receive(t, follower, 1))
	for _, unlock := range unlocks {
		unlock()
	}
	clock.advancing.Wait()
	assert.Equal(t, clockWorkers+1, s.count(`select count(*) from games where turn = 1`), "none had timed out")
}

func TestAPanicInOneGameDoesNotStopTheClock(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	faulty, healthy := s.play(s.create(timed(ada)), thrower), s.play(s.create(timed(ada)), thrower)
	faulty.last = nil // the cached game, so that advancing it panics

	clock := newTurnClock(s.Store)
	s.time.add(turnTime)
	require.NoError(t, clock.tickAndWait(t.Context()))
	assert.Equal(t, 1, s.read(healthy).Turn)
	assert.Equal(t, []uuid.UUID{faulty.ID}, clock.skipped(s.now()))
	assert.Empty(t, s.writers.locks)
}
