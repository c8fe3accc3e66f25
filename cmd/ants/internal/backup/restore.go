package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Restore loads the archive into a database in which Ants has stored nothing. It
// is one transaction, so a failure leaves the database as it was.
func (a *Archive) Restore(ctx context.Context, databaseURL string) error {
	target, err := connect(ctx, databaseURL, primaryOnly)
	if err != nil {
		return err
	}
	defer target.Close(ctx)
	switch {
	case target.encoding != "UTF8" || target.clientEncoding != "UTF8":
		return errors.New("the database does not use UTF8; restore into one made by `create database NAME encoding 'UTF8' template template0`")
	case target.schema == "":
		return errors.New("no schema in the database's search_path exists; create it first")
	}

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	script, err := a.script(ctx)
	if err != nil {
		return err
	}
	usePath := "set local search_path = " + quoteName(target.schema) + ";\n"
	begin := "begin;\nset local client_min_messages = warning;\n" + usePath
	if target.hasAnts {
		begin += dropIfUnused()
	}
	borrow, giveBack := borrowName(target.schema, a.schema)
	// Without the reset, a pooler would pass the script's settings on to the session's next client.
	commit := usePath + refuseNewerSchema + analyzeTables + "reset all;\ncommit;\n"

	// With --single-transaction, psql would commit a script that was cut short.
	psql := command(ctx, a.tools, "psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=SHOW_CONTEXT=never")
	psql.Stdin = io.MultiReader(strings.NewReader(begin+borrow), script, strings.NewReader(giveBack+commit))
	return runOn(ctx, target.Conn, psql)
}

// analyzeTables gathers the planner's statistics, which an archive does not hold. It leaves out
// empty tables, for which Postgres would then make plans that suit only an empty table.
const analyzeTables = `select format('analyze %I', relname) from pg_class
	where relkind = 'r' and relnamespace = quote_ident(current_schema())::regnamespace and pg_relation_size(oid) > 0 \gexec
`

// bookkeeping are the tables that have rows from the start.
var bookkeeping = []string{"goose_db_version", "schema_compatibility", "feed_items"}

// dropIfUnused returns SQL that removes what the migrations create, or fails if
// anything has been stored there. Other programs' tables are left alone.
func dropIfUnused() string {
	var checks, drops strings.Builder
	for _, o := range ownObjects {
		fmt.Fprintf(&drops, "drop %s if exists %s cascade;\n", o.kind, o.name)
		if o.kind == "table" && !slices.Contains(bookkeeping, o.name) {
			fmt.Fprintf(&checks, refuseRows, o.name)
		}
	}
	return checks.String() + drops.String()
}

// refuseRows fails if a table has rows. It locks only a table that looks empty, so that
// a restore aimed at a database in use does not hold it up.
const refuseRows = `do $$ begin
	if to_regclass('%[1]s') is null then return; end if;
	if not exists (select from %[1]s) then lock table %[1]s; end if;
	if exists (select from %[1]s) then
		raise 'the database already has data (in %[1]s); restore into a new database or a new --data-dir';
	end if;
end $$;
`

// borrowName returns SQL that gives the target schema the archived schema's name, and SQL
// that undoes it. An archive's script names its schema in every statement.
func borrowName(target, archived string) (borrow, giveBack string) {
	if target == archived {
		return "", ""
	}
	const aside = "ants_set_aside"
	return renameSchema(archived, aside) + renameSchema(target, archived), renameSchema(archived, target) + renameSchema(aside, archived)
}

// renameSchema returns SQL that renames a schema if it exists.
func renameSchema(from, to string) string {
	return fmt.Sprintf("select pg_catalog.format('alter schema %%I rename to %%I', nspname, %s) from pg_catalog.pg_namespace where nspname = %s \\gexec\n", quoteText(to), quoteText(from))
}

func quoteText(text string) string {
	return "E'" + strings.NewReplacer(`\`, `\\`, `'`, `''`).Replace(text) + "'"
}
