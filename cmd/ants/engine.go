package main

import (
	"context"
	"runtime"

	"github.com/antsvsbees/ants/api/localengine"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
)

type engineCommand struct{}

func (engineCommand) Run(ctx context.Context, streams console.Console) error {
	runtime.GOMAXPROCS(1) // it does one thing at a time, and more would only wake idle threads
	ended := make(chan error, 1)
	go func() { ended <- localengine.Serve(ctx, streams.In, streams.Out) }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done(): // a signal cannot interrupt a read
		return ctx.Err()
	}
}
