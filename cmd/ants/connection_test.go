package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgproto3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

const keyHeader = "Idempotency-Key"

func TestACommitWhoseAcknowledgementIsLostIsFoundByItsKey(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	link, db := startRelay(t, databaseURL), pgtest.Connect(t, databaseURL)
	ada := startServer(t, "--database-url", link.url).SignUp(t, "ada")
	inDoubt := func(key, path, body string, version int) antstest.Reply {
		link.cutCommitOf(`"key":"` + key) // as an append has it, and a lookup does not
		assertUnavailable(t, ada.Send(t, http.MethodPost, path, body, keyHeader, key))
		require.Equal(t, version, pgtest.QueryInt(t, db, `select count(*) from events`), "%s was not committed", key)

		retry := ada.Post(t, path, body, keyHeader, key)
		assert.Equal(t, "true", retry.Header.Get("Idempotent-Replayed"), key)
		assert.Equal(t, version, retry.Version, key)
		assert.Equal(t, version, ada.Get(t, "/v1/games/"+retry.ID).Version, key)
		assert.Equal(t, version, pgtest.QueryInt(t, db, `select count(*) from events`), key)
		return retry
	}

	game := "/v1/games/" + inDoubt("the-creation", "/v1/games", "", 1).ID
	inDoubt("the-placement", game+"/ants", placeThrower, 2)
	inDoubt("the-advance", game+"/turns", "", 3)
	inDoubt("the-ending", game+"/turns", `{"count": 20}`, 10)
	assert.Equal(t, winningScore, ada.Get(t, "/v1/leaderboards/default/players/ada").Score)
}

func TestAPoolersErrorAfterACommitDoesNotRepeatTheMove(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	link := startRelay(t, databaseURL)
	ada := startServer(t, "--database-url", link.url).SignUp(t, "ada")
	game := ada.NewGame(t)
	// Pgpool-II sends this when it loses its backend.
	lostBackend, err := (&pgproto3.ErrorResponse{Severity: "FATAL", Code: "XX000", Message: "unable to read data from DB node 0"}).Encode(nil)
	require.NoError(t, err)
	link.lastWords.Store(&lostBackend)

	link.cutCommitOf("turn_advanced")
	assertUnavailable(t, ada.Send(t, http.MethodPost, game+"/turns", ""))
	assert.Equal(t, 1, ada.Get(t, game).Turn)
}

func assertUnavailable(t *testing.T, r antstest.Reply) {
	t.Helper()
	assert.Equal(t, http.StatusServiceUnavailable, r.Status, r.Text)
	assert.Equal(t, "unavailable", r.Code)
	assert.NotEmpty(t, r.Header.Get("Retry-After"))
}

func TestHangingUpHalfwayThroughTheBodyChangesNothing(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--database-url", pgtest.EmptyURL(t))
	ada := s.SignUp(t, "ada")
	game := ada.NewGame(t)

	conn := beginPost(t, ada, game+"/turns", "key", len("{}")+1)
	fmt.Fprint(conn, "{}")
	require.NoError(t, conn.Close())
	awaitLog(t, s, "/turns status=400")

	assert.Equal(t, 1, ada.Get(t, game).Version)
	assert.Equal(t, 2, ada.Post(t, game+"/ants", placeThrower, keyHeader, "key").Version)
}

func TestHangingUpWhileAMoveIsBeingWrittenMakesItOnce(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	s, db := startServer(t, "--database-url", databaseURL), pgtest.Connect(t, databaseURL)
	ada := s.SignUp(t, "ada")
	game := ada.NewGame(t)

	execSQL(t, db, `begin; select from games for update`)
	conn := beginPost(t, ada, game+"/turns", "key", len("{}"))
	fmt.Fprint(conn, "{}")
	storetest.Eventually(t, "the move waits for the game", func() bool {
		return pgtest.QueryInt(t, db, `select count(*) from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))`) > 0
	})
	require.NoError(t, conn.Close())
	execSQL(t, db, `rollback`)
	awaitLog(t, s, "/turns status=")

	assert.Equal(t, pgtest.QueryInt(t, db, `select count(*) from events`), ada.Get(t, game).Version)
	assert.Equal(t, 2, ada.Post(t, game+"/turns", "{}", keyHeader, "key").Version)
	assert.Equal(t, 2, pgtest.QueryInt(t, db, `select count(*) from events`))
}

func awaitLog(t *testing.T, s *antstest.Server, text string) {
	t.Helper()
	storetest.Eventually(t, "the log has "+text, func() bool { return strings.Contains(s.Stderr.String(), text) })
}

func TestAClientThatNeverFinishesItsHeadersIsCutOff(t *testing.T) {
	// The ten seconds begin before t.Parallel, so that they pass while other tests run.
	anyone := startServer(t, "--database-url", pgtest.EmptyURL(t)).Anonymous()
	conn := dial(t, anyone)
	fmt.Fprint(conn, "GET /healthz HTTP/1.1\r\nHost: ants\r\n")
	closed := make(chan error, 1)
	go func() {
		_, err := io.Copy(io.Discard, conn)
		closed <- err
	}()
	t.Parallel()

	anyone.Get(t, "/healthz")
	require.NoError(t, <-closed)
}
