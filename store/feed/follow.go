package feed

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/meter"
)

const (
	// followPage is how many items one query reads for followers.
	followPage = 200
	// maxQueued is how far a follower may lag before it must read for itself.
	maxQueued = 1000
	// remindAfter is how long a filter may pass over items before its follower is told how far
	// it has come. Otherwise the id that its client holds would expire.
	remindAfter = time.Minute
)

// A Follower reads the feed as it grows. While it keeps up, [Store.Poll] queues its items
// and it costs Postgres nothing. It is for one goroutine.
type Follower struct {
	store     *Store
	filter    Filter
	playerKey string
	changed   chan struct{}
	sent      *ID // where the last message ended
	begun     bool

	// The store's mutex guards the rest.
	queue   []*sharedItem // every match after sent, up to reached
	reached *ID           // nil if it is behind, and must read for itself
	wokenAt time.Time
}

// A sharedItem is encoded once, for all the followers that want it.
type sharedItem struct {
	Item
	nameKey string
	once    sync.Once
	encoded []byte
}

// Follow starts following the items after an id, or only new ones if that is nil. The
// follower must be closed.
func (s *Store) Follow(filter Filter, after *ID) *Follower {
	filter.Types = filter.types()
	f := &Follower{
		store: s, filter: filter, playerKey: accounts.NameKey(filter.Player),
		changed: make(chan struct{}, 1), sent: after, wokenAt: s.db.Clock(),
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.followers[f] = struct{}{}
	return f
}

// Changed signals when the follower may have something new.
func (f *Follower) Changed() <-chan struct{} { return f.changed }

// Close stops following.
func (f *Follower) Close() {
	f.store.mu.Lock()
	defer f.store.mu.Unlock()
	delete(f.store.followers, f)
}

// NextMessage returns the next items, encoded for sending. If the follower has come further than
// the last of them, one more follows that has only an ID. A store's followers must all pass the
// same encode. It refuses what [Store.Read] does. After an error the follower has not moved.
func (f *Follower) NextMessage(ctx context.Context, encode func(Item) []byte) ([]byte, error) {
	items, last, err := f.next(ctx)
	if err != nil {
		return nil, err
	}
	var parts [][]byte
	var size int
	for _, item := range items {
		item.once.Do(func() { item.encoded = encode(item.Item) })
		parts, size = append(parts, item.encoded), size+len(item.encoded)
	}
	if len(items) == 0 || items[len(items)-1].ID != last {
		parts = append(parts, encode(Item{ID: last}))
	}
	if err := meter.Spend(ctx, size/meter.SentBytesPerAction); err != nil {
		f.store.mu.Lock()
		defer f.store.mu.Unlock()
		f.fallBehind()
		return nil, err
	}
	f.sent, f.begun = &last, true
	return bytes.Join(parts, nil), nil
}

func (f *Follower) next(ctx context.Context) (items []*sharedItem, last ID, err error) {
	f.store.mu.Lock()
	items, reached := f.queue, f.reached
	f.queue = nil
	f.store.mu.Unlock()
	if reached == nil {
		return f.catchUp(ctx)
	}
	return items, *reached, nil
}

func (f *Follower) catchUp(ctx context.Context) (items []*sharedItem, last ID, err error) {
	if f.begun { // paying first puts the query in the fair queue; the first is limited as a list is
		if err := meter.Spend(ctx, followPage*meter.ActionsPerRowShown); err != nil {
			return nil, ID{}, err
		}
	}
	// The read covers the polls so far. If one that came during the wait in the fair queue
	// counted as missed, a crowd of followers could keep each other behind for good.
	select {
	case <-f.changed:
	default:
	}
	items, page, err := f.store.readOn(ctx, f.filter, f.sent)
	if err != nil {
		return nil, ID{}, err
	}
	f.store.mu.Lock()
	defer f.store.mu.Unlock()
	if missedAPoll := len(f.changed) > 0; page.full || missedAPoll {
		f.fallBehind()
	} else {
		f.reached = &page.Last
	}
	return items, page.Last, nil
}

// readOn reads the page after an id. Without one, it only finds the end of the feed.
func (s *Store) readOn(ctx context.Context, filter Filter, after *ID) ([]*sharedItem, Page, error) {
	limit := followPage
	if after == nil {
		limit = 0
	}
	page, err := s.Read(ctx, filter, after, limit)
	return lists.Map(page.Items, func(item Item) *sharedItem {
		return &sharedItem{Item: item, nameKey: accounts.NameKey(item.Player)}
	}), page, err
}

// Poll reads what is new, once for all of this server's followers. It is for one goroutine.
func (s *Store) Poll(ctx context.Context) error {
	for s.isFollowed() {
		items, page, err := s.readOn(ctx, Filter{}, s.polled)
		if domain.CodeOf(err) == codes.FeedExpired {
			s.polled = nil // commits were lost, and each follower finds out whether it had any
			continue
		}
		if err != nil || s.polled != nil && *s.polled == page.Last {
			return err
		}
		s.deliver(optional.ValueOr(s.polled, page.Last), items, page.Last)
		if s.polled = &page.Last; !page.full {
			return nil
		}
	}
	s.polled = nil
	return nil
}

func (s *Store) isFollowed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.followers) > 0
}

// deliver queues the items between two ids for the followers who have reached one of those ids or items.
func (s *Store) deliver(from ID, items []*sharedItem, last ID) {
	rest := map[ID][]*sharedItem{from: items, last: nil}
	for i, item := range items {
		rest[item.ID] = items[i+1:]
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for f := range s.followers {
		unseen, found := rest[optional.ValueOr(f.reached, from)]
		if f.reached == nil || !found || len(f.queue) >= maxQueued {
			f.fallBehind()
			continue
		}
		for _, item := range unseen {
			if f.wants(item) {
				f.queue = append(f.queue, item)
			}
		}
		if f.reached = &last; len(f.queue) > 0 || s.db.Clock().Sub(f.wokenAt) >= remindAfter {
			f.wake()
		}
	}
}

func (f *Follower) wants(item *sharedItem) bool {
	return slices.Contains(f.filter.Types, item.Type) &&
		(f.filter.ScenarioID == "" || f.filter.ScenarioID == item.ScenarioID) &&
		(f.filter.Player == "" || f.playerKey == item.nameKey || f.playerKey == item.PlayerID)
}

func (f *Follower) fallBehind() {
	f.queue, f.reached = nil, nil
	f.wake()
}

func (f *Follower) wake() {
	f.wokenAt = f.store.db.Clock()
	select {
	case f.changed <- struct{}{}:
	default:
	}
}
