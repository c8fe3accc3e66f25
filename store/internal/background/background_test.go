package background_test

import (
	"context"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/internal/background"
)

func TestAJobThatHangsIsStoppedAndOnlyASweepIsForgiven(t *testing.T) {
	hang := func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		require.ErrorIs(t, background.Quick(hang)(t.Context()), context.DeadlineExceeded)
		require.NoError(t, background.Sweep(hang)(t.Context()))
		assert.Equal(t, background.Timeout+background.SweepInterval, time.Since(began))
		assert.ErrorIs(t, background.Sweep(func(context.Context) error { return io.EOF })(t.Context()), io.EOF)
	})
}
