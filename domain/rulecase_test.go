package domain_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// A rule is one named record of a board before, some moves and the board after.
//
// A board lists the occupied places, as in "0_1 bush:2 hungry:1~3 | 0_4 #1:3+slow2".
// An ant is type:armor, with ~digesting. A bee is #id:armor, with +effects from
// the newest. Chance comes from the seed 42.
type rule struct {
	name string

	tunnels  []string      // one of 12 dry places if left out
	hive     []domain.Wave // one bee at turn 150 if nil, so that the game goes on
	maxTurns int
	turn     int
	food     int
	before   string

	moves   string      // see script
	refused domain.Code // the refusal of the last move

	after     string
	foodAfter int
	end       domain.EndReason
}

var emptyHive = []domain.Wave{}

// customAnts have the combinations of traits that no standard ant has.
var customAnts = []domain.AntType{
	{ID: "raft", Armor: 2, Container: true, Watersafe: true},
	{ID: "cloak", Armor: 1, Container: true, Hidden: true},
	{ID: "tank", Armor: 2, Container: true, Strike: 1},
	{ID: "mine", Armor: 1, Container: true, Blast: 2},
	{ID: "frost", Armor: 1, Throw: &domain.Throw{MaxRange: 4, Damage: 1, Effect: domain.Slow, EffectTurns: 2}},
	{ID: "sniper", Armor: 1, Throw: &domain.Throw{MinRange: 31, MaxRange: 1000, Damage: 2}},
	{ID: "glutton", Armor: 1, Eat: &domain.Eat{}},
	{ID: "jack", Armor: 9, Harvest: 2, Throw: &domain.Throw{Damage: 1}, Strike: 1, Eat: &domain.Eat{DigestTurns: 1}},
}

func checkRules(t *testing.T, rules []rule) {
	t.Helper()
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			t.Parallel()
			game, events := r.setUp(t), script(r.moves)
			if last := len(events) - 1; r.refused == "" {
				play(t, game, events)
			} else {
				checksum := play(t, game, events[:last]).Checksum()
				assert.Equal(t, r.refused, domain.CodeOf(game.Apply(events[last])))
				assert.Equal(t, checksum, game.Checksum(), "a refusal changes nothing")
			}
			assert.Equal(t, r.after, drawBoard(game.Position()))
			assert.Equal(t, r.foodAfter, game.Food(), "food")
			assert.Equal(t, r.end, game.EndReason())
		})
	}
}

func (r rule) setUp(t *testing.T) *domain.Game {
	t.Helper()
	if r.tunnels == nil {
		r.tunnels = []string{"............"}
	}
	if r.hive == nil {
		r.hive = []domain.Wave{{Turn: 150, Count: 1, Armor: 3}}
	}
	waves := slices.Clone(r.hive)
	if bees := strings.Count(r.before, "#"); bees > 0 {
		waves = append(waves, domain.Wave{Count: bees, Armor: 9})
	}
	scenario := newScenario(t, domain.Definition{
		Tunnels: r.tunnels, Waves: waves, MaxTurns: cmp.Or(r.maxTurns, 200), CustomAnts: customAnts,
	})
	game, err := domain.Resume(scenario, domain.Position{Turn: r.turn, Food: r.food, Places: readBoard(t, r.before)}, "42")
	require.NoError(t, err)
	return game
}

var (
	antNotation    = regexp.MustCompile(`^([a-z]+):(\d+)(?:~(\d+))?$`)
	beeNotation    = regexp.MustCompile(`^#(\d+):(\d+)((?:\+[a-z]+\d+)*)$`)
	effectNotation = regexp.MustCompile(`([a-z]+)(\d+)`)
)

func readBoard(t *testing.T, board string) (squares []domain.Square) {
	t.Helper()
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	ants := 0
	for text := range strings.FieldsFuncSeq(board, func(r rune) bool { return r == '|' }) {
		words := strings.Fields(text)
		square := domain.Square{Place: domain.Place{Name: words[0]}}
		for _, word := range words[1:] {
			if m := antNotation.FindStringSubmatch(word); m != nil {
				ants++
				square.Ants = append(square.Ants, domain.Ant{ID: ants, Type: m[1], Armor: number(m[2]), Digesting: number(m[3])})
				continue
			}
			m := beeNotation.FindStringSubmatch(word)
			require.NotNil(t, m, "%q is neither an ant nor a bee", word)
			bee := domain.Bee{ID: number(m[1]), Armor: number(m[2])}
			for _, e := range effectNotation.FindAllStringSubmatch(m[3], -1) {
				bee.Effects = append(bee.Effects, domain.Effect{Type: domain.EffectType(e[1]), TurnsLeft: number(e[2])})
			}
			square.Bees = append(square.Bees, bee)
		}
		squares = append(squares, square)
	}
	return squares
}

func drawBoard(position domain.Position) string {
	var places []string
	for _, square := range position.Places {
		if insects := drawInsects(square.Ants, square.Bees); insects != "" {
			places = append(places, fmt.Sprintf("%d_%d%s", square.Tunnel, square.Step, insects))
		}
	}
	if len(position.Queen) > 0 {
		places = append(places, domain.Queen+drawInsects(nil, position.Queen))
	}
	return strings.Join(places, " | ")
}

func drawInsects(ants []domain.Ant, bees []domain.Bee) string {
	var text strings.Builder
	for _, ant := range ants {
		fmt.Fprintf(&text, " %s:%d", ant.Type, ant.Armor)
		if ant.Digesting > 0 {
			fmt.Fprintf(&text, "~%d", ant.Digesting)
		}
	}
	for _, bee := range bees {
		fmt.Fprintf(&text, " #%d:%d", bee.ID, bee.Armor)
		for _, effect := range bee.Effects {
			fmt.Fprintf(&text, "+%s%d", effect.Type, effect.TurnsLeft)
		}
	}
	return text.String()
}
