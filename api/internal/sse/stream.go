package sse

import (
	"bytes"
	"context"
	"fmt"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/feed"
	"github.com/antsvsbees/ants/store/games"
)

// A Stream is one client following one source.
type Stream struct {
	Source  Source
	Client  *quota.Client
	Release func() // frees its place among the open streams
}

// Close stops following.
func (s Stream) Close() {
	s.Source.Close()
	s.Release()
}

// A Source is a [Game] or the [Feed].
type Source interface {
	Changed() <-chan struct{}
	Close()
	// next returns what is new, if anything, and whether nothing can follow it.
	next(context.Context) (message []byte, last bool, err error)
}

// A Game sends its updates.
type Game struct{ *games.Follower }

func (g Game) next(ctx context.Context) ([]byte, bool, error) {
	message, err := g.NextMessage(ctx, func(update games.Update) []byte {
		return encode("update", update.Game.Version, wire.NewUpdate(update))
	})
	return message.Data, message.Last, err
}

// A Feed sends its items.
type Feed struct{ *feed.Follower }

func (f Feed) next(ctx context.Context) ([]byte, bool, error) {
	message, err := f.NextMessage(ctx, func(item feed.Item) []byte {
		if item.Type == "" {
			return fmt.Appendf(nil, "id: %s\n\n", item.ID)
		}
		return encode("item", item.ID, wire.NewFeedItem(item))
	})
	return message, false, err
}

func encode(event string, id, data any) []byte {
	message := respond.NewBuffer()
	defer respond.Recycle(message)
	fmt.Fprintf(message, "event: %s\nid: %v\ndata: ", event, id)
	_ = wire.Encode(message, data) // it holds only numbers and strings
	message.WriteByte('\n')
	return bytes.Clone(message.Bytes())
}
