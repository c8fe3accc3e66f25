package store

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

func (b *tab) ChargeWork(actions int)  { b.work.Add(int64(actions)) }
func (b *tab) ChargeStorage(bytes int) { b.storage.Add(int64(bytes)) }
func (b *tab) AllowStorage(int) error  { return nil }

// on does work on a meter that charges a budget.
func (s *server) on(b Budget, work func(context.Context)) {
	meter := s.NewMeter(Payer{Budget: b})
	defer meter.Release()
	work(WithMeter(s.tb.Context(), meter))
}

func (s *server) fillLane() (free func()) {
	s.tb.Helper()
	var meters []*Meter
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		meters = append(meters, s.NewMeter(Payer{}))
		require.NoError(s.tb, meters[len(meters)-1].enterLane(s.tb.Context()))
	}
	return func() {
		for _, meter := range meters {
			meter.Release()
		}
	}
}

// crowded describes a game in which 1,000 bees sting a wall for 200 turns and more.
func crowded(player uuid.UUID) NewGame {
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{strings.Repeat(".", 32)}, Waves: []domain.Wave{{Turn: 0, Count: 1000, Armor: 1000}}, MaxTurns: 500,
		CustomAnts: []domain.AntType{{ID: "rock", Armor: 1000}},
	})
	if err != nil {
		panic(err)
	}
	request := NewGame{PlayerID: player, Scenario: scenario, Seed: "42"}
	for range 200 {
		request.Events = append(request.Events, place("rock", "0_31"), advance)
	}
	return request
}

func TestAWalkThroughAGameIsNotReplayedForEachStep(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(crowded(s.signUp("ada")))
	for name, step := range map[string]func(context.Context, History, int){
		"pages": func(ctx context.Context, h History, version int) {
			page, err := h.EventsAfter(ctx, version, 4)
			require.NoError(t, err)
			if version%100 == 0 {
				requireSameUpdate(t, game.EventsAfter(version, 4), page)
			}
		},
		"positions": func(ctx context.Context, h History, version int) {
			past, err := h.AtVersion(ctx, version+1)
			require.NoError(t, err)
			if version%100 == 0 {
				want, _ := game.AtVersion(version + 1)
				requireSameUpdate(t, Update{Game: want}, Update{Game: past})
			}
		},
	} {
		history := s.another().History(game)
		var costs []int64
		for version := 0; version < game.Version-4; version += 4 {
			costs = append(costs, s.costOf(func(ctx context.Context) { step(ctx, history, version) }).work.Load())
		}
		assert.Less(t, slices.Max(costs), 2*costs[2], name)
	}
}

func requireSameUpdate(t *testing.T, want, got Update) {
	t.Helper()
	require.Equal(t, want.Events, got.Events)
	require.Equal(t, want.Game.Summary, got.Game.Summary)
	require.Equal(t, want.Game.state.Checksum(), got.Game.state.Checksum())
}

func TestARefusedBudgetStopsEveryHeavyCallAndNoLightOne(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	large, small := s.create(crowded(ada)), s.mustFinish(ada, win)
	spent := &tab{refusal: errors.New("spent")}
	for name, call := range map[string]func(context.Context, *Game) error{
		"loading": func(ctx context.Context, g *Game) error { _, err := s.another().Game(ctx, g.ID); return err },
		"a past": func(ctx context.Context, g *Game) error {
			_, err := s.History(g).AtVersion(ctx, g.Version-1)
			return err
		},
		"events": func(ctx context.Context, g *Game) error { _, err := s.History(g).EventsAfter(ctx, 0, 50); return err },
		"forking": func(ctx context.Context, g *Game) error {
			seed, events, _ := g.Log(g.Version)
			_, err := s.CreateGame(ctx, NewGame{PlayerID: ada, Scenario: g.Scenario(), Seed: seed, Events: events})
			return err
		},
	} {
		s.on(spent, func(ctx context.Context) { require.ErrorIs(t, call(ctx, large), spent.refusal, name) })
		s.on(spent, func(ctx context.Context) { require.NoError(t, call(ctx, small), name) })
	}
	s.on(spent, func(ctx context.Context) {
		_, err := s.UpdateGame(ctx, changeOf(large, advance, advance))
		require.ErrorIs(t, err, spent.refusal)
	})
	assert.Equal(t, large.Version, s.read(large).Version)
	assert.Zero(t, spent.work.Load())
}

func TestABudgetNeverRefusesAWriteThatHasBeenMade(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	organizer := s.organize(1, 1)
	old, heir := s.enter("old"), s.signUp("heir")
	entrant := s.play(s.nextRound(old, 1), resign).Round.EntrantID
	reissued, err := s.ReissueCode(t.Context(), "class", organizer, entrant)
	require.NoError(t, err)
	s.exec(`update contests set entrant_count = $1`, maxEntrants) // which makes a rank heavy to find
	definition := endless(heir).Scenario.Definition()
	for i := range 16 { // and these make a scenario heavy to compile
		definition.CustomAnts = append(definition.CustomAnts, domain.AntType{ID: "a" + strconv.Itoa(i), Armor: 1, Description: strings.Repeat("a", 2000)})
	}
	wordy, err := domain.NewScenario(definition)
	require.NoError(t, err)

	s.on(&tab{refusal: errors.New("spent")}, func(ctx context.Context) {
		published, created, err := s.PublishScenario(ctx, Scenario{ID: "wordy", AuthorID: heir, Scenario: wordy})
		require.NoError(t, err)
		assert.Equal(t, []any{true, "heir", start}, []any{created, published.Author, published.CreatedAt})

		contest, err := s.JoinContest(ctx, "class", heir, reissued.Code)
		require.NoError(t, err)
		assert.Equal(t, 1, contest.Me.Rank)
	})
}

func TestALongLogThatGrowsAsItIsLoadedIsReadAndPaidForWhole(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	turns := slices.Repeat([]domain.Event{advance}, lightEvents)
	game := s.play(s.create(endless(s.signUp("ada"))), turns...)
	load := func(budget *tab) int64 {
		s.on(budget, func(ctx context.Context) {
			loaded, err := s.another().Game(ctx, game.ID)
			require.NoError(t, err)
			requireSameGame(t, game, loaded)
		})
		return budget.work.Load()
	}
	whileGrowing := load(&tab{whenAsked: sync.OnceFunc(func() { game = s.play(game, turns...) })})
	assert.Equal(t, 1+2*lightEvents, game.Version)
	assert.Equal(t, load(new(tab)), whileGrowing)
}

// It is not parallel, since it counts the whole program's allocations.
func TestAskingWhetherALogMayBeReadCopiesNothing(t *testing.T) {
	s := newServer(t)
	game := s.create(crowded(s.signUp("ada")))
	s.Close()
	assert.Zero(t, testing.AllocsPerRun(100, func() { _, _, _ = game.Log(1) }))
}

func TestStorageIsChargedAtNoLessThanItTakes(t *testing.T) {
	t.Parallel()
	for name, write := range map[string]func(ctx context.Context, s *server, player uuid.UUID, i int) error{
		"long logs": func(ctx context.Context, s *server, player uuid.UUID, i int) (err error) {
			if i < 20 {
				request := endless(player)
				request.Events = slices.Repeat([]domain.Event{advance}, 400)
				_, err = s.CreateGame(ctx, request)
			}
			return err
		},
		"short games with keys": func(ctx context.Context, s *server, player uuid.UUID, i int) error {
			request := ranked(player)
			request.Key = keyFor(strings.Repeat(uuid.NewString(), 7), "request")
			created, err := s.CreateGame(ctx, request)
			if err == nil {
				_, err = s.UpdateGame(ctx, keyed(changeOf(created.Game, advance), strconv.Itoa(i)))
			}
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newServer(t, "synchronous_commit", "off")
			ada := s.signUp("ada")
			const size = `select sum(pg_relation_size(oid)) from pg_class where relnamespace = 'public'::regnamespace`
			before, charged := s.count(size), new(tab)
			for i := range 400 {
				s.on(charged, func(ctx context.Context) { require.NoError(t, write(ctx, s, ada, i)) })
			}
			assert.InDelta(t, 0.75, float64(s.count(size)-before)/float64(charged.storage.Load()), 0.25)
		})
	}
}

func TestFollowersAtOnePlaceShareAMessageAndHoldNoGame(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(crowded(s.signUp("ada")))
	var encoded atomic.Int64
	encode := func(update Update) []byte {
		encoded.Add(1)
		return []byte(strconv.Itoa(update.Game.Version))
	}
	followers, got := make([]*Follower, 20), make([]string, 20)
	for i := range followers {
		var err error
		followers[i], _, err = s.FollowAs(t.Context(), game.ID, Caller{}, new(game.Version-2))
		require.NoError(t, err)
		defer followers[i].Close()
	}
	readAll := func(want int) {
		require.NoError(t, errors.Join(atOnce(len(followers), func(i int) error {
			message, err := followers[i].NextMessage(t.Context(), encode)
			got[i] = string(message.Data)
			return err
		})...))
		assert.Equal(t, slices.Repeat([]string{strconv.Itoa(want)}, len(followers)), got)
	}
	readAll(game.Version)
	s.play(game, advance)
	s.games.InvalidateAll() // as if other games had taken its room
	readAll(game.Version + 1)
	assert.EqualValues(t, 2, encoded.Load())
}

func TestOnlyAHeavyTimedGameWaitsForTheLane(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, paid := s.signUp("ada"), new(tab)
	request := crowded(ada)
	request.TurnSeconds = 1
	heavy, light := s.create(request), s.create(timed(ada))
	s.on(paid, func(ctx context.Context) {
		_, err := s.UpdateGame(ctx, changeOf(light, thrower))
		require.NoError(t, err)
	})
	paid.storage.Store(0)

	free := s.fillLane()
	clock, follower := newTurnClock(s.Store), s.follow(light)
	s.time.add(turnTime)
	require.NoError(t, clock.tick(t.Context()))
	assert.Equal(t, []int{3}, receive(t, follower, 1))
	s.await(func() bool { return s.Stats().HeavyWaiting == 1 })
	assert.Equal(t, heavy.Turn, s.read(heavy).Turn)
	free()
	clock.advancing.Wait()
	assert.Equal(t, heavy.Turn+1, s.read(heavy).Turn)
	assert.EqualValues(t, clockTurnBytes, paid.storage.Load(), "whoever started the clock pays for its turns")
}

// costOf returns what work is charged.
func (s *server) costOf(work func(context.Context)) *tab {
	paid := new(tab)
	s.on(paid, work)
	return paid
}
