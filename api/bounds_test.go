package api_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// roomy has every field, each placed so that any other can go to its own bounds.
const roomy = `{"ruleset": "modern-1", "food": 9, "tunnels": ["........"], "waves": [{"turn": 499, "count": 1}], "max_turns": 500, "custom_ants": [{"id": "frost", "food_cost": 0, "armor": 1,
	"eat": {"digest_turns": 1}, "throw": {"min_range": 0, "max_range": 1000, "effect": "slow", "effect_turns": 1}}]}`

const roomyMoves = `[{"ant_type": "thrower", "place": "0_0"}]`

// roomyBodies stand in for the examples that leave a nested part out.
var roomyBodies = map[string]string{
	"createGame":      `{"definition": ` + roomy + `}`,
	"publishScenario": `{"id": "roomy", "definition": ` + roomy + `}`,
	"simulate":        `{"moves": ` + roomyMoves + `, "definition": ` + roomy + `}`,
	"takeSteps":       `{"items": [{"seed": "1", "moves": ` + roomyMoves + `}], "definition": ` + roomy + `}`,
	"importReplay":    `{"format": 1, "ruleset": "modern-1", "seed": "1", "turns": 500, "moves": ` + roomyMoves + `, "definition": ` + roomy + `}`,
}

// afterValidation are the refusals that a request can get only once its form is accepted.
var afterValidation = []string{"not_found", "game_over", "wrong_turn", "no_ant", "not_enough_food", "place_occupied", "name_taken"}

// An edge is a value at one of a schema's bounds, and the next one beyond it.
type edge struct{ inside, outside any }

func edgesOf(schema *openapi3.Schema, current any) (edges []edge) {
	if schema.Min != nil {
		edges = append(edges, edge{*schema.Min, *schema.Min - 1})
	}
	if schema.Max != nil {
		edges = append(edges, edge{*schema.Max, *schema.Max + 1})
	}
	sized := func(low uint64, high *uint64, build func(size int) any) {
		if low > 0 {
			edges = append(edges, edge{build(int(low)), build(int(low) - 1)})
		}
		if high != nil {
			edges = append(edges, edge{build(int(*high)), build(int(*high) + 1)})
		}
	}
	sized(schema.MinLength, schema.MaxLength, func(size int) any { return strings.Repeat("a", size) })
	sized(schema.MinItems, schema.MaxItems, func(size int) any { return copiesOf(current.([]any)[0], size) })
	return edges
}

// copiesOf repeats an item, giving each copy an id of its own if it has one.
func copiesOf(item any, count int) []any {
	copies := slices.Repeat([]any{item}, count)
	if object, ok := item.(map[string]any); ok && object["id"] != nil {
		for i := range copies {
			own := maps.Clone(object)
			own["id"] = fmt.Sprint(object["id"], i)
			copies[i] = own
		}
	}
	return copies
}

// makeRoom changes the other fields that a field cannot reach its bounds beside.
var makeRoom = map[string]*strings.Replacer{
	"definition.max_turns":     strings.NewReplacer(`"turn":499`, `"turn":0`, `"turns":500`, `"turns":0`),
	"definition.waves[0].turn": strings.NewReplacer(`"turns":500`, `"turns":0`),
}

// eachEdge puts every bounded field of an object at each of its edges in turn.
func eachEdge(schema *openapi3.Schema, object map[string]any, prefix string, check func(field string, allowed bool)) {
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		property, original := schema.Properties[name], object[name]
		for _, e := range edgesOf(property.Value, original) {
			object[name] = e.inside
			check(prefix+name, true)
			object[name] = e.outside
			check(prefix+name, false)
		}
		if object[name] = original; original == nil {
			delete(object, name)
		}
		switch value := original.(type) {
		case map[string]any:
			eachEdge(property.Value, value, prefix+name+".", check)
		case []any:
			if first, ok := value[0].(map[string]any); ok {
				eachEdge(property.Value.Items.Value, first, prefix+name+"[0].", check)
			}
		}
	}
}

func TestTheSpecsBoundsAreTheOnesEnforced(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("bounds")
	w.contests()
	w.exec(`update contest_entrants set extra_attempts = 20 where contest_id like 'entered-%'`)
	checked, room := 0, maps.Clone(makeRoom)
	room["items[0].version"] = strings.NewReplacer(`"seed":"1"`, `"game":"`+w.get(w.newGameOn(roomy)).game().ID+`"`)
	for number, o := range operations() {
		path := w.pathFor(o)
		check := func(r reply, field string, allowed bool) {
			checked++
			if !allowed {
				assert.Contains(t, r.faults(), field, "%s: %s", field, r)
			} else if r.status >= http.StatusBadRequest {
				assert.Contains(t, afterValidation, r.problem().Code, "%s %s: %.300s", o.OperationID, field, r)
			}
		}
		for _, parameter := range o.Parameters {
			name := parameter.Value.Name
			send := func(value any) reply {
				if parameter.Value.In == "header" {
					own := strings.ReplaceAll(fmt.Sprint(value), "a", string(rune('!'+number))) // a key is for one request
					return w.with(name, own).try(o, path, o.example())
				}
				if name == "sort" && value == "score" {
					value = "score&player=" + w.name
				}
				return w.try(o, fmt.Sprint(path, "?", name, "=", value), o.example())
			}
			for _, e := range edgesOf(parameter.Value.Schema.Value, nil) {
				check(send(e.inside), name, true)
				check(send(e.outside), name, false)
			}
			for _, option := range parameter.Value.Schema.Value.Enum {
				check(send(option), name, true)
				check(send(fmt.Sprint(option, "x")), name, false)
			}
		}
		if o.body() == nil {
			continue
		}
		text, found := roomyBodies[o.OperationID]
		if !found {
			text = o.example()
		}
		var body map[string]any
		require.NoError(t, json.Unmarshal([]byte(text), &body))
		eachEdge(o.body().Schema.Value, body, "", func(field string, allowed bool) {
			check(w.try(o, path, cmp.Or(room[field], strings.NewReplacer()).Replace(encode(body))), field, allowed)
		})
	}
	assert.Greater(t, checked, 400)
}
