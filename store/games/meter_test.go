package games_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/scenarios"
	"github.com/antsvsbees/ants/store/storetest"
)

// A tab is a budget that only counts, until it is told to refuse.
type tab struct {
	work, storage atomic.Int64
	refusal       error
	whenAsked     func() // if set, called before it allows heavy work
}

func (b *tab) AllowHeavy() error {
	if b.whenAsked != nil {
		b.whenAsked()
	}
	return b.refusal
}

func (b *tab) ChargeWork(actions int) { b.work.Add(int64(actions)) }

func (b *tab) UseReserve() {}

func (b *tab) ChargeStorage(bytes int) { b.storage.Add(int64(bytes)) }

func (b *tab) AllowStorage(int) error { return nil }

// on does work on a meter that charges a budget.
func on(s *storetest.Server, b meter.Budget, work func(context.Context)) {
	m := s.Heavy.NewMeter(meter.Payer{Budget: b})
	defer m.Release()
	work(meter.With(s.TB.Context(), m))
}

func fillQueue(s *storetest.Server) (free func()) {
	s.TB.Helper()
	var meters []*meter.Meter
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		meters = append(meters, s.Heavy.NewMeter(meter.Payer{}))
		require.NoError(s.TB, meters[len(meters)-1].EnterQueue(s.TB.Context()))
	}
	return func() {
		for _, meter := range meters {
			meter.Release()
		}
	}
}

// crowded describes a game in which 1,000 bees sting a wall for 200 turns and more.
func crowded(player uuid.UUID) games.NewGame {
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{strings.Repeat(".", 32)}, Waves: []domain.Wave{{Turn: 0, Count: 1000, Armor: 1000}}, MaxTurns: 500,
		CustomAnts: []domain.AntType{{ID: "rock", Armor: 1000}},
	})
	if err != nil {
		panic(err)
	}
	request := games.NewGame{PlayerID: player, Scenario: scenario, Seed: "42"}
	for range 200 {
		request.Events = append(request.Events, storetest.Place("rock", "0_31"), storetest.Advance)
	}
	return request
}

func TestAWalkThroughAGameIsNotReplayedForEachStep(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(crowded(s.SignUp("ada")))
	for name, step := range map[string]func(context.Context, games.History, int){
		"pages": func(ctx context.Context, h games.History, version int) {
			page, err := h.EventsAfter(ctx, version, 4)
			require.NoError(t, err)
			if version%100 == 0 {
				requireSameUpdate(t, s.Another().EventsAfter(game, version, 4), page)
			}
		},
		"positions": func(ctx context.Context, h games.History, version int) {
			past, err := h.AtVersion(ctx, version+1)
			require.NoError(t, err)
			if version%100 == 0 {
				want, _ := s.Another().Games.History(game).AtVersion(t.Context(), version+1)
				requireSameUpdate(t, games.Update{Game: want}, games.Update{Game: past})
			}
		},
	} {
		history := s.Another().Games.History(game)
		var costs []int64
		for version := 0; version < game.Version-4; version += 4 {
			costs = append(costs, costOf(s, func(ctx context.Context) { step(ctx, history, version) }).work.Load())
		}
		assert.Less(t, slices.Max(costs), 2*costs[2], name)
	}
}

func requireSameUpdate(t *testing.T, want, got games.Update) {
	t.Helper()
	require.Equal(t, want.Events, got.Events)
	require.Equal(t, want.Game.Summary, got.Game.Summary)
	require.Equal(t, want.Game.Engine().Checksum(), got.Game.Engine().Checksum())
}

func TestARefusedBudgetStopsEveryHeavyCallAndNoLightOne(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	large, small := s.Create(crowded(ada)), s.MustFinish(ada, storetest.Win)
	spent := &tab{refusal: errors.New("spent")}
	for name, call := range map[string]func(context.Context, *games.Game) error{
		"loading": func(ctx context.Context, g *games.Game) error {
			_, err := s.Another().Games.Get(ctx, g.ID, uuid.Nil)
			return err
		},
		"a past": func(ctx context.Context, g *games.Game) error {
			_, err := s.Games.History(g).AtVersion(ctx, g.Version-1)
			return err
		},
		"events": func(ctx context.Context, g *games.Game) error {
			_, err := s.Games.History(g).EventsAfter(ctx, 0, 50)
			return err
		},
		"forking": func(ctx context.Context, g *games.Game) error {
			seed, events, _ := g.Log(g.Version)
			_, err := s.Games.Create(ctx, games.NewGame{PlayerID: ada, Scenario: g.Scenario(), Seed: seed, Events: events})
			return err
		},
	} {
		on(s, spent, func(ctx context.Context) { require.ErrorIs(t, call(ctx, large), spent.refusal, name) })
		on(s, spent, func(ctx context.Context) { require.NoError(t, call(ctx, small), name) })
	}
	on(s, spent, func(ctx context.Context) {
		_, err := s.Games.Update(ctx, storetest.ChangeOf(large, storetest.Advance, storetest.Advance))
		require.ErrorIs(t, err, spent.refusal)
	})
	assert.Equal(t, large.Version, s.Read(large).Version)
	assert.Zero(t, spent.work.Load())
}

func TestABudgetNeverRefusesAWriteThatHasBeenMade(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	organizer := s.Organize(1, 1)
	old, heir := s.Enter("old"), s.SignUp("heir")
	entrant := s.Play(s.NextRound(old, 1), storetest.Resign).Round.EntrantID
	reissued, err := s.Contests.ReissueCode(t.Context(), "class", organizer, entrant)
	require.NoError(t, err)
	s.Exec(`update contests set entrant_count = $1`, contests.MaxEntrants) // which makes a rank heavy to find
	definition := storetest.Endless(heir).Scenario.Definition()
	for i := range 16 { // and these make a scenario heavy to compile
		definition.CustomAnts = append(definition.CustomAnts, domain.AntType{ID: "a" + strconv.Itoa(i), Armor: 1, Description: strings.Repeat("a", 2000)})
	}
	wordy, err := domain.NewScenario(definition)
	require.NoError(t, err)

	on(s, &tab{refusal: errors.New("spent")}, func(ctx context.Context) {
		published, created, err := s.Scenarios.Publish(ctx, scenarios.Scenario{ID: "wordy", AuthorID: heir, Scenario: wordy})
		require.NoError(t, err)
		assert.Equal(t, []any{true, "heir", storetest.Start}, []any{created, published.Author, published.CreatedAt})

		contest, err := s.Contests.Join(ctx, "class", heir, reissued.Code)
		require.NoError(t, err)
		assert.Equal(t, 1, contest.Me.Rank)
	})
}

func TestALongLogThatGrowsAsItIsLoadedIsReadAndPaidForWhole(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	turns := slices.Repeat([]domain.Event{storetest.Advance}, games.LightEvents)
	game := s.Play(s.Create(storetest.Endless(s.SignUp("ada"))), turns...)
	load := func(budget *tab) int64 {
		on(s, budget, func(ctx context.Context) {
			loaded, err := s.Another().Games.Get(ctx, game.ID, uuid.Nil)
			require.NoError(t, err)
			s.RequireSameGame(game, loaded)
		})
		return budget.work.Load()
	}
	whileGrowing := load(&tab{whenAsked: sync.OnceFunc(func() { game = s.Play(game, turns...) })})
	assert.Equal(t, 1+2*games.LightEvents, game.Version)
	assert.Equal(t, load(new(tab)), whileGrowing)
}

// It is not parallel, since it counts the whole program's allocations.
func TestAskingWhetherALogMayBeReadCopiesNothing(t *testing.T) {
	s := storetest.NewServer(t)
	game := s.Create(crowded(s.SignUp("ada")))
	s.Close()
	assert.Zero(t, testing.AllocsPerRun(100, func() { _, _, _ = game.Log(1) }))
}

func TestStorageIsChargedAtNoLessThanItTakes(t *testing.T) {
	t.Parallel()
	for name, write := range map[string]func(ctx context.Context, s *storetest.Server, player uuid.UUID, i int) error{
		"long logs": func(ctx context.Context, s *storetest.Server, player uuid.UUID, i int) (err error) {
			if i < 20 {
				request := storetest.Endless(player)
				request.Events = slices.Repeat([]domain.Event{storetest.Advance}, 400)
				_, err = s.Games.Create(ctx, request)
			}
			return err
		},
		"short games with keys": func(ctx context.Context, s *storetest.Server, player uuid.UUID, i int) error {
			request := storetest.Ranked(player)
			request.Key = storetest.KeyFor(strings.Repeat(uuid.NewString(), 7), "request")
			created, err := s.Games.Create(ctx, request)
			if err == nil {
				_, err = s.Games.Update(ctx, storetest.Keyed(storetest.ChangeOf(created.Game, storetest.Advance), strconv.Itoa(i)))
			}
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := storetest.NewServer(t)
			ada := s.SignUp("ada")
			const size = `select sum(pg_relation_size(oid)) from pg_class where relnamespace = 'public'::regnamespace`
			before, charged := s.Count(size), new(tab)
			for i := range 400 {
				on(s, charged, func(ctx context.Context) { require.NoError(t, write(ctx, s, ada, i)) })
			}
			assert.InDelta(t, 0.75, float64(s.Count(size)-before)/float64(charged.storage.Load()), 0.25)
		})
	}
}

func TestFollowersAtOnePlaceShareAMessageAndHoldNoGame(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(crowded(s.SignUp("ada")))
	var encoded atomic.Int64
	encode := func(update games.Update) []byte {
		encoded.Add(1)
		return []byte(strconv.Itoa(update.Game.Version))
	}
	followers, got := make([]*games.Follower, 20), make([]string, 20)
	for i := range followers {
		var err error
		followers[i], _, err = s.Games.Follow(t.Context(), game.ID, accounts.Caller{}, new(game.Version-2))
		require.NoError(t, err)
		defer followers[i].Close()
	}
	readAll := func(want int) {
		require.NoError(t, errors.Join(storetest.AtOnce(len(followers), func(i int) error {
			message, err := followers[i].NextMessage(t.Context(), encode)
			got[i] = string(message.Data)
			return err
		})...))
		assert.Equal(t, slices.Repeat([]string{strconv.Itoa(want)}, len(followers)), got)
	}
	readAll(game.Version)
	s.Play(game, storetest.Advance)
	s.Games.Cache().InvalidateAll() // as if other games had taken its room
	readAll(game.Version + 1)
	assert.EqualValues(t, 2, encoded.Load())
}

func TestOnlyAHeavyTimedGameWaitsForItsTurn(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, paid := s.SignUp("ada"), new(tab)
	request := crowded(ada)
	request.TurnSeconds = 1
	heavy, light := s.Create(request), s.Create(storetest.Timed(ada))
	on(s, paid, func(ctx context.Context) {
		_, err := s.Games.Update(ctx, storetest.ChangeOf(light, storetest.Thrower))
		require.NoError(t, err)
	})
	paid.storage.Store(0)

	free := fillQueue(s)
	clock, follower := games.NewTurnClock(s.Games), s.Follow(light)
	s.Time.Add(storetest.TurnTime)
	require.NoError(t, clock.Tick(t.Context()))
	assert.Equal(t, []int{3}, receive(t, follower, 1))
	s.Await(func() bool { return s.Heavy.Waiting() == 1 })
	assert.Equal(t, heavy.Turn, s.Read(heavy).Turn)
	free()
	clock.Wait()
	assert.Equal(t, heavy.Turn+1, s.Read(heavy).Turn)
	assert.EqualValues(t, meter.ClockTurnBytes, paid.storage.Load(), "whoever started the clock pays for its turns")
}

// costOf returns what work is charged.
func costOf(s *storetest.Server, work func(context.Context)) *tab {
	paid := new(tab)
	on(s, paid, work)
	return paid
}
