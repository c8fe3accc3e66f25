package games

import (
	"encoding/json"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/cache"
	"github.com/antsvsbees/ants/store/pg"
)

// StoredLog is a log as it is stored. Databases hold logs like it for ever, so a
// change that makes this test fail would break them.
var StoredLog = []struct{ Type, Data string }{
	{"game_created", `{
		"player_id": "00000000-0000-0000-0000-000000000001", "ruleset": "classic-1", "scenario": "pond", "seed": "42",
		"ranked": false, "turn_seconds": 5,
		"definition": {
			"tunnels": ["..~."], "waves": [{"turn": 2, "count": 1, "armor": 3}], "food": 9, "max_turns": 50,
			"allowed_ants": ["thrower", "frost", "glutton"],
			"standard_ants": [
				{"id": "harvester", "food_cost": 2, "armor": 1, "harvest": 1},
				{"id": "thrower", "food_cost": 4, "armor": 1, "throw": {"max_range": 10, "damage": 1}},
				{"id": "short", "food_cost": 3, "armor": 1, "throw": {"max_range": 2, "damage": 1}},
				{"id": "long", "food_cost": 3, "armor": 1, "throw": {"min_range": 4, "max_range": 10, "damage": 1}},
				{"id": "scuba", "food_cost": 5, "armor": 1, "throw": {"max_range": 10, "damage": 1}, "watersafe": true},
				{"id": "slow", "food_cost": 4, "armor": 1, "throw": {"max_range": 10, "effect": "slow", "effect_turns": 3}},
				{"id": "stun", "food_cost": 6, "armor": 1, "throw": {"max_range": 10, "effect": "stun", "effect_turns": 1}},
				{"id": "fire", "food_cost": 4, "armor": 1, "blast": 3},
				{"id": "wall", "food_cost": 4, "armor": 4},
				{"id": "ninja", "food_cost": 6, "armor": 1, "strike": 1, "hidden": true},
				{"id": "hungry", "food_cost": 4, "armor": 1, "eat": {"digest_turns": 3}},
				{"id": "bush", "food_cost": 4, "armor": 2, "container": true}
			],
			"custom_ants": [
				{"id": "frost", "name": "Frost", "description": "Cold.", "food_cost": 5, "armor": 2, "watersafe": true,
				 "throw": {"min_range": 1, "max_range": 4, "damage": 1, "effect": "slow", "effect_turns": 2}},
				{"id": "glutton", "name": "Glutton", "food_cost": 7, "armor": 1, "harvest": 1, "strike": 3, "eat": {"digest_turns": 0},
				 "blast": 2, "hidden": true, "container": true}
			]
		}}`},
	{"ant_placed", `{"ant_type": "frost", "place": "water_0_2"}`},
	{"turn_advanced", `{"by": "player"}`},
	{"turn_advanced", `{"by": "clock"}`},
	{"ant_removed", `{"place": "water_0_2"}`},
	{"game_resigned", `{}`},
}

// FuzzStoredEvents replaces parts of a log. Whatever they hold, the result is a
// game that can be stored again, an unknown ruleset or ErrDamaged. Run it with
// -fuzzminimizetime 20x, or it spends its time shrinking the long first event.
func FuzzStoredEvents(f *testing.F) {
	for _, event := range StoredLog {
		f.Add([]byte(StoredLog[0].Data), event.Type, []byte(event.Data))
	}
	snapshots := cache.OfBytes[logCursor](1, snapshot.bytes, 0)
	f.Fuzz(func(t *testing.T, created []byte, eventType string, data []byte) {
		events := []storedEvent{
			{Version: 1, Type: "game_created", Data: created},
			{Version: 2, Type: eventType, Data: data},
			{Version: 3, Type: "turn_advanced", Data: []byte(`{}`)},
		}
		// The fuzzer could never guess a checksum, so it is given the right one.
		game := new(Game)
		for i, event := range events {
			if err := game.applyStored(event); domain.CodeOf(err) == domain.CodeUnknownRuleset {
				return
			} else if err != nil {
				_, err := replayStored(t.Context(), uuid.Nil, nil, events, true)
				require.ErrorIs(t, err, ErrDamaged)
				require.Empty(t, domain.CodeOf(err), "damage must not pass for a refusal")
				require.False(t, pg.IsUnavailable(err))
				events = events[:i]
				break
			}
		}
		if len(events) == 0 {
			return
		}
		game.updateChecksum()
		events[len(events)-1].Checksum = &game.checksum
		for i, r := range game.recordsAfter(0) {
			events[i].Data = encodeRecord(game, r)
			require.True(t, json.Valid(events[i].Data))
		}
		again, err := replayStored(t.Context(), uuid.Nil, nil, events, true)
		require.NoError(t, err)
		require.Equal(t, game.Summary, again.Summary)
		page, err := History{again, snapshots}.EventsAfter(t.Context(), 0, len(events))
		require.NoError(t, err)
		require.Len(t, page.Events, len(events))
	})
}
