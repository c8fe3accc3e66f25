package main

import (
	"encoding/json"
	"strconv"
	"testing"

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
