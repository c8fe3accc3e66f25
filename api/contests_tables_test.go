package api_test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

func TestImportingAClassList(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	const export = "Student,ID,SIS User ID\n    Points Possible,,\n\"One, A\",11,007\n\"Two, B\",12,Straße\nAgain,12,STRASSE\n"
	assert.Equal(t, []string{"Student", "ID", "SIS User ID"}, grace.post(k.path+"/roster", export).refused("invalid_request").Columns)

	path := k.path + "/roster?column=sis+user+id"
	assert.Equal(t, wire.RosterImport{
		Items: []wire.ImportedKey{{Key: "007"}, {Key: "Straße"}}, SkippedCount: 3,
		Skipped: []wire.SkippedRow{
			{Line: 1, Reason: "heading", Text: "Student,ID,SIS User ID"}, {Line: 2, Reason: "no_key", Text: "    Points Possible,,"},
			{Line: 5, Reason: "repeat", Text: "Again,12,STRASSE"},
		},
	}, read[wire.RosterImport](grace.post(path+"&dry_run=true", export)))
	grace.post(path, export+"Bad,13,j\xF6rn\n").invalid("body")
	grace.post(path, export+"Bad,13,j\uFFFDrn\n").invalid("body")
	assert.Zero(t, read[wire.Contest](grace.get(k.path)).EntrantCount)

	first := read[wire.RosterImport](grace.post(path, export))
	later := read[wire.RosterImport](grace.post(path, inUTF16(binary.LittleEndian, export+"Late,14,042\n")))
	require.Len(t, later.Items, 1)
	assert.Equal(t, []any{"042", 2}, []any{later.Items[0].Key, later.Existing})
	assert.Equal(t, first.Items[0].ID, k.enter(grace.signUp("ada"), first.Items[0].Code).id)

	ownCSV := grace.get(k.path + "/entrants?format=csv&bom=true").body
	assert.Equal(t, 3, read[wire.RosterImport](grace.post(k.path+"/roster?column=key", ownCSV)).Existing)
	grace.post(k.path+"/roster", "jsmith\nakim2\nblee3\n").invalid("heading")
	grace.post(grace.organize("open", "").path+"/roster", "s1").invalid("body")
	k.close()
	grace.post(path+"&dry_run=true", export).refused("contest_closed")
}

// wideTable has the keys s00001 and so on in its first column, under the heading ID.
func wideTable(rows, columns int) string {
	cells := strings.Repeat(",87.50", columns-1) + "\r\n"
	return "ID" + strings.Repeat(",Quiz", columns-2) + ",Ants\r\n" + strings.Join(numberedKeys(1, rows), cells) + cells
}

func TestATableMayBeLargeButNotTooLarge(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	path := k.path + "/roster?column=id"
	assert.Contains(t, grace.post(path, wideTable(5001, 2)).refused("invalid_request").Detail, "more than 5000 keys")
	assert.Contains(t, grace.post(path, "ID"+strings.Repeat("\n"+strings.Repeat("\uFDFA", 254), 300)).refused("invalid_request").Detail, "in all")
	assert.Len(t, read[wire.RosterImport](grace.post(path, wideTable(1000, 200))).Items, 1000)
	assert.Contains(t, grace.post(path, strings.ReplaceAll(wideTable(4001, 2), "s0", "t0")).refused("invalid_request").Detail, "5001")

	// The refusal comes before any of the body is sent.
	for _, path := range []string{path, k.path + "/gradebook"} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(grace.server.url, "http://"))
		require.NoError(t, err)
		defer conn.Close()
		fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n", path, grace.token, 8<<20+1)
		status, err := bufio.NewReader(conn).ReadString('\n')
		require.NoError(t, err)
		assert.Contains(t, status, "413")
	}
}

func TestWritingMarksIntoAGradebook(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	keys := k.addKeys("half", "full", "cheat", "ill", "excused", "absent", "marked", "dropped")
	var entrants []entrant
	for _, key := range keys[:5] {
		entrants = append(entrants, k.enter(grace.signUp("p-"+key.Key), key.Code))
		entrants[len(entrants)-1].winRound("")
	}
	entrants[1].winRound("")
	grace.patch(entrants[2].path, `{"disqualified": true}`).is(http.StatusOK)
	k.setDeadline(entrants[3].path, fartherOff).is(http.StatusOK)

	const file = "Name;ID;Ants\r\nZo\xEB;HALF;1\r\n;full;\r\n;cheat;9\r\n;ill;\r\n;excused;EX\r\n;absent;\r\n;marked;4\r\n;stranger;\r\n"
	fill := func() reply {
		return grace.post(k.path+"/gradebook?column=id&marks=ants&full_score=8000&points=7.5", file).is(http.StatusOK)
	}
	early := fill()
	assert.Equal(t, []string{file, "7"}, []string{early.body, early.header.Get("Ants-Kept")}, "before the deadline")

	k.runOutOfTime()
	book := fill()
	assert.Equal(t, "Name;ID;Ants\r\nZo\xEB;HALF;4,70\r\n;full;7,50\r\n;cheat;0,00\r\n;ill;\r\n;excused;EX\r\n;absent;0,00\r\n;marked;4\r\n;stranger;\r\n", book.body)
	assert.Equal(t, []string{"3", "1", "text/csv"}, []string{book.header.Get("Ants-Kept"), book.header.Get("Ants-Unmatched"), book.header.Get("Content-Type")})

	grace.post(k.path+"/gradebook?full_score=NaN&points=0", file).invalid("marks", "full_score", "points")
	grace.post(k.path+"/gradebook?column=3&marks=new&full_score=1&points=1", file).invalid("column")
}

// BenchmarkTables compares files of 5,000 rows and of 500, each with 200 columns, sent by turns.
func BenchmarkTables(b *testing.B) {
	grace := start(b).signUp("grace")
	files := []string{wideTable(500, 200), wideTable(5000, 200)}
	var rosters, gradebooks [2]time.Duration
	timed := func(path, file string) time.Duration {
		began := time.Now()
		response, err := grace.server.http.Do(grace.request(http.MethodPost, path, strings.NewReader(file)))
		require.NoError(b, err)
		defer response.Body.Close()
		_, err = io.Copy(io.Discard, response.Body)
		require.NoError(b, err)
		require.Equal(b, http.StatusOK, response.StatusCode)
		return time.Since(began)
	}
	runs := 0
	for ; b.Loop(); runs++ {
		for size, file := range files {
			k := grace.organize(fmt.Sprint("class-", runs, "-", size), `"access": "roster"`)
			rosters[size] += timed(k.path+"/roster?column=id", file)
			k.close()
			gradebooks[size] += timed(k.path+"/gradebook?column=id&marks=new&full_score=1&points=1", file)
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range map[string][2]time.Duration{"roster": rosters, "gradebook": gradebooks} {
		b.ReportMetric(times[1].Seconds()*1000/float64(runs), name+"-ms")
		b.ReportMetric(float64(times[1])/float64(times[0]), name+"-5000/500")
	}
}
