package api_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheDrawnBoard(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{clock: clockAt(t, "2026-03-01T12:00:00Z")}).signUp("ada")
	draws := func(want string, r reply) {
		t.Helper()
		_, board, _ := strings.Cut(r.body, ": ") // after the game's id
		assert.Equal(t, want+boardKey, board)
	}

	draws(`ada on default
Turn 0 of 200   Food 4   Score 0   Your move

      +-----+-----+-----+-----+-----+-----+-----+-----+
QUEEN |     |     |     |     |     |     |     |     | HIVE
      |0_0  |0_1  |0_2  |0_3  |0_4  |0_5  |0_6  |0_7  |
      +-----+-----+-----+-----+-----+-----+-----+-----+

Hive: 2 to come
  turn 2: B3 x1  turn 3: B3 x1
`, ada.post("/v1/games?format=text", ""))

	busy := ada.newGame(`{"seed": 42, "turn_seconds": 30, "definition": {"tunnels": ["..~.", ".~."], "food": 40, "waves": [
		{"turn": 0, "count": 7}, {"turn": 1, "count": 2, "armor": 12}, {"turn": 9, "count": 20}]}}`)
	draws(`ada on a custom scenario
Turn 1 of 200   Food 15   Score 100   Next turn at 2026-03-01T12:00:30.000Z

      +------+-----+----------+------+
QUEEN |bush:2|     |scuba     |B12 x2| HIVE
      |(slow)|     |B3*       |      |
      |      |     |B3 x3     |      |
      |      |     |B2        |      |
      |0_0   |0_1  |0_2~~~~~~~|0_3   |
      +------+-----+----------+------+
QUEEN |wall:4|~~~~~|bush      | HIVE
      |      |~~~~~|(hungry z)|
      |      |~~~~~|B3        |
      |1_0   |1_1~~|1_2       |
      +------+-----+----------+

Hive: 20 to come
  turn 9: B3 x20
`, ada.post(busy+"/turns?format=text", `{"moves": [
		{"ant_type": "slow", "place": "0_0"}, {"ant_type": "scuba", "place": "0_2"}, {"ant_type": "wall", "place": "1_0"},
		{"ant_type": "hungry", "place": "1_2"}, {"ant_type": "bush", "place": "1_2"}, {"ant_type": "bush", "place": "0_0"}]}`))

	var waves []string
	for i := range 24 {
		waves = append(waves, fmt.Sprintf(`{"turn": %d, "count": 1, "armor": %d}`, i/6*(i/6)*i, i+1))
	}
	crowded := ada.newGameOn(`{"tunnels": ["."], "waves": [` + strings.Join(waves, ",") + `], "max_turns": 300}`)
	draws(`ada on a custom scenario
Turn 1 of 300   Food 4   Score 0   LOST: queen reached

      +-----+
QUEEN |     | HIVE
      |0_0  |
      +-----+

At the queen: B1 B2 B3 B4 +2
Hive: 18 to come
  turn 6: B7 x1  turn 7: B8 x1  turn 8: B9 x1  turn 9: B10 x1
  turn 10: B11 x1  turn 11: B12 x1  turn 48: B13 x1  turn 52: B14 x1
  turn 56: B15 x1  turn 60: B16 x1  turn 64: B17 x1  turn 68: B18 x1
  turn 162: B19 x1  turn 171: B20 x1  turn 180: B21 x1  turn 189: B22 x1
  and 2 more waves, to turn 207
`, ada.post(crowded+"/turns?format=text", ""))
}

const boardKey = `Key: wall:4 ant and armor, (ant) sheltered, B3 bee and armor, * slowed or
stunned, z digesting, ~ water. Name a place by its numbers, such as 0_0.
`
