package bot

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// skirmish starts a modern game of one tunnel, with only the given ants.
func skirmish(t *testing.T, layout string, food int, waves []domain.Wave, ants ...domain.AntType) *domain.Game {
	t.Helper()
	d := domain.Definition{Ruleset: domain.ModernRuleset, Tunnels: []string{layout}, Food: food, MaxTurns: 50, Waves: waves, CustomAnts: ants}
	for _, ant := range ants {
		d.AllowedAnts = append(d.AllowedAnts, ant.ID)
	}
	return domain.NewGame(mustBuild(t, d), "skirmish")
}

// followOnce returns the moves that a plan makes in a game's present turn.
func followOnce(t *testing.T, p plan, game *domain.Game) (moves []string) {
	t.Helper()
	events, err := (&Bot{terrain: newTerrain(game.Scenario()), plans: []plan{p}}).Moves(game.Position())
	require.NoError(t, err)
	for _, event := range events {
		_, place, _ := strings.Cut(event.Place, "_")
		if event.Type == domain.AntRemoved {
			event.AntType = "remove"
		}
		moves = append(moves, event.AntType+" "+place)
	}
	return moves
}

func TestAnAmbushWeighsTheTraits(t *testing.T) {
	t.Parallel()
	var (
		maw    = domain.AntType{ID: "maw", FoodCost: 4, Armor: 1, Eat: &domain.Eat{}}
		bomb   = domain.AntType{ID: "bomb", FoodCost: 4, Armor: 1, Blast: 3}
		mirror = domain.AntType{ID: "mirror", FoodCost: 4, Armor: 5, Reflect: true}
		keg    = domain.AntType{ID: "keg", FoodCost: 4, Armor: 2, Blast: 5}
		ray    = domain.AntType{ID: "ray", FoodCost: 4, Armor: 1, Beam: 5}
		idol   = domain.AntType{ID: "idol", FoodCost: 4, Armor: 1, Blast: 9, Vital: true}
		pea    = domain.AntType{ID: "pea", FoodCost: 2, Armor: 1, Blast: 5}
	)
	for _, c := range []struct {
		name, layout, beeType string
		rival                 domain.AntType
		want                  string
	}{
		{"a meal is a whole bee", ".", "bee", maw, "maw 0_0"},
		{"reflection counts for all of an ant's armor", ".", "bee", mirror, "mirror 0_0"},
		{"and so it does in water", "~", "bee", mirror, "mirror 0_0"},
		{"a bee does not set off a tough blaster", ".", "bee", keg, "bomb 0_0"},
		{"a wasp does", ".", "wasp", keg, "keg 0_0"},
		{"a beam hits its own place", ".", "bee", ray, "ray 0_0"},
		{"a vital ant is never thrown away", "~", "bee", idol, "bomb 0_0"},
	} {
		game := skirmish(t, c.layout, 4, []domain.Wave{{Count: 1, Armor: 50, BeeType: c.beeType}}, bomb, c.rival)
		assert.Equal(t, []string{c.want}, followOnce(t, plan{urgentYield: 0.1}, game), c.name)
	}

	game := skirmish(t, ".", 4, []domain.Wave{{Count: 1, Armor: 50, BeeType: "boss"}}, maw, pea)
	assert.Equal(t, []string{"pea 0_0"}, followOnce(t, plan{urgentYield: 0.1}, game), "a meal is only a bite of a boss")
}

func TestAVitalAntIsRemovedOnlyIfStingsCouldKillIt(t *testing.T) {
	t.Parallel()
	ants := []domain.AntType{
		{ID: "idol", Armor: 2, Vital: true},
		{ID: "ghost", Armor: 1, Vital: true, Hidden: true},
		{ID: "shell", Armor: 1, Container: true},
	}
	for _, c := range []struct {
		placed, beeType string
		bees, removals  int
	}{
		{"idol", "bee", 1, 0},
		{"idol", "wasp", 1, 1},
		{"ghost", "wasp", 9, 0},
		{"idol shell", "wasp", 1, 0},
		{"idol shell", "wasp", 2, 2},
		{"ghost shell", "wasp", 2, 0},
	} {
		game := skirmish(t, ".", 0, []domain.Wave{{Count: c.bees, Armor: 9, BeeType: c.beeType}}, ants...)
		for id := range strings.FieldsSeq(c.placed) {
			require.NoError(t, game.Place(id, "0_0"))
		}
		assert.Len(t, followOnce(t, plan{urgentYield: 1}, game), c.removals, "%+v", c)
	}
}

func TestAWornBeamIsReplaced(t *testing.T) {
	t.Parallel()
	game := skirmish(t, "....", 0, []domain.Wave{{Count: 6, Armor: 50}}, domain.AntType{ID: "ray", Armor: 1, Beam: 1})
	keepOne := plan{orders: []order{{count: 1, skip: 1, until: 50}}, urgentYield: 1e9, leisureYield: 1e9}
	require.NoError(t, game.Place("ray", "0_1"))
	require.NoError(t, game.Advance())
	assert.Empty(t, followOnce(t, keepOne, game), "after 6 of its 16 shots")
	require.NoError(t, game.Advance())
	assert.Equal(t, []string{"remove 0_1", "ray 0_1"}, followOnce(t, keepOne, game), "after 12")
}

func TestReinforcementsMatchTheBeesAndCanReachThem(t *testing.T) {
	t.Parallel()
	mortar := domain.AntType{ID: "mortar", Armor: 1, Throw: &domain.Throw{MinRange: 2, MaxRange: 9, Damage: 1}}
	game := skirmish(t, "...~...", 0, []domain.Wave{{Count: 2, Armor: 5}}, mortar)
	require.NoError(t, game.Place("mortar", "0_0"))
	oneForEachThree := plan{orders: []order{{count: 9, nearHive: true, perArmor: 3}}, urgentYield: 1e9, leisureYield: 1e9}
	assert.Equal(t, []string{"mortar 0_4", "mortar 0_2"}, followOnce(t, oneForEachThree, game))
}

func TestWinsWhereOnlyDoublingDoes(t *testing.T) {
	t.Parallel()
	// Four slings do 40 damage. Three and a banner do over 50, but she must leave in time.
	game := skirmish(t, "....~~~~~~", 4, []domain.Wave{{Count: 1, Armor: 50, BeeType: "boss"}},
		domain.AntType{ID: "sling", FoodCost: 1, Armor: 1, Throw: &domain.Throw{MaxRange: 9, Damage: 1}},
		domain.AntType{ID: "banner", FoodCost: 1, Armor: 1, Inspire: true, Vital: true})
	require.NoError(t, New(game.Scenario()).Play(game))
	assert.Equal(t, domain.Won, game.Status())
}
