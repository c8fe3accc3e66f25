package sse

import (
	"bytes"
	"fmt"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/games"
)

// A Stream is one client following one game.
type Stream struct {
	Follower *games.Follower
	Client   *quota.Client
	Release  func() // frees its place among the open streams
}

// Close stops following.
func (s Stream) Close() {
	s.Follower.Close()
	s.Release()
}

func encode(update games.Update) []byte {
	message := respond.NewBuffer()
	defer respond.Recycle(message)
	fmt.Fprintf(message, "event: update\nid: %d\ndata: ", update.Game.Version)
	_ = wire.Encode(message, wire.NewUpdate(update)) // it holds only numbers and strings
	message.WriteByte('\n')
	return bytes.Clone(message.Bytes())
}
