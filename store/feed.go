package store

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"golang.org/x/sync/errgroup"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
)

// pollInterval is how soon a server notices a deadline or another server's move.
const pollInterval = 100 * time.Millisecond

// feeds keeps the latest known version of every followed game.
type feeds struct {
	mu    sync.Mutex
	games map[uuid.UUID]*feed
}

type feed struct {
	id        uuid.UUID
	latest    *Game // nil until the first follower has loaded it
	err       error
	followers map[*Follower]struct{}
}

func (f *feed) wakeAll() {
	for follower := range f.followers {
		follower.wake()
	}
}

func (fs *feeds) subscribe(f *Follower, id uuid.UUID) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if fs.games == nil {
		fs.games = make(map[uuid.UUID]*feed)
	}
	if fs.games[id] == nil {
		fs.games[id] = &feed{id: id, followers: make(map[*Follower]struct{})}
	}
	f.feed = fs.games[id]
	f.feed.followers[f] = struct{}{}
}

func (fs *feeds) unsubscribe(f *Follower) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	delete(f.feed.followers, f)
	if len(f.feed.followers) == 0 && fs.games[f.feed.id] == f.feed {
		delete(fs.games, f.feed.id)
	}
}

func (fs *feeds) latest(feed *feed) (*Game, error) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	return feed.latest, feed.err
}

func (fs *feeds) publish(game *Game) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if feed := fs.games[game.ID]; feed != nil && (feed.latest == nil || feed.latest.Version < game.Version) {
		feed.latest = game
		feed.wakeAll()
	}
}

// fail ends a game's present followers. Any who come later get a feed of their own.
// Given a version, it does nothing if the feed has moved on from that.
func (fs *feeds) fail(id uuid.UUID, at *Game, err error) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if feed := fs.games[id]; feed != nil && (at == nil || at == feed.latest) {
		delete(fs.games, id)
		feed.err = err
		feed.wakeAll()
	}
}

func (fs *feeds) followed() (games []*Game) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	for _, feed := range fs.games {
		if feed.latest != nil {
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
		lists.Map(games, func(g *Game) pgtype.UUID { return pgtype.UUID{Bytes: g.ID, Valid: true} }),
		lists.Map(games, func(g *Game) int32 { return int32(g.Version) }))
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
	if err == nil && !game.continues(known) {
		err = damaged(game.ID, "its history has changed since version %d", known.Version)
	}
	if domain.CodeOf(err) == CodeNotFound || errors.Is(err, ErrDamaged) {
		s.feeds.fail(known.ID, known, err)
		return nil
	}
	return err
}
