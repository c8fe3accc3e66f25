package main

import (
	"context"

	"github.com/antsvsbees/ants/api/localengine"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
)

type engineCommand struct{}

func (engineCommand) Run(ctx context.Context, streams console.Console) error {
	ended := make(chan error, 1)
	go func() { ended <- localengine.Serve(ctx, streams.In, streams.Out) }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done(): // a signal cannot interrupt a read
		return ctx.Err()
	}
}
