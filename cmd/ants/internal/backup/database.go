package backup

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/pg"
)

// A database is a connection to a source or a target, and what must be known of it.
type database struct {
	*pgx.Conn
	major                    int
	schema                   string // the one that Ants is in, or would be put in
	hasAnts                  bool
	encoding, clientEncoding string
}

// markerFunction is in every schema that Ants has had, and in nobody else's.
const markerFunction = "period_of"

const primaryOnly, anyServer = false, true

func connect(ctx context.Context, databaseURL string, standbyWillDo bool) (db database, err error) {
	config, err := pg.ParseURL(databaseURL)
	if err != nil {
		return db, err
	}
	config.DefaultQueryExecMode = pgx.QueryExecModeExec // it works through any pooler
	db.Conn, err = pgx.ConnectConfig(ctx, config)
	if err != nil && standbyWillDo {
		config.ValidateConnect = nil
		db.Conn, err = pgx.ConnectConfig(ctx, config)
	}
	if err != nil {
		return db, err
	}
	err = db.QueryRow(ctx, `
		select current_setting('server_version_num')::int / 10000, coalesce(nspname, current_schema(), ''), nspname is not null,
		       current_setting('server_encoding'), current_setting('client_encoding')
		from to_regprocedure('`+markerFunction+`(text, timestamptz)') as marker
		left join pg_proc on pg_proc.oid = marker
		left join pg_namespace on pg_namespace.oid = pronamespace`).
		Scan(&db.major, &db.schema, &db.hasAnts, &db.encoding, &db.clientEncoding)
	if err != nil {
		db.Close(ctx)
	}
	return db, err
}

// refuseNewerSchema keeps the tables of a later release from being left out as another program's.
var refuseNewerSchema = fmt.Sprintf(`do $$ begin
	if (select max(version_id) from goose_db_version) > %d then
		raise 'the data is from a later release of ants; use that program';
	end if;
end $$;
`, latestVersion)

// foreignTables lists other programs' tables, views and sequences in Ants's schema.
func (db database) foreignTables(ctx context.Context) ([]string, error) {
	rows, _ := db.Query(ctx, `
		select c.relname from pg_class c
		-- A column's sequence goes with its table.
		left join pg_depend d on c.relkind = 'S' and (d.classid, d.objid) = (c.tableoid, c.oid) and d.refobjsubid > 0
		left join pg_class owner on owner.oid = d.refobjid
		where c.relnamespace = quote_ident($1)::regnamespace and c.relkind in ('r', 'p', 'v', 'm', 'f', 'S')
		  and coalesce(owner.relname, c.relname) <> all($2::text[])`, db.schema, ownNames())
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// refuseSharedSessions looks for a pooler in transaction mode. pg_dump empties its
// session's search_path, which would then break the servers that share the session.
func (db database) refuseSharedSessions(ctx context.Context) error {
	other, err := pgx.ConnectConfig(ctx, db.Config())
	if err != nil {
		return err
	}
	defer other.Close(ctx)
	// Without a pooler, each connection keeps a backend of its own. A pooler either gives
	// both the same one, or changes them from one query to the next.
	backends := map[int]bool{}
	for i, conn := range []*pgx.Conn{db.Conn, other} {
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

func quoteName(parts ...string) string { return pgx.Identifier(parts).Sanitize() }
