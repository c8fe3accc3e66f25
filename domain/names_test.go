package domain_test

import (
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
