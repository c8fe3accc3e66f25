package api_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
)

// picture requires well-formed SVG that needs nothing else and can do nothing. It returns its texts, the title first.
func (r reply) picture() (texts []string) {
	r.tb.Helper()
	r.is(http.StatusOK)
	assert.Equal(r.tb, "image/svg+xml", r.header.Get("Content-Type"))
	assert.Equal(r.tb, "default-src 'none'; sandbox", r.header.Get("Content-Security-Policy"))
	assert.Equal(r.tb, "cross-origin", r.header.Get("Cross-Origin-Resource-Policy"))

	var ids, references []string
	for decoder := xml.NewDecoder(strings.NewReader(r.body)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(r.tb, err)
		if text, _ := token.(xml.CharData); len(bytes.TrimSpace(text)) > 0 {
			texts = append(texts, string(text))
		}
		element, _ := token.(xml.StartElement)
		require.NotContains(r.tb, []string{"script", "style", "image", "a", "foreignObject"}, element.Name.Local)
		for _, attribute := range element.Attr {
			switch target, isURL := strings.CutPrefix(attribute.Value, "url("); {
			case attribute.Name.Local == "id":
				require.NotContains(r.tb, ids, "#"+attribute.Value)
				ids = append(ids, "#"+attribute.Value)
			case attribute.Name.Local == "href" || isURL:
				references = append(references, strings.TrimSuffix(target, ")"))
			}
		}
	}
	require.NotEmpty(r.tb, references)
	assert.Subset(r.tb, ids, references)
	return texts
}

func TestAGamesPictureShowsAnyPosition(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(rays)
	ada.post(game+"/turns", `{"moves": [{"ant_type": "ray", "place": "0_0"}], "count": 2}`).is(http.StatusOK)

	now := ada.get(game + "?format=SVG")
	assert.Subset(t, now.picture(), []string{"Custom game. Played by ada", "Turn 2 of 200", "Food 8 · Score 0", "×2", "1.75–1.81"})
	assert.Contains(t, now.body, `href="#bee-wasp"`)
	assert.Contains(t, now.body, `href="#part-ray-gun"`)
	first := ada.get(game + "?format=svg&turn=0")
	assert.Subset(t, first.picture(), []string{"Turn 0 of 200", "Food 9 · Score 0"})
	assert.NotContains(t, first.body, `href="#hero"`)
	assert.Equal(t, first.body, ada.get(game+"?format=svg&version=1").body)
	ada.get(game + "?format=svg&turn=3").refused("not_found")

	assert.Contains(t, ada.get(pathOf(ada.win())+"?format=svg").picture(), "Won at turn 8: bees vanquished")
	assert.Contains(t, ada.get(pathOf(ada.lose())+"?format=svg").picture(), "Lost at turn 0: resigned")
	ada.post(game+"/turns?format=svg", "").invalid("format")
	for _, path := range []string{game, "/v1/scenarios/default"} {
		assert.Equal(t, "application/json", ada.with("Accept", "image/svg+xml, */*, application/json;q=0.2, text/*;q=0.1").get(path).header.Get("Content-Type"))
	}
}

func TestEveryBuiltinScenarioHasAPicture(t *testing.T) {
	t.Parallel()
	visitor := start(t)
	for _, builtin := range domain.Builtins() {
		names := wire.Map(builtin.Scenario.AntTypes(), func(ant domain.AntType) string { return ant.Name })
		assert.Subset(t, visitor.get("/v1/scenarios/"+builtin.ID+"?format=svg").picture(), append(names, builtin.Title), "nothing is cut short")
	}
}

func TestAPictureKeepsTextAsTextAndFollowsModeration(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	visitor := ada.as("")
	const title, name = `</title><script>&%s"`, `<a>]]>`
	ada.post("/v1/scenarios", encode(map[string]any{"id": "rude", "title": title + "\uffff", "definition": json.RawMessage(
		strings.Replace(rays, `"beam"`, `"name": "`+name+`", "beam"`, 1))})).is(http.StatusCreated)
	assert.Subset(t, visitor.get("/v1/scenarios/rude?format=svg").picture(), []string{title + "\ufffd", name, "modern-1 · by ada"})

	game := ada.newGame(`{"scenario": "rude"}`) + "?format=svg"
	before := visitor.get(game)
	assert.Contains(t, before.picture(), title+"\ufffd")
	assert.Equal(t, "no-cache", before.header.Get("Cache-Control"))
	holder := visitor.with("If-None-Match", before.header.Get("ETag"))
	holder.get(game).is(http.StatusNotModified)

	_, err := ada.server.Store.Scenarios.SetHidden(t.Context(), "rude", true)
	require.NoError(t, err)
	visitor.get("/v1/scenarios/rude?format=svg").refused("not_found")
	for _, path := range []string{game, game + "&version=1"} {
		hidden := holder.get(path)
		assert.Equal(t, "rude. Played by ada", hidden.picture()[0])
		assert.NotContains(t, hidden.body, "&lt;")
	}

	ada.delete("/v1/me").is(http.StatusNoContent)
	holder.get(game).refused("not_found")
}

func TestAContestGamesPictureIsAsPrivateAsTheGame(t *testing.T) {
	t.Parallel()
	visitor := start(t)
	contest := visitor.signUp("teacher").organize("exam", "")
	ada, rival := contest.newEntrant("ada"), contest.newEntrant("bob")
	game := ada.open("") + "?format=svg"
	own := ada.get(game)
	own.picture()
	assert.Equal(t, "private, no-store", own.header.Get("Cache-Control"))
	for _, stranger := range []client{visitor, rival.client} {
		stranger.with("If-None-Match", "*").get(game).refused("not_found")
	}
}

func TestTheLargestPictureIsBoundedAndHeavy(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	var moves []string
	for i := range 512 {
		moves = append(moves, fmt.Sprintf(`{"ant_type": "%c", "place": "%d_%d"}`, 'a'+i%2, i/64, i/2%32))
	}
	const traits = `"food_cost": 0, "armor": 1000, "watersafe": true, "inspire": true, "throw": {"damage": 0, "effect": "slow", "effect_turns": 9}`
	definition := `{"ruleset": "modern-1", "tunnels": ` + encode(slices.Repeat([]string{strings.Repeat("~", 32)}, 8)) + `,
		"waves": [{"turn": 0, "count": 1000, "armor": 1000}], "custom_ants": [{"id": "a", ` + traits + `}, {"id": "b", "container": true, ` + traits + `}]}`
	game := ada.newGameOn(definition)
	ada.post(game+"/turns", `{"moves": [`+strings.Join(moves, ",")+`]}`).is(http.StatusOK)
	largest := ada.get(game + "?format=svg")
	assert.Contains(t, largest.picture()[1], "Ants: 512. Bees in the tunnels: 1000.")
	assert.Less(t, len(largest.body), 1<<20)

	ada.publish("largest", definition).is(http.StatusCreated)
	freeQueue := ada.fillQueue()
	ada.get(pathOf(ada.win()) + "?format=svg").picture() // an ordinary one does not wait
	drawn := inBackground(func() reply { return ada.get("/v1/scenarios/largest?format=svg") })
	ada.awaitHeavyWaiting(1)
	freeQueue()
	(<-drawn).picture()
}

func TestImageURLsFollowThePublicAddress(t *testing.T) {
	t.Parallel()
	const file = "/assets/insects/ant-harvester.svg"
	behindProxy := startWith(t, setup{Config: api.Config{PublicURL: "https://ants.example.edu/play"}})
	assert.Equal(t, "https://ants.example.edu/play"+file, read[wire.AntTypeList](behindProxy.get("/v1/ant-types")).Items[0].ImageURL)
	assert.Equal(t, "max-age=86400", behindProxy.get("/play"+file).is(http.StatusOK).header.Get("Cache-Control"))
}
