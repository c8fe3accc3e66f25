package domain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func resolve(scenario *domain.Scenario, ant, place string) (domain.Event, error) {
	return scenario.Resolve(domain.Event{Type: domain.AntPlaced, AntType: ant, Place: place})
}

func TestNamesMatch(t *testing.T) {
	t.Parallel()
	water := builtin(t, " Full-WATER\n")
	for name, id := range map[string]string{
		" Thrower\t": "thrower", "ScubaAnt": "scuba", "Long Thrower": "long",
		"HarvesterAnt": "harvester", "ThrowerAnt": "thrower", "ShortThrower": "short", "LongThrower": "long",
		"ScubaThrower": "scuba", "SlowThrower": "slow", "StunThrower": "stun", "FireAnt": "fire",
		"WallAnt": "wall", "NinjaAnt": "ninja", "HungryAnt": "hungry", "BushAnt": "bush",
	} {
		event, err := resolve(water, name, "0_0")
		require.NoError(t, err)
		assert.Equal(t, id, event.AntType)
	}
	for name, place := range map[string]string{"1_3": "tunnel_1_3", "0_2": "water_0_2", "TUNNEL_2_7": "tunnel_2_7"} {
		event, err := resolve(water, "wall", " "+name+" ")
		require.NoError(t, err)
		assert.Equal(t, place, event.Place)
	}
}

func TestOnlyAPlacesOwnNamesFindIt(t *testing.T) {
	t.Parallel()
	d := smallDefinition()
	d.Tunnels = slices.Repeat([]string{strings.Repeat(".~", domain.MaxTunnelLength/2)}, domain.MaxTunnels)
	scenario := newScenario(t, d)
	for _, place := range scenario.Places() {
		for _, name := range []string{place.Name, fmt.Sprintf("%d_%d", place.Tunnel, place.Step)} {
			event, err := resolve(scenario, "wall", name)
			require.NoError(t, err)
			assert.Equal(t, place.Name, event.Place)
		}
	}
	for _, name := range []string{
		"_", "0_", "_0", "0_00", "00_0", "10_0", "8_0", "0_32", "0_-1", "0_:", "/_0", "é_0", "_0_0", "l_0_0", "water_0_0", "0_" + strings.Repeat("9", 30),
	} {
		_, err := resolve(scenario, "wall", name)
		assert.Equal(t, domain.CodeUnknownPlace, domain.CodeOf(err), name)
	}
}

func TestSuggestions(t *testing.T) {
	t.Parallel()
	water := builtin(t, "water")
	for name, want := range map[string]string{
		"throwr": "thrower", "HARVESTOR": "harvester", "wlal": "wall", "throwers": "thrower", "fyre": "fire",
		"": "", "dragon": "", "bee": "", strings.Repeat("thrower", 100): "",
	} {
		_, err := resolve(water, name, "0_0")
		assert.Equal(t, domain.CodeUnknownAntType, domain.CodeOf(err), name)
		assert.Equal(t, want, refusalOf(t, err).Suggestion, name)
	}
	for name, want := range map[string]string{
		"tunnel_0_2": "water_0_2", "water_1_1": "tunnel_1_1", "0,3": "tunnel_0_3", "tunel-2-7": "tunnel_2_7",
		"tunnel_0_8": "", "3_0": "", "queen": "", "": "",
	} {
		_, err := resolve(water, "wall", " "+name+" ")
		assert.Equal(t, domain.CodeUnknownPlace, domain.CodeOf(err), name)
		assert.Equal(t, want, refusalOf(t, err).Suggestion, name)
	}
	_, err := domain.FindBuiltin("full_water")
	assert.Equal(t, domain.CodeUnknownScenario, domain.CodeOf(err))
	assert.Equal(t, "full-water", refusalOf(t, err).Suggestion)
}

func TestUnknownNamesSayWhatWouldWork(t *testing.T) {
	t.Parallel()
	d := smallDefinition()
	d.AllowedAnts = []string{"WallAnt", "frost", "wall"}
	scenario := newScenario(t, d)

	_, err := resolve(scenario, "thrower", "0_0")
	require.EqualError(t, err, `there is no ant type "thrower" here; the ant types are wall, frost`)
	_, err = resolve(scenario, "wall", "tunnel_0_1")
	require.EqualError(t, err, `there is no place "tunnel_0_1" here (did you mean "water_0_1"?); the places are 0_0 to 0_2`)

	d.AllowedAnts = []string{}
	_, err = resolve(newScenario(t, d), "wall", "0_0")
	require.EqualError(t, err, `there is no ant type "wall" here; this scenario allows no ants`)
}

func TestACustomIDOutranksAClassName(t *testing.T) {
	t.Parallel()
	d := smallDefinition()
	d.CustomAnts[0].ID = "FireAnt"
	event, err := resolve(newScenario(t, d), "FireAnt", "0_0")
	require.NoError(t, err)
	assert.Equal(t, "fireant", event.AntType)
}

// meaning returns the id that a name resolves to, or "".
func meaning(scenario *domain.Scenario, name string) string {
	event, _ := resolve(scenario, name, "0_0")
	return event.AntType
}

func TestNamesAsStudentsTypeThem(t *testing.T) {
	t.Parallel()
	for name, id := range map[string]string{
		"Bodyguard": "protector", "BodyguardAnt": "protector", "Bodyguard Ant": "protector", "Protector": "protector", "ProtectorAnt": "protector",
		"TankAnt": "tank", "QueenAnt": "queen", "ScaryThrower": "scary", "SlowThrower": "slow", "LaserAnt": "laser", "Fire Ant": "fire",
	} {
		assert.Equal(t, id, meaning(builtin(t, "modern.test"), name), name)
	}
	for _, name := range []string{"Bodyguard", "BodyguardAnt"} {
		assert.Equal(t, "bush", meaning(builtin(t, "default"), name))
	}
}

func TestNamesOfCustomAnts(t *testing.T) {
	t.Parallel()
	for title, c := range map[string]struct {
		custom  [][2]string // id and name
		allowed []string
		want    map[string]string
	}{
		"its name and its id with Ant": {custom: [][2]string{{"frost", "Jack Frost"}},
			want: map[string]string{"jack frost": "frost", "JackFrost": "frost", "FrostAnt": "frost", "Frost Ant": "frost"}},
		"a name that meant something keeps its meaning": {custom: [][2]string{{"blaze", "Fire Ant"}, {"moat", "Blaze"}, {"dike", "wall"}},
			want: map[string]string{"Fire Ant": "fire", "FireAnt": "fire", "blaze": "blaze", "wall": "wall"}},
		"unless that ant is not allowed": {custom: [][2]string{{"blaze", "Fire Ant"}}, allowed: []string{"blaze"},
			want: map[string]string{"Fire Ant": "blaze", "Bodyguard": ""}},
		"a shared name is unknown": {custom: [][2]string{{"a", "Twin"}, {"b", "twin"}, {"c", "Twin"}, {"d", "AAnt"}},
			want: map[string]string{"Twin": "", "AAnt": "", "BAnt": "b"}},
		"a custom id outranks a nickname": {custom: [][2]string{{"bodyguard", ""}},
			want: map[string]string{"Bodyguard": "bodyguard", "BodyguardAnt": "bodyguard"}},
		"so does a custom name": {custom: [][2]string{{"guard", "Bodyguard"}},
			want: map[string]string{"Bodyguard": "guard"}},
		"even a shared one": {custom: [][2]string{{"a", "Bodyguard"}, {"b", "Bodyguard"}},
			want: map[string]string{"Bodyguard": ""}},
		"allowed_ants takes them too": {custom: [][2]string{{"frost", "Jack Frost"}}, allowed: []string{"Jack Frost", "Bodyguard"},
			want: map[string]string{"frost": "frost", "bush": "bush", "wall": ""}},
	} {
		d := smallDefinition()
		d.CustomAnts, d.AllowedAnts = nil, c.allowed
		for _, ant := range c.custom {
			d.CustomAnts = append(d.CustomAnts, domain.AntType{ID: ant[0], Name: ant[1], Armor: 1})
		}
		for name, id := range c.want {
			assert.Equal(t, id, meaning(newScenario(t, d), name), "%s: %s", title, name)
		}
	}
}

func TestANameFromElsewhereSaysWhereToLook(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"default", "Queen", "that ant is in the ruleset modern-1, and this scenario is classic-1"},
		{"default", "LaserAnt", "that ant is in the ruleset modern-1"},
		{"modern.test", "StunThrower", "that ant is in the ruleset classic-1, and this scenario is modern-1"},
		{"default", "Remover", "make a remove move"},
		{"modern.test", "AntRemover", "make a remove move"},
	} {
		_, err := resolve(builtin(t, c[0]), c[1], "0_0")
		assert.Equal(t, domain.CodeUnknownAntType, domain.CodeOf(err))
		assert.ErrorContains(t, err, c[2])
	}
}

func TestAnEmptyNameDoesNotMatchANamelessAnt(t *testing.T) {
	t.Parallel()
	d := smallDefinition()
	d.StandardAnts = []domain.AntType{{ID: "wall", Armor: 4}}
	_, err := resolve(newScenario(t, d), "", "0_0")
	assert.Equal(t, domain.CodeUnknownAntType, domain.CodeOf(err))
}

func TestQuoteEscapesAndShortens(t *testing.T) {
	t.Parallel()
	assert.Equal(t, `"a\x1b[2J\n\u202e\xff"`, domain.Quote("a\x1b[2J\n\u202e\xff"))
	assert.Equal(t, `"`+strings.Repeat("é", 40)+`…"`, domain.Quote(strings.Repeat("é", 41)))
}
