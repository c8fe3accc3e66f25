package main

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

func TestTheOpeningIsLegalWhateverTheSeed(t *testing.T) {
	full, err := domain.FindBuiltin("full")
	require.NoError(t, err)
	for seed := range 1000 {
		game := domain.NewGame(full.Scenario, strconv.Itoa(seed))
		for _, step := range opening() {
			event := domain.Event{Type: domain.TurnAdvanced}
			if step != advance {
				var placement replay.Move
				require.NoError(t, json.Unmarshal([]byte(step.body), &placement))
				event = placement.Event()
			}
			require.NoError(t, game.Apply(event), "seed %d", seed)
		}
		require.Equal(t, domain.Active, game.Status())
	}
}

func TestATargetIsJudgedFromTheRightSide(t *testing.T) {
	assert.Equal(t, "at least 0.7: met", atLeast(0.7)(0.7))
	assert.Equal(t, "at least 0.7: MISSED", atLeast(0.7)(0.69))
	assert.Equal(t, "at most 4: met", atMost(4)(4))
	assert.Equal(t, "at most 4: MISSED", atMost(4)(4.01))
}

// The figures depend on the machine, so only their presence is checked.
func TestBenchmarksRunAgainstARealServer(t *testing.T) {
	var out strings.Builder
	o := options{Only: []string{"long", "large", "class"}, Duration: 100 * time.Millisecond, Rounds: 1, Games: 200, Students: 10}
	run(o, &out)
	assert.Regexp(t, `^a move after 5,000 events / after 10 +\d+\.\d\d .*\na move among 200 games / 2 +\d+\.\d\d .*\n`+
		`students refused, at one address +0\.00 .*\na contest from 1 address / from 1 +\d+\.\d\d .*\n$`, out.String())
}
