package main

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestVariablesForAnotherPostgresDoNotReachThePrivateOne(t *testing.T) {
	t.Parallel()
	dir := pgtest.Dir(t)
	foreign := []string{
		"PGCHANNELBINDING=require", "PGREQUIREAUTH=scram-sha-256", "PGSERVICE=work", "PGOPTIONS=-c search_path=work",
		"PGTARGETSESSIONATTRS=standby", "PGCLIENTENCODING=LATIN1", "PGHOSTADDR=127.0.0.1", "PGSSLCERTMODE=require",
	}
	s := antstest.Serve(t, withEnv(antsCommand(t, "serve", "--data-dir", dir), foreign...))[0]
	wonGame(t, s.SignUp(t, "ada"))
	antstest.Start(t, withEnv(antsCommand(t, "admin", "backup", dir+"/ants.dump", "--data-dir", dir), foreign...)).Wait(t).Succeeded(t)
	runAnts(t, "admin", "issue-token", "ada", "--data-dir", dir).Succeeded(t)
}

func TestAReadOnlyDatabaseCanBeReadCheckedAndBackedUp(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	runAnts(t, "migrate", "--database-url", databaseURL).Succeeded(t)
	readOnly := "--database-url=" + withQuery(t, databaseURL, "options=-c%20default_transaction_read_only%3Don")

	anyone := startServer(t, readOnly).Anonymous()
	anyone.Get(t, "/v1/leaderboards/default")
	assertUnavailable(t, anyone.Send(t, http.MethodPost, "/v1/players", ""))
	runAnts(t, "serve", readOnly+"&target_session_attrs=read-write").FailedWith(t, "Name the primary")
	assert.Equal(t, allWell, runAnts(t, "verify", readOnly).Succeeded(t))
	backUp(t, readOnly)
}

func TestAMissingCertificateIsNamed(t *testing.T) {
	t.Parallel()
	missing := t.TempDir() + "/root.crt"
	databaseURL := "postgres://ada@" + listenOnLoopback(t).Addr().String() + "/ants?sslmode=verify-full&sslrootcert=" + missing
	runAnts(t, "serve", "--database-url", databaseURL).FailedWith(t, missing+": no such file")
}
