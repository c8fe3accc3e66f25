package fairqueue

import (
	"context"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
)

const roomy = 1000

// clientOf reads a name such as "a1": address a, player 1.
func clientOf(name string) Client {
	return Client{Address: netip.PrefixFrom(netip.AddrFrom4([4]byte{127, 0, 0, name[0]}), 32), Player: uuid.UUID{name[1]}}
}

// turnsOf queues a job for each name behind a full queue of one slot, each job taking
// so many turns, and returns whose the turns were.
func turnsOf(t *testing.T, turnsEach int, names ...string) string {
	t.Helper()
	q := New(1)
	first, err := q.Enter(t.Context(), Client{}, roomy)
	require.NoError(t, err)
	var turns []string
	var jobs errgroup.Group
	for _, name := range names {
		jobs.Go(func() error {
			job, err := q.Enter(t.Context(), clientOf(name), roomy)
			if err != nil {
				return err
			}
			defer job.Leave()
			turns = append(turns, name)
			for range turnsEach - 1 {
				if err := job.Yield(t.Context()); err != nil {
					return err
				}
				turns = append(turns, name)
			}
			return nil
		})
		synctest.Wait()
	}
	first.Leave()
	require.NoError(t, jobs.Wait())
	assert.Empty(t, q.addresses)
	assert.Empty(t, q.players)
	return strings.Join(turns, " ")
}

func TestTheOrderOfTurns(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		turnsEach int
		jobs      string
		want      string
	}{
		"addresses take turns":                 {1, "a1 a1 a1 b1 c1 b1", "a1 b1 c1 a1 b1 a1"},
		"more players buy no more turns":       {1, "a1 a2 a3 b1 b1", "a1 b1 a2 b1 a3"},
		"players at one address take turns":    {1, "a1 a1 a1 a2", "a1 a2 a1 a1"},
		"a long job lets others in":            {3, "a1 b1", "a1 b1 a1 b1 a1 b1"},
		"a player's jobs finish one at a time": {2, "a1x a1y", "a1x a1x a1y a1y"},
		"an address pauses only one job":       {2, "a1 a2 a3", "a1 a2 a1 a3 a2 a3"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				assert.Equal(t, c.want, turnsOf(t, c.turnsEach, strings.Fields(c.jobs)...))
			})
		})
	}
}

func TestAFullQueueRefusesOnlyItsAddress(t *testing.T) {
	t.Parallel()
	q := New(3)
	for _, name := range []string{"a1", "a2", "b1"} {
		_, err := q.Enter(t.Context(), clientOf(name), 2)
		require.NoError(t, err)
	}
	_, err := q.Enter(t.Context(), clientOf("a3"), 2)
	require.ErrorIs(t, err, ErrQueueFull)
}

func TestAJobThatGivesUpLosesNoSlot(t *testing.T) {
	t.Parallel()
	q := New(1)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for range 100 { // the slot is free, so the turn and the cancellation race
		if job, err := q.Enter(cancelled, clientOf("a1"), roomy); err == nil {
			_ = job.Yield(cancelled)
			job.Leave()
		}
	}
	job, err := q.Enter(t.Context(), clientOf("b1"), roomy)
	require.NoError(t, err)
	_, err = q.Enter(cancelled, clientOf("a1"), roomy)
	require.ErrorIs(t, err, context.Canceled)
	job.Leave()
	assert.Equal(t, []int{0, 0, 0}, []int{q.running, q.begun, q.Waiting()})
}
