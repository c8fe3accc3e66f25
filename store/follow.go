package store

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"golang.org/x/sync/errgroup"

	"github.com/antsvsbees/ants/domain"
)

// pollInterval is how soon a server notices a deadline or another server's move.
const pollInterval = 100 * time.Millisecond

// A Follower reads one game's events as they are committed, on any server. It
// holds no connection and queues nothing, so a slow one delays nobody. It is for
// one goroutine.
type Follower struct {
	feeds   *feeds
	id      uuid.UUID
	changed chan struct{}
	seen    *Game
}

// Follow starts following a game. The first update has the events above the
// version after, or none if after is nil. The caller must close the follower.
func (s *Store) Follow(ctx context.Context, id uuid.UUID, after *int) (*Follower, Update, error) {
	// Subscribing comes first, so that no commit can fall between it and the load.
	f := &Follower{feeds: &s.feeds, id: id, changed: make(chan struct{}, 1)}
	s.feeds.subscribe(f)
	game, err := s.Game(ctx, id)
	if err == nil && after != nil && *after > game.Version {
		_, err = game.AtVersion(*after)
	}
	if err != nil {
		f.Close()
		return nil, Update{}, err
	}
	first := Update{Game: game}
	if after != nil {
		first = game.EventsAfter(*after, math.MaxInt)
	}
	f.seen = first.Game
	f.wake()
	return f, first, nil
}

// Changed signals when [Follower.Next] may have something new.
func (f *Follower) Changed() <-chan struct{} { return f.changed }

// Next returns the next events, or an update with none if there are none yet. It
// fails once the game has been deleted.
func (f *Follower) Next() (Update, error) {
	latest, err := f.feeds.latest(f.id)
	if err != nil || latest.Version <= f.seen.Version {
		return Update{Game: f.seen}, err
	}
	update := latest.continueUpdate(Update{Game: f.seen}, math.MaxInt)
	if f.seen = update.Game; update.More {
		f.wake()
	}
	return update, nil
}

// Close stops following.
func (f *Follower) Close() { f.feeds.unsubscribe(f) }

func (f *Follower) wake() {
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

// feeds keeps the latest known version of every followed game.
type feeds struct {
	mu    sync.Mutex
	games map[uuid.UUID]*feed
}

type feed struct {
	latest    *Game // nil until the first follower has loaded it
	err       error
	followers map[*Follower]struct{}
}

func (f *feed) wakeAll() {
	for follower := range f.followers {
		follower.wake()
	}
}

func (fs *feeds) subscribe(f *Follower) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if fs.games == nil {
		fs.games = make(map[uuid.UUID]*feed)
	}
	if fs.games[f.id] == nil {
		fs.games[f.id] = &feed{followers: make(map[*Follower]struct{})}
	}
	fs.games[f.id].followers[f] = struct{}{}
}

func (fs *feeds) unsubscribe(f *Follower) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if feed := fs.games[f.id]; feed != nil {
		if delete(feed.followers, f); len(feed.followers) == 0 {
			delete(fs.games, f.id)
		}
	}
}

func (fs *feeds) latest(id uuid.UUID) (*Game, error) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	return fs.games[id].latest, fs.games[id].err
}

func (fs *feeds) publish(game *Game) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if feed := fs.games[game.ID]; feed != nil && (feed.latest == nil || feed.latest.Version < game.Version) {
		feed.latest = game
		feed.wakeAll()
	}
}

func (fs *feeds) fail(id uuid.UUID, err error) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if feed := fs.games[id]; feed != nil {
		feed.err = err
		feed.wakeAll()
	}
}

func (fs *feeds) followed() (games []*Game) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	for _, feed := range fs.games {
		if feed.latest != nil && feed.err == nil {
			games = append(games, feed.latest)
		}
	}
	return games
}

// pollFeeds finds what other servers have done to the followed games, in one
// query. NOTIFY would be sooner, but it serializes the commits that send it and
// does not pass through PgBouncer.
func (s *Store) pollFeeds(ctx context.Context) error {
	games := s.feeds.followed()
	if len(games) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	changed, err := collect(ctx, s.pool, pgx.RowTo[int], `
		select number from unnest($1::uuid[], $2::int[]) with ordinality as known(id, version, number)
		where known.version is distinct from (select version from games where id = known.id)`,
		mapSlice(games, func(g *Game) pgtype.UUID { return pgtype.UUID{Bytes: g.ID, Valid: true} }),
		mapSlice(games, func(g *Game) int32 { return int32(g.Version) }))
	if err != nil {
		return err
	}
	var loading errgroup.Group
	loading.SetLimit(4) // leaves most of the pool to requests
	for _, number := range changed {
		loading.Go(func() error { return s.refreshFeed(ctx, games[number-1]) })
	}
	return loading.Wait()
}

func (s *Store) refreshFeed(ctx context.Context, known *Game) error {
	game, err := s.load(ctx, s.pool, known.ID, known)
	if err == nil && game.Version < known.Version {
		err = damaged(game.ID, "it went back to version %d", game.Version)
	}
	if domain.CodeOf(err) == CodeNotFound || errors.Is(err, ErrDamaged) {
		s.feeds.fail(known.ID, err)
		return nil
	}
	return err
}
