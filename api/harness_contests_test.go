package api_test

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/audit"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

const (
	farOff     = "2099-01-01T00:00:00.000Z"
	fartherOff = "2099-02-01T00:00:00.000Z"
	longAgo    = "2001-01-01T00:00:00.000Z"

	// winningScore is what winningPlay scores on the default scenario, whatever the seed.
	winningScore = 10_020
	winningPlay  = `{"moves": [` + thrower + `], "count": 500}`
	// oneBee leaves the game unfinished, with 100 points.
	oneBee = `{"moves": [` + thrower + `], "count": 7}`
)

func (c client) patch(path, body string) reply {
	c.tb.Helper()
	return c.do(http.MethodPatch, path, body)
}

// on returns the same caller on another's server.
func (c client) on(other client) client {
	c.server = other.server
	return c
}

// A contest is one that a test has created.
type contest struct {
	organizer client
	id, path  string
}

// contestBody is a contest of two rounds and two attempts, with some settings changed.
func contestBody(id, changes string) string {
	settings := map[string]any{"id": id, "scenario": "default", "rounds": 2, "attempts": 2, "closes_at": farOff}
	var changed map[string]any
	if err := json.Unmarshal([]byte("{"+changes+"}"), &changed); err != nil {
		panic(err)
	}
	maps.Copy(settings, changed)
	return encode(settings)
}

func (c client) organize(id, changes string) contest {
	c.tb.Helper()
	return contest{c, id, c.post("/v1/contests", contestBody(id, changes)).is(http.StatusCreated).header.Get("Location")}
}

func (k contest) addKeys(keys ...string) []wire.IssuedCode {
	k.organizer.tb.Helper()
	return read[wire.IssuedCodes](k.organizer.post(k.path+"/entrants", encode(wire.RosterRequest{Keys: keys}))).Items
}

// assistant signs a player up and puts them on the staff.
func (k contest) assistant(name string) client {
	k.organizer.tb.Helper()
	c := k.organizer.signUp(name)
	k.organizer.do(http.MethodPut, k.path+"/staff/"+name, "").is(http.StatusOK)
	return c
}

func (k contest) join(c client, code string) reply {
	c.tb.Helper()
	return c.post(k.path+"/join", encode(wire.JoinRequest{Code: code}))
}

// An entrant is a player who has joined a contest.
type entrant struct {
	client
	contest  contest
	id, path string
}

func (k contest) enter(c client, code string) entrant {
	c.tb.Helper()
	id := read[wire.Contest](k.join(c, code)).Me.Entrant
	return entrant{c, k, id, k.path + "/entrants/" + id}
}

// newEntrant signs a player up and enters them in an open contest.
func (k contest) newEntrant(name string) entrant {
	k.organizer.tb.Helper()
	return k.enter(k.organizer.signUp(name), "")
}

func (e entrant) start(body string) reply {
	e.tb.Helper()
	return e.post(e.contest.path+"/games", body)
}

// open returns the path of the game for a round.
func (e entrant) open(body string) string { e.tb.Helper(); return pathOf(e.start(body).game()) }

func (e entrant) winRound(body string) wire.Update {
	e.tb.Helper()
	return e.post(e.open(body)+"/turns", winningPlay).game()
}

func (e entrant) resignRound(body string) wire.Update {
	e.tb.Helper()
	return e.post(e.open(body)+"/resign", "").game()
}

func (e entrant) progress() wire.Progress {
	e.tb.Helper()
	return *read[wire.Contest](e.get(e.contest.path)).Me
}

func (e entrant) reissue() string {
	e.tb.Helper()
	return read[wire.IssuedCode](e.contest.organizer.post(e.path+"/code", "")).Code
}

func (k contest) close() wire.Contest {
	k.organizer.tb.Helper()
	return read[wire.Contest](k.organizer.post(k.path+"/close", ""))
}

// justNow is a time that a deadline can still be set to, which ends it.
func justNow() string { return wire.Timestamp(time.Now().Add(-time.Minute)) }

// setDeadline changes the closes_at of a contest or an entrant.
func (k contest) setDeadline(path, deadline string) reply {
	k.organizer.tb.Helper()
	return k.organizer.patch(path, `{"closes_at": "`+deadline+`"}`)
}

func (k contest) status() string {
	k.organizer.tb.Helper()
	return read[wire.Contest](k.organizer.get(k.path)).Status
}

// runOutOfTime stands in for waiting: it moves the deadline to now, and takes no lock and tells nobody.
func (k contest) runOutOfTime() {
	k.organizer.tb.Helper()
	k.organizer.exec(`
		update contests set closes_at = now(), next_deadline = now(),
		       latest_deadline = greatest(now(), (select max(closes_at) from contest_entrants where contest_id = $1))
		where id = $1`, k.id)
}

func (k contest) standings(viewer client) []wire.Standing {
	viewer.tb.Helper()
	return allPages[wire.Standing](viewer, k.path+"/standings")
}

// table returns the standings as "rank player score".
func (k contest) table(viewer client) []string {
	viewer.tb.Helper()
	return wire.Map(k.standings(viewer), func(s wire.Standing) string { return fmt.Sprint(s.Rank, " ", s.Player, " ", s.Score) })
}

// column returns one column of a CSV, without its header.
func (r reply) column(name string) (cells []string) {
	r.tb.Helper()
	records, err := csv.NewReader(strings.NewReader(r.is(http.StatusOK).body)).ReadAll()
	require.NoError(r.tb, err)
	for i, heading := range records[0] {
		if heading == name {
			return wire.Map(records[1:], func(record []string) string { return record[i] })
		}
	}
	require.Fail(r.tb, "there is no column "+name)
	return nil
}

// requireSound requires that an audit finds nothing.
func (c client) requireSound() {
	c.tb.Helper()
	findings, err := audit.Run(c.tb.Context(), c.server.Store.DB, audit.Options{})
	require.NoError(c.tb, err)
	require.Empty(c.tb, findings)
}

// atOnce runs a job for each number below count, all together.
func inBackground[T any](job func() T) <-chan T {
	result := make(chan T, 1)
	go func() {
		defer close(result)
		result <- job()
	}()
	return result
}

// holdEvents makes every write of an event wait, inside its transaction, until release is called.
func (c client) holdEvents() (release func()) {
	c.tb.Helper()
	conn := c.connect()
	_, err := conn.Exec(c.tb.Context(), `
		create function hold() returns trigger language plpgsql as 'begin perform pg_advisory_xact_lock_shared(7); return null; end';
		create trigger hold after insert on events for each row execute function hold();
		select pg_advisory_lock(7)`)
	require.NoError(c.tb, err)
	return func() {
		_, err := conn.Exec(context.Background(), `select pg_advisory_unlock(7)`)
		assert.NoError(c.tb, err)
	}
}

// untilWaiting waits until so many of the database's sessions are waiting for locks.
func (c client) untilWaiting(sessions int) {
	c.tb.Helper()
	conn := c.connect()
	storetest.Eventually(c.tb, fmt.Sprint(sessions, " sessions wait for locks"), func() bool {
		return pgtest.QueryInt(c.tb, conn, `select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`) >= sessions
	})
}

// worldContests are entrants in four contests: two that a world's player runs, and
// two that they have entered, of which one is over.
type worldContests struct{ organized, closing, entered, over entrant }

func (w world) newContests() worldContests {
	w.tb.Helper()
	unique := w.tokenID[len(w.tokenID)-12:]
	host, run := w.signUp("host-"+unique), w.organize("run-"+unique, `"access": "roster"`)
	contests := worldContests{
		organized: entrant{contest: run, id: run.addKeys(numberedKeys(1, 5)...)[0].ID},
		closing:   entrant{contest: w.organize("closing-"+unique, "")},
		entered:   host.organize("entered-"+unique, `"rounds": 1000, "attempts": 20`).enter(w.client, ""),
		over:      host.organize("over-"+unique, `"rounds": 5`).enter(w.client, ""),
	}
	for n := range 5 {
		w.patch(run.path, fmt.Sprintf(`{"title": "%d"}`, n)).is(http.StatusOK) // for the log
		contests.over.resignRound("")
	}
	contests.over.contest.close()
	return contests
}

func (c worldContests) pathFor(o operation) string {
	e := c.organized
	switch o.OperationID {
	case "closeContest":
		e = c.closing
	case "joinContest", "startRound":
		e = c.entered
	case "listRounds":
		e = c.over
	}
	host := strings.Replace(c.over.contest.id, "over-", "host-", 1)
	return strings.NewReplacer("{id}", e.contest.id, "{entrant}", e.id, "{player}", host).Replace(o.path)
}
