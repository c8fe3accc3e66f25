package domain_test

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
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
// the newest. A modern board may also have "laser:0.75^4*", which has fired 4 shots
// and is doubled, and "wasp#1:3?", which has been scared. Chance comes from the
// seed 42.
type rule struct {
	name string

	modern   bool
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

var modernCustomAnts = []domain.AntType{
	{ID: "stunner", Armor: 1, Throw: &domain.Throw{MaxRange: 31, Effect: domain.Stun, EffectTurns: 2}},
	{ID: "spook", Armor: 1, Throw: &domain.Throw{MaxRange: 31, Damage: 1, Effect: domain.Scare, EffectTurns: 3}},
	{ID: "mirror", Armor: 5, Reflect: true},
	{ID: "mine", Armor: 1, Blast: 2},
	{ID: "nova", Armor: 1000, Reflect: true, Blast: 1000},
	{ID: "martyr", Armor: 2, Reflect: true, Blast: 3, Vital: true},
	{ID: "muse", Armor: 1, Inspire: true},
	{ID: "throne", Armor: 1, Container: true, Inspire: true},
	{ID: "turret", Armor: 3, Container: true, Beam: 2},
	{ID: "cannon", Armor: 1, Beam: 1000},
	{ID: "jack", Armor: 9, Harvest: 2, Throw: &domain.Throw{Damage: 1}, Beam: 3, Strike: 1, Eat: &domain.Eat{DigestTurns: 2}, Inspire: true},
}

func checkModernRules(t *testing.T, rules []rule) {
	t.Helper()
	for i := range rules {
		rules[i].modern = true
	}
	checkRules(t, rules)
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
	board := readBoard(t, r.before)
	d := domain.Definition{Tunnels: r.tunnels, Waves: append(wavesOf(board), r.hive...), MaxTurns: cmp.Or(r.maxTurns, 200), CustomAnts: customAnts}
	if r.modern {
		d.Ruleset, d.CustomAnts = domain.ModernRuleset, modernCustomAnts
	}
	game, err := domain.Resume(newScenario(t, d), domain.Position{Turn: r.turn, Food: r.food, Places: board}, "42")
	require.NoError(t, err)
	return game
}

// wavesOf returns waves at turn 0 that give a board's bees their ids and types.
func wavesOf(board []domain.Square) (waves []domain.Wave) {
	for _, square := range board {
		for _, bee := range square.Bees {
			for len(waves) < bee.ID {
				waves = append(waves, domain.Wave{Count: 1, Armor: 9})
			}
			waves[bee.ID-1].BeeType = bee.Type
		}
	}
	return waves
}

var (
	antNotation    = regexp.MustCompile(`^([a-z]+):([\d.]+)(?:~(\d+))?(?:\^(\d+))?(\*)?$`)
	beeNotation    = regexp.MustCompile(`^([a-z]*)#(\d+):([\d.]+)((?:\+[a-z]+\d+)*)(\?)?$`)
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
				ant := domain.Ant{ID: ants, Type: m[1], Digesting: number(m[3]), Shots: number(m[4]), Doubled: m[5] != ""}
				ant.Armor, ant.ArmorExact = readArmor(m[2])
				square.Ants = append(square.Ants, ant)
				continue
			}
			m := beeNotation.FindStringSubmatch(word)
			require.NotNil(t, m, "%q is neither an ant nor a bee", word)
			bee := domain.Bee{Type: m[1], ID: number(m[2]), WasScared: m[5] != ""}
			bee.Armor, bee.ArmorExact = readArmor(m[3])
			for _, e := range effectNotation.FindAllStringSubmatch(m[4], -1) {
				bee.Effects = append(bee.Effects, domain.Effect{Type: domain.EffectType(e[1]), TurnsLeft: number(e[2])})
			}
			square.Bees = append(square.Bees, bee)
		}
		squares = append(squares, square)
	}
	return squares
}

func readArmor(text string) (roundedUp int, exact domain.Sixteenths) {
	points, _ := strconv.ParseFloat(text, 64)
	if points != math.Ceil(points) {
		exact = domain.Sixteenths(points * 16)
	}
	return int(math.Ceil(points)), exact
}

// sixteenths returns the exact value of an armor or an amount.
func sixteenths(roundedUp int, exact domain.Sixteenths) domain.Sixteenths {
	return cmp.Or(exact, domain.Sixteenths(roundedUp*16))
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
		fmt.Fprintf(&text, " %s:%s", ant.Type, sixteenths(ant.Armor, ant.ArmorExact))
		if ant.Digesting > 0 {
			fmt.Fprintf(&text, "~%d", ant.Digesting)
		}
		if ant.Shots > 0 {
			fmt.Fprintf(&text, "^%d", ant.Shots)
		}
		if ant.Doubled {
			text.WriteByte('*')
		}
	}
	for _, bee := range bees {
		fmt.Fprintf(&text, " %s#%d:%s", strings.TrimPrefix(bee.Type, "bee"), bee.ID, sixteenths(bee.Armor, bee.ArmorExact))
		for _, effect := range bee.Effects {
			fmt.Fprintf(&text, "+%s%d", effect.Type, effect.TurnsLeft)
		}
		if bee.WasScared {
			text.WriteByte('?')
		}
	}
	return text.String()
}
