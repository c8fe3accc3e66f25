package api_test

import (
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/storetest"
)

const csvHeader = "rank,player,player_id,scenario,score,status,turn,food_spent,bees_vanquished,game,finished_at,percentile\r\n"

func TestALeaderboardAsCSV(t *testing.T) {
	t.Parallel()
	c := start(t)
	assert.Equal(t, csvHeader, c.get(board+"?format=csv").body)
	won, lost := c.signUp("josé").win(), c.signUp("007").lose()
	first := fmt.Sprintf("1,josé,%s,default,10020,won,8,4,2,%s,%s,50.0\r\n", won.PlayerID, won.ID, won.FinishedAt)
	second := fmt.Sprintf("2,'007,%s,default,0,lost,0,0,0,%s,%s,0.0\r\n", lost.PlayerID, lost.ID, lost.FinishedAt)

	assert.Equal(t, csvHeader+first+second, c.with("Accept", "text/csv").get(board).body)
	page := c.get(board + "?format=csv&limit=1")
	assert.Equal(t, csvHeader+first, page.body)
	assert.Equal(t, csvHeader+second, c.get(nextLink(page)).body)
	c.get("/v1/leaderboards/none?format=csv").refused("not_found")
}

// perScore makes ties span the pages in which a whole board is read.
const perScore = 300

// fillBoard enters the players p0, p1 and so on, in that order.
func (c client) fillBoard(players int) {
	c.tb.Helper()
	c.exec(`
		with made as (
			insert into players (id, name, name_key, created_at)
			select gen_random_uuid(), 'p' || n, 'p' || n, now() from generate_series(0, $1 - 1) n
			returning id, substr(name, 2)::int as n
		), entered as (
			insert into entries
			select id, 'default', 'all', 1000 - n / $2, '2026-03-01'::timestamptz + n * interval '1 ms', id, 'lost', 0, 0, 0 from made
			returning score
		)
		insert into score_counts select 'default', 'all', score, count(*) from entered group by score`, players, perScore)
}

func requireWholeBoard(t *testing.T, file io.Reader, players int) {
	t.Helper()
	rows, err := csv.NewReader(file).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 1+players)
	for n, row := range rows[1:] {
		require.Equal(t, []string{strconv.Itoa(1 + n/perScore*perScore), "p" + strconv.Itoa(n)}, row[:2])
	}
}

func TestCSVHasTheWholeBoard(t *testing.T) {
	t.Parallel()
	const players = 4200
	c := start(t)
	c.fillBoard(players)
	whole := c.get(board + "?format=csv")
	requireWholeBoard(t, strings.NewReader(whole.body), players)
	assert.Len(t, strings.Fields(c.get(board+"?format=csv&players=p7,p4100").body), 3)

	compressed := c.with("Accept-Encoding", "gzip").get(board + "?format=csv")
	assert.Equal(t, "gzip", compressed.header.Get("Content-Encoding"))
	assert.Equal(t, whole.body, compressed.body)
	c.do(http.MethodHead, board+"?format=csv", "").is(http.StatusOK)
}

func TestASlowDownloadHasEveryRowOnceAndHoldsNoConnection(t *testing.T) {
	t.Parallel()
	const players = 12_000
	c := startWith(t, setup{smallBuffers: true})
	c.fillBoard(players)
	response, err := c.server.http.Do(c.request(http.MethodGet, board+"?format=csv", nil))
	require.NoError(t, err)
	defer response.Body.Close()

	storetest.Eventually(t, "no connection is held", func() bool { return c.server.Store.DB.Pool().Stat().AcquiredConns() == 0 })
	c.exec(`update entries set score = 2000 where player_id = (select id from players where name = 'p11999')`)
	requireWholeBoard(t, response.Body, players)
}
