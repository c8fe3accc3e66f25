package backup

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// A database is what must be known of a source or a target.
type database struct {
	major          int
	schema         string // the one that Ants is in, or would be put in
	hasAnts        bool
	encoding       string
	clientEncoding string
}

// connect prepares no statements, so that it works through any pooler.
func connect(ctx context.Context, config *pgx.ConnConfig) (*pgx.Conn, error) {
	config = config.Copy()
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	return pgx.ConnectConfig(ctx, config)
}

func inspect(ctx context.Context, config *pgx.ConnConfig) (db database, err error) {
	conn, err := connect(ctx, config)
	if err != nil {
		return database{}, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, `
		select current_setting('server_version_num')::int / 10000, coalesce(nspname, current_schema(), ''), nspname is not null,
		       current_setting('server_encoding'), current_setting('client_encoding')
		from to_regprocedure('`+markerFunction+`(text, timestamptz)') as marker
		left join pg_proc on pg_proc.oid = marker
		left join pg_namespace on pg_namespace.oid = pronamespace`).
		Scan(&db.major, &db.schema, &db.hasAnts, &db.encoding, &db.clientEncoding)
	if err != nil {
		return database{}, fmt.Errorf("looking at the database: %w", err)
	}
	return db, nil
}

// markerFunction is in every schema that Ants has had, and in nobody else's.
const markerFunction = "period_of"

// refuseSharedSessions looks for a pooler in transaction mode. pg_dump empties its
// session's search_path, which would then break the servers that share the session.
func refuseSharedSessions(ctx context.Context, config *pgx.ConnConfig) error {
	var conns [2]*pgx.Conn
	for i := range conns {
		conn, err := connect(ctx, config)
		if err != nil {
			return err
		}
		defer conn.Close(ctx)
		conns[i] = conn
	}
	// Without a pooler, each connection keeps a backend of its own. A pooler either gives
	// both the same one, or changes them from one query to the next.
	backends := map[int]bool{}
	for i, conn := range conns {
		for range 3 {
			var pid int
			if err := conn.QueryRow(ctx, `select pg_backend_pid()`).Scan(&pid); err != nil {
				return err
			}
			backends[pid] = true
			if len(backends) != i+1 {
				return errors.New("this URL leads through a pooler that shares sessions, where pg_dump would break other clients; give the database's direct URL")
			}
		}
	}
	return nil
}
