package feed_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/feed"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/internal/ranking"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/scenarios"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestReadersWhoMoveBetweenRacingServersGetEachItemOnce(t *testing.T) {
	t.Parallel()
	const writers, gamesEach = 8, 15
	s := storetest.NewServer(t)
	servers, start := []*storetest.Server{s, s.Another()}, end(s)
	playing, stop := context.WithCancel(t.Context())
	defer stop()
	paged, streamed := []string{}, []string{}
	last, sent := *start, *start
	readPage := func(turn int) error {
		page, err := servers[turn%2].Feed.Read(t.Context(), feed.Filter{}, &last, 3)
		paged, last = append(paged, lists.Map(page.Items, describe)...), page.Last
		return err
	}
	readStream := func(turn int) (err error) {
		on := servers[turn%2]
		f := on.Feed.Follow(feed.Filter{}, new(sent))
		defer f.Close()
		for i := 0; i < 3 && err == nil; i++ {
			_, err = f.NextMessage(t.Context(), func(item feed.Item) []byte {
				if sent = item.ID; item.Type != "" {
					streamed = append(streamed, describe(item))
				}
				return nil
			})
			err = errors.Join(err, on.Feed.Poll(t.Context()))
		}
		return err
	}
	numberOn := func(on *storetest.Server) func(int) error {
		return func(int) error { return on.Feed.Number(t.Context()) }
	}
	loops := []func(turn int) error{readPage, readStream, numberOn(servers[0]), numberOn(servers[1])}
	awaitLoops := storetest.InBackground(func() error {
		return errors.Join(storetest.AtOnce(len(loops), func(i int) (err error) {
			for turn := 0; err == nil && playing.Err() == nil; turn++ {
				err = loops[i](turn)
			}
			return err
		})...)
	})

	var players []uuid.UUID
	for i := range writers {
		players = append(players, s.SignUp(fmt.Sprint("p", i)))
	}
	require.NoError(t, errors.Join(storetest.AtOnce(writers, func(i int) (err error) {
		dice := rand.New(rand.NewPCG(1, uint64(i)))
		for game := 0; game < gamesEach && err == nil; game++ {
			err = tryToScore(servers[i%2], players[i], "ladder", 100*(3+3*game+dice.IntN(6)))
		}
		return err
	})...))
	stop()
	require.NoError(t, awaitLoops())
	for final := *end(s); last != final || sent != final; {
		require.NoError(t, errors.Join(readPage(0), readStream(0)))
	}

	var want []string
	ended, best := map[uuid.UUID]bool{}, (*int)(nil)
	for _, item := range read(s, feed.Filter{Types: []string{feed.GameFinished}}, start).Items {
		want, ended[item.Game.ID] = append(want, describe(item)), true
		if best == nil || item.Game.Score > *best {
			item.Type, item.PreviousScore, best = feed.Record, best, &item.Game.Score
			want = append(want, describe(item))
		}
	}
	assert.Len(t, ended, writers*gamesEach)
	assert.Equal(t, want, paged)
	assert.Equal(t, want, streamed)
}

func TestWhatCommitsLateIsNotSkipped(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	slow, err := s.DB.Pool().Begin(t.Context())
	require.NoError(t, err)
	_, err = slow.Exec(t.Context(), `insert into scenarios values ('slow', 'classic-1', '', '', $1, '{}', now())`, ada)
	require.NoError(t, err)
	s.PublishAs(ada, "quick")
	seen := end(s)
	require.NoError(t, slow.Commit(t.Context()))
	assert.Equal(t, []string{"slow ada"}, told(s, seen))
}

func TestARecordBeatsAllThatIsOnTheBoard(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, bob, cy := s.SignUp("ada"), s.SignUp("bob"), s.SignUp("cy")
	after := end(s)
	records := func() []string {
		defer func() { after = end(s) }()
		return told(s, after, feed.Record)
	}

	score(s, ada, 500)
	s.Exec(`delete from feed_inbox`)
	score(s, bob, 400, 500)
	assert.Empty(t, records(), "a game from before the feed holds the record, and a tie is none")
	score(s, ada, 600, 700, 600)
	require.NoError(t, tryToScore(s, bob, "other", 300))
	assert.Equal(t, []string{"ada 600 beats 500", "ada 700 beats 600", "bob 300 is first"}, records())

	// These end at the same moment, and so see the same board.
	score(s, bob, 900)
	score(s, ada, 800)
	s.Exec(`update feed_inbox set board_best = 700`)
	assert.Equal(t, []string{"bob 900 beats 700"}, records())
	score(s, cy, 800)
	s.Exec(`update feed_inbox set board_best = 700`)
	assert.Empty(t, records())

	require.NoError(t, s.Accounts.Remove(t.Context(), bob, ranking.QueueRemoval))
	score(s, cy, 800, 900)
	assert.Equal(t, []string{"cy 900 beats 800"}, records(), "a deleted player holds no record")
	assert.Equal(t, []string{"ada 600 beats 500", "ada 700 beats 600", "cy 900 beats 800"}, told(s, nil, feed.Record))
}

func TestOnlyWhatIsPublicNowIsShown(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.PlayContest()
	grace, bob := s.SignUp("grace"), s.SignUp("bob")
	s.Play(s.Create(storetest.Endless(grace)), storetest.Resign)
	_, _, err := s.Scenarios.Publish(t.Context(), scenarios.Scenario{ID: "draft", AuthorID: grace, Unlisted: true, Scenario: ladder})
	require.NoError(t, err)
	require.Empty(t, told(s, nil), "a contest's games, an unranked one and an unlisted scenario")

	s.PublishAs(grace, "ladder")
	score(s, grace, 300)
	_, err = s.Accounts.Rename(t.Context(), grace, "Grace")
	require.NoError(t, err)
	all := []string{"ladder Grace", "Grace 300", "Grace 300 is first"}
	require.Equal(t, all, told(s, nil))

	_, err = s.Scenarios.SetHidden(t.Context(), "ladder", true)
	require.NoError(t, err)
	for _, filter := range []feed.Filter{{}, {ScenarioID: "ladder"}, {Player: "grace"}, {Player: "grace", ScenarioID: "ladder"}} {
		assert.Empty(t, read(s, filter, nil).Items, filter)
	}
	_, err = s.Scenarios.SetHidden(t.Context(), "ladder", false)
	require.NoError(t, err)
	_, err = s.Scenarios.Change(t.Context(), "ladder", grace, scenarios.Change{Listed: new(false)})
	require.NoError(t, err)
	assert.Equal(t, all[1:], told(s, nil))
	s.Exec(`update scenarios set listed = true where id = 'ladder'`)

	held := end(s)
	score(s, grace, 400)
	require.NoError(t, s.Accounts.Remove(t.Context(), grace, ranking.QueueRemoval))
	assert.Equal(t, []string{"ladder"}, told(s, nil), "at once")
	require.NoError(t, s.FinishDeletions(t.Context()))
	assert.Equal(t, []string{"ladder"}, told(s, nil))
	assert.NotContains(t, strings.Join(s.Dump("feed_items", "feed_inbox"), ""), grace.String())
	score(s, bob, 300)
	assert.Equal(t, []string{"bob 300", "bob 300 is first"}, told(s, held), "the id of an erased item still works")
}

func TestAnIDExpiresOnlyOnceALaterItemIsDropped(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, empty := s.SignUp("ada"), end(s)
	sweepAfter := func(interval string) {
		s.Exec(`update feed_items set numbered_at = numbered_at - $1::text::interval`, interval)
		require.NoError(t, s.Feed.Sweep(t.Context()))
	}
	sweepAfter("1 year")
	score(s, ada, 300)
	first := read(s, feed.Filter{}, empty)
	sweepAfter("29 days 22 hours")
	require.Equal(t, first, read(s, feed.Filter{}, empty))

	s.PublishAs(ada, "pond")
	end(s)
	sweepAfter("4 hours")
	assert.Equal(t, []string{"pond ada"}, told(s, nil))
	assert.Equal(t, []string{"pond ada"}, told(s, &first.Last))
	for _, id := range []*feed.ID{empty, &first.Items[0].ID} {
		_, err := s.Feed.Read(t.Context(), feed.Filter{}, id, 1)
		storetest.RequireCode(t, codes.FeedExpired, err)
	}

	s.Exec(`insert into feed_items (number) select generate_series(4, 12000)`)
	quiet := end(s)
	sweepAfter("31 days")
	assert.Equal(t, 1, s.Count(`select count(*) from feed_items`))
	score(s, ada, 300)
	assert.Equal(t, []string{"ada 300"}, told(s, quiet), "a record outlives its item")
}

func TestADatabaseThatLostItemsRefusesTheirIDsForGood(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	s.PublishAs(ada, "kept")
	kept := end(s)
	slow, quick := follow(s, feed.Filter{Types: []string{feed.Record}}), follow(s, feed.Filter{})
	s.PublishAs(ada, "lost")
	tick(s)
	lost := end(s)
	require.Equal(t, []string{"lost ada"}, mustNext(s, quick))

	s.Exec(`delete from feed_items where scenario = 'lost'`) // as a failover or a restore would
	_, err := s.Feed.Read(t.Context(), feed.Filter{}, lost, 1)
	storetest.RequireCode(t, codes.FeedExpired, err)
	score(s, ada, 300)
	tick(s)
	_, err = s.Feed.Read(t.Context(), feed.Filter{}, lost, 1)
	storetest.RequireCode(t, codes.FeedExpired, err) // though its number has been given out again
	require.Len(t, quick.Changed(), 1)
	_, err = next(s, quick)
	storetest.RequireCode(t, codes.FeedExpired, err)

	assert.Equal(t, []string{"ada 300", "ada 300 is first"}, told(s, kept))
	assert.Equal(t, []string{"ada 300 is first"}, mustNext(s, slow), "it was sent nothing that is lost")
}

func TestARebuildAnnouncesNothing(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	score(s, s.SignUp("ada"), 300, 400)
	before := read(s, feed.Filter{}, nil)
	s.RequireNoDrift()
	s.Exec(`delete from games; delete from entries; delete from score_counts`)
	assert.Empty(t, told(s, nil), "an item is left out while its game is gone")
	require.NotEmpty(t, s.Repair())
	assert.Equal(t, before, read(s, feed.Filter{}, nil))
}

func TestAReadOnlyPrimaryServesTheFeedAndLosesNothing(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, readOnly := s.SignUp("ada"), s.Another("default_transaction_read_only", "on")
	s.PublishAs(ada, "before")
	seen := end(s)
	s.PublishAs(ada, "waiting")
	assert.Equal(t, []string{"before ada"}, told(readOnly, nil))
	assert.Equal(t, seen, end(readOnly))
	assert.Equal(t, []string{"waiting ada"}, told(s, seen))
}

func TestAFollowerGetsWhatAPageWouldHave(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	zoe, bob, start := s.SignUp("Zoë"), s.SignUp("bob"), end(s)
	filters := []feed.Filter{
		{}, {Types: []string{feed.Record, feed.ContestClosed}}, {ScenarioID: "pond"}, {Player: " ZOË"},
		{Player: strings.ToUpper(bob.String())}, {Player: "bob", ScenarioID: "ladder", Types: []string{feed.GameFinished}},
	}
	followers := lists.Map(filters, func(filter feed.Filter) *feed.Follower { return follow(s, filter) })
	s.PublishAs(zoe, "pond")
	score(s, zoe, 400)
	tick(s)
	score(s, bob, 300)
	require.NoError(t, tryToScore(s, bob, "pond", 300))
	_, err := s.Contests.Close(t.Context(), "class", s.Organize(1, 1))
	require.NoError(t, err)
	tick(s)
	for i, f := range followers {
		page := read(s, filters[i], start)
		want := lists.Map(page.Items, describe)
		if page.Items[len(want)-1].ID != page.Last {
			want = append(want, "at "+page.Last.String())
		}
		assert.Equal(t, want, mustNext(s, f), filters[i])
	}
}

func TestAFollowerWhomNothingMatchesIsStillToldItsPlace(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, f := s.SignUp("ada"), follow(s, feed.Filter{Player: "bob"})
	score(s, ada, 300)
	tick(s)
	require.Empty(t, f.Changed())
	s.Time.Add(time.Minute)
	score(s, ada, 300)
	tick(s)
	require.Len(t, f.Changed(), 1)
	assert.Equal(t, []string{"at " + end(s).String()}, mustNext(s, f))
}

func TestAFollowerMissesNothingThatIsPolledWhileItReads(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, start := s.SignUp("ada"), end(s)
	score(s, ada, 300)
	f := s.Feed.Follow(feed.Filter{}, start)
	defer f.Close()
	tick(s)

	release := s.Hold(`lock table games`)
	awaitRead := storetest.InBackground(func() error { _, err := next(s, f); return err })
	s.AwaitBlocked(1)
	s.PublishAs(ada, "pond")
	tick(s)
	release()
	require.NoError(t, awaitRead())
	require.Len(t, f.Changed(), 1)
	assert.Equal(t, []string{"pond ada"}, mustNext(s, f))
}

func TestAFollowerWhoLagsCatchesUpByItself(t *testing.T) {
	t.Parallel()
	const backlog = 1500
	s := storetest.NewServer(t)
	ada, f := s.SignUp("ada"), follow(s, feed.Filter{})
	s.Exec(`insert into scenarios select i, 'classic-1', '', '', $1, '{}', now() from generate_series(1, $2::int) i`, ada, backlog)
	tick(s)
	var got, want []string
	for len(f.Changed()) > 0 {
		message := mustNext(s, f)
		require.LessOrEqual(t, len(message), 200)
		got = slices.Concat(got, message)
	}
	for i := range backlog {
		want = append(want, fmt.Sprint(i+1, " ada"))
	}
	assert.Equal(t, want, got)
}

// A slowBudget stands in for a wait in the fair queue.
type slowBudget struct {
	meter.Budget
	meanwhile func()
}

func (b slowBudget) AllowHeavy() error { b.meanwhile(); return nil }
func (b slowBudget) ChargeWork(int)    {}

func TestAFollowerCatchesUpEvenIfTheFeedMovesWhileItWaitsForItsTurn(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, f := s.SignUp("ada"), s.Feed.Follow(feed.Filter{Types: []string{feed.GameFinished}}, nil)
	defer f.Close()
	mustNext(s, f)
	score(s, ada, 300)
	tick(s) // the first poll begins after this game, so the follower is behind
	<-f.Changed()

	m := s.Heavy.NewMeter(meter.Payer{Budget: slowBudget{meanwhile: sync.OnceFunc(func() { score(s, ada, 300); tick(s) })}})
	defer m.Release()
	message, err := f.NextMessage(meter.With(t.Context(), m), func(item feed.Item) []byte { return []byte(describe(item) + ";") })
	require.NoError(t, err)
	assert.Equal(t, "ada 300;ada 300;", string(message))
	assert.Empty(t, f.Changed(), "it need not read for itself again")

	score(s, ada, 300)
	tick(s)
	message, err = f.NextMessage(meter.With(t.Context(), meter.LightOnly()), func(item feed.Item) []byte { return []byte(describe(item)) })
	require.NoError(t, err)
	assert.Equal(t, "ada 300", string(message))
}
