package api_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

type anyPage struct {
	Items []json.RawMessage
	wire.Paging
}

// lists returns the path of every list, after giving each at least five items.
func lists(w world) (paths []string) {
	w.tb.Helper()
	for i := range 4 {
		w.post("/v1/me/tokens", "").is(http.StatusCreated)
		w.publish(fmt.Sprint("scenario-", i), calm).is(http.StatusCreated)
		w.resignOn(fmt.Sprint("scenario-", i))
		w.signUp(fmt.Sprint("player-", i)).lose()
		w.organize(fmt.Sprint("contest-", i), "")
	}
	w.post("/v1/games/"+w.game+"/turns", `{"count": 4}`).is(http.StatusOK)
	for _, o := range operations() {
		// The lists over time need weeks to pass, and are paged in TestWinnersAndHistories.
		if o.Parameters.GetByInAndName("query", "cursor") != nil && o.OperationID != "listWinners" && o.OperationID != "listHistory" {
			paths = append(paths, w.pathFor(o))
		}
	}
	return paths
}

func TestPagingVisitsEachItemOfEveryListOnce(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	paths := lists(w)
	require.Len(t, paths, 15)
	for i, path := range paths {
		whole := read[anyPage](w.get(path))
		require.GreaterOrEqual(t, len(whole.Items), 5, path)
		assert.Empty(t, whole.NextCursor, path)
		for _, limit := range []int{1, 2, len(whole.Items)} {
			assert.Equal(t, whole.Items, allPages[json.RawMessage](w.client, fmt.Sprint(path, "?limit=", limit)), path)
		}
		assert.Empty(t, w.get(fmt.Sprint(path, "?limit=", len(whole.Items))).header.Get("Link"), "%s has no empty last page", path)

		first := w.get(path + "?limit=2")
		cursor := read[anyPage](first).NextCursor
		assert.Equal(t, "<"+path+"?cursor="+cursor+`&limit=2>; rel="next"`, first.header.Get("Link"))
		w.get(paths[(i+1)%len(paths)] + "?cursor=" + cursor).invalid("cursor")
		w.get(path + "?cursor=" + cursor + "!").invalid("cursor")
	}
	w.get("/v1/ant-types?cursor=" + base64.RawURLEncoding.EncodeToString([]byte("ant-types queen"))).invalid("cursor")
}

func TestAPageHas50ItemsByDefault(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(calm)
	ada.post(game+"/turns", `{"count": 60}`).is(http.StatusOK)
	assert.Equal(t, span(1, 50), versionsOf(read[wire.EventList](ada.get(game+"/events")).Items))
	assert.Equal(t, span(4, 61), versionsOf(allPages[wire.Event](ada, game+"/events?after=3")))
	assert.JSONEq(t, `{"items": []}`, ada.get(game+"/events?after=99").body)
}

func TestANewGameDoesNotShiftThePages(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	older, _ := ada.lose(), ada.lose()
	first := ada.get("/v1/games?limit=1")
	ada.lose()
	assert.Equal(t, []wire.GameSummary{older.GameSummary}, allPages[wire.GameSummary](ada, nextLink(first)))
}
