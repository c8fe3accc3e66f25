package sse

import (
	"bytes"
	"context"
	"fmt"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
)

// A Stream is one client following one game.
type Stream struct {
	Follower *games.Follower
	Client   *quota.Client
	Payer    meter.Payer
	Closed   func() // called when the stream has ended
}

// Close ends a stream that is not being served.
func (s Stream) Close() {
	s.Follower.Close()
	s.Closed()
}

// next returns the next message, which counts as in flight until release is called.
func (s Stream) next(ctx context.Context) (message games.Message, release func(), err error) {
	if message, err = s.Follower.NextMessage(ctx, encode); err != nil {
		return games.Message{}, nil, err
	}
	return message, s.Client.HoldBytes(len(message.Data)), nil
}

func encode(update games.Update) []byte {
	message := respond.NewBuffer()
	defer respond.Recycle(message)
	fmt.Fprintf(message, "event: update\nid: %d\ndata: ", update.Game.Version)
	_ = wire.Encode(message, wire.NewUpdate(update)) // it holds only numbers and strings
	message.WriteByte('\n')
	return bytes.Clone(message.Bytes())
}
