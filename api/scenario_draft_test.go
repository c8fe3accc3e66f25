package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/storetest"
)

const (
	dryRun = "/v1/scenarios?dry_run=true"
	// rays has a custom ant with no name.
	rays = `{"ruleset": "modern-1", "tunnels": [".~.."], "waves": [{"turn": 1, "count": 2, "bee_type": "wasp"}], "food": 9,
		"allowed_ants": ["wall", "ray"], "custom_ants": [{"id": "ray", "food_cost": 1, "armor": 2, "beam": 2}]}`
)

func draftOf(id, definition string) string {
	return fmt.Sprintf(`{"id": %q, "definition": %s}`, id, definition)
}

func TestADryRunAnswersAsPublishingWouldAndStoresNothing(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	tried := read[wire.Scenario](ada.post(dryRun, draftOf("Rays", rays)).is(http.StatusCreated))
	ada.get("/v1/scenarios/rays").refused("not_found")
	ada.post("/v1/scenarios?dry_run=perhaps", draftOf("rays", rays)).invalid("dry_run")

	published := read[wire.Scenario](ada.post("/v1/scenarios?dry_run=false", draftOf("Rays", rays)).is(http.StatusCreated))
	tried.CreatedAt = published.CreatedAt
	assert.Equal(t, published, tried)

	ada.post(dryRun, draftOf("rays", rays)).is(http.StatusOK)
	ada.post(dryRun, draftOf("rays", gamble)).refused("name_taken")
	ada.post(dryRun, draftOf("full", gamble)).refused("name_taken")
	ada.post(dryRun, draftOf("no good", `{"tunnels": ["x"], "waves": [{"turn": 0, "count": 0}]}`)).
		invalid("id", "definition.tunnels[0]", "definition.waves[0].count")
}

func TestOnlyADryRunNeedsNoToken(t *testing.T) {
	t.Parallel()
	visitor := start(t)
	assert.Empty(t, read[wire.Scenario](visitor.post(dryRun, draftOf("rays", rays)).is(http.StatusCreated)).Author)
	visitor.as("ants_WRONG").post(dryRun, draftOf("rays", rays)).refused("unauthenticated")
	for _, query := range []string{"", "?dry_run=false", "?dry_run=perhaps", "?dry_run="} {
		visitor.post("/v1/scenarios"+query, draftOf("rays", rays)).refused("unauthenticated")
	}
	visitor.post(dryRun+"&DRY_RUN=false", draftOf("rays", rays)).invalid("dry_run")
	visitor.get("/v1/scenarios/rays").refused("not_found")
}

func TestEveryInsectIsNamedSummarizedAndPictured(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	draft := read[wire.Scenario](ada.post(dryRun, draftOf("rays", rays)))
	ray := draft.AntTypes[1]
	assert.Equal(t, "ray", ray.Name)
	assert.Contains(t, ray.Summary, "burns your own ants")
	assert.Equal(t, "It stings for 2 damage and takes at most 8 from any one hit.", draft.BeeTypes[2].Summary)
	assert.Equal(t, draft.AntTypes, read[wire.Scenario](ada.get(ada.newGameOn(rays)+"/scenario")).AntTypes)
	assert.Equal(t, draft.AntTypes, read[wire.Steps](ada.post("/v1/steps", `{"describe": true, "items": [{"seed": 1}], "definition": `+rays+`}`)).Scenario.AntTypes)

	addresses := wire.Map(draft.BeeTypes, func(bee replay.BeeType) string { return bee.ImageURL })
	for _, ruleset := range []string{"classic-1", "modern-1"} {
		for _, ant := range append(allPages[replay.AntType](ada, "/v1/ant-types?ruleset="+ruleset), ray) {
			assert.Regexp(t, `^It [a-z].+\.$`, ant.Summary)
			addresses = append(addresses, ant.ImageURL)
		}
	}
	for _, address := range addresses {
		path, onThisServer := strings.CutPrefix(address, ada.server.url)
		require.True(t, onThisServer, address)
		ada.as("").get(path).picture()
	}
	for _, file := range []string{"hero", "nobody.svg", "hero.svg?hue=360", "hero.svg?hue=%22", "hero.hero.hero.hero.hero.svg"} {
		ada.get("/assets/insects/" + file).refused("not_found")
	}
}

func TestADefinitionIsUntouchedByWhatIsDerivedFromIt(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	published := ada.publish("rays", rays).is(http.StatusCreated)
	scenario := read[wire.Scenario](published)
	assert.Equal(t, []replay.AntType{{ID: "ray", FoodCost: 1, Armor: 2, Beam: 2}}, *scenario.Definition.CustomAnts)
	ada.post("/v1/scenarios", published.body).is(http.StatusOK)

	copied := scenario.AntTypes[1]
	copied.Name, copied.Summary = "", "It is harmless."
	scenario.Definition.CustomAnts = &[]replay.AntType{copied}
	assert.Equal(t, published.body, ada.post("/v1/scenarios", encode(scenario)).is(http.StatusOK).body)
}

func TestALongHostIsNotRepeatedInFull(t *testing.T) {
	t.Parallel()
	visitor := start(t)
	request := visitor.request(http.MethodGet, "/v1/scenarios/default", nil)
	request.Host = strings.Repeat("a", 20_000)
	assert.Less(t, len(visitor.send(request).is(http.StatusOK).body), len(request.Host))
}

func TestADryRunSpendsWorkButNoStorage(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{Config: api.Config{RateLimit: 1000}, limit: func(limits *quota.Limits) {
		limits.Storage, limits.Work = quota.Rate{PerSecond: 1e-3, Burst: 2000}, quota.Rate{PerSecond: 1e-3, Burst: 1}
	}}).signUp("ada")
	for range 5 {
		ada.post(dryRun, draftOf("rays", rays)).is(http.StatusCreated)
	}
	ada.publish("rays", rays).is(http.StatusCreated)

	// A small body has a large answer, since each < takes six bytes and is there twice.
	ant := `{"id": "a%d", "food_cost": 1, "armor": 1, "description": "` + strings.Repeat("<", 2000) + `"}`
	wordy := draftOf("wordy", fmt.Sprintf(`{"tunnels": ["."], "waves": [{"turn": 0, "count": 1}], "custom_ants": [`+ant+`,`+ant+`]}`, 1, 2))
	ada.post(dryRun, wordy).is(http.StatusCreated)
	storetest.Eventually(t, "the work is charged", func() bool { return ada.post(dryRun, wordy).problem().Code == "rate_limited" })
}
