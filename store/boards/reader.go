package boards

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/pg"
)

// ReportViews returns the names of the views that are safe to hand out.
func ReportViews() []string { return []string{"report_players", "report_games", "report_entries"} }

// selectWiderAccess describes how role $1, or any that it may become, can reach beyond reading
// the views $2. It looks at every table in their schema that has their owner.
const selectWiderAccess = `
	select reason from pg_roles r, lateral (
		select 1, format('%I is a superuser, or may create roles or replicate', rolname) where rolsuper or rolcreaterole or rolreplication
		union all
		select 2, format('it is a member of %I', rolname) where starts_with(rolname, 'pg_')
		union all
		select 3, format('%I has privileges on %I', rolname, t.relname)
		from pg_class games join pg_class t using (relnamespace, relowner)
		where games.oid = 'games'::regclass and t.relkind in ('r', 'p', 'v', 'm', 'f') and (
			has_table_privilege(r.oid, t.oid, 'delete, truncate, trigger') or has_any_column_privilege(r.oid, t.oid, 'insert, update, references')
			or has_any_column_privilege(r.oid, t.oid, 'select') and t.relname <> all($2::text[]))
	) found(gravity, reason)
	where pg_has_role($1::text::name, r.oid, 'member') order by gravity, reason limit 1`

// GrantReader lets a Postgres role read the [ReportViews]. It refuses a role that could
// reach anything else of ours, and changes nothing then. It is safe to repeat.
func (s *Store) GrantReader(ctx context.Context, role string) error {
	return s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		role, err := findRole(ctx, tx, strings.TrimSpace(role))
		if err != nil {
			return err
		}
		reasons, err := pg.Collect(ctx, tx, pgx.RowTo[string], selectWiderAccess, role, ReportViews())
		if err != nil {
			return fmt.Errorf("checking the role's privileges: %w", err)
		}
		if len(reasons) > 0 {
			return fmt.Errorf("the role %s can do more than read the reports: %s; revoke that, or use a new role", domain.Quote(role), reasons[0])
		}
		return grantReports(ctx, tx, role)
	})
}

// findRole also tries lower case, which is how Postgres stores a name typed without quotes.
func findRole(ctx context.Context, tx pgx.Tx, typed string) (role string, err error) {
	err = tx.QueryRow(ctx, `select rolname::text from pg_roles where rolname::text in ($1, lower($1)) order by rolname::text = $1 desc limit 1`, typed).Scan(&role)
	if errors.Is(err, pgx.ErrNoRows) {
		return "", fmt.Errorf("there is no role %s; make it first, as with `createuser --pwprompt NAME`", domain.Quote(typed))
	}
	return role, err
}

func grantReports(ctx context.Context, tx pgx.Tx, role string) error {
	var grants, schema string
	err := tx.QueryRow(ctx, `
		select format('grant connect on database %2$I to %1$I; grant usage on schema %3$s to %1$I; grant select on %4$s to %1$I',
		              $1::text, current_database(), relnamespace::regnamespace, $2::text), relnamespace::regnamespace::text
		from pg_class where oid = 'games'::regclass`, role, strings.Join(ReportViews(), ", ")).Scan(&grants, &schema)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, grants); err != nil {
		return fmt.Errorf("granting the reports: %w", err)
	}
	// A grant that is not ours to give is only a warning.
	var admitted bool
	err = tx.QueryRow(ctx, `
		select has_database_privilege($1::text::name, current_database(), 'connect') and has_schema_privilege($1::text::name, $2::text::regnamespace::oid, 'usage')`,
		role, schema).Scan(&admitted)
	if err == nil && !admitted {
		return fmt.Errorf("the database's owner must first grant %s connect on the database and usage on the schema %s", domain.Quote(role), schema)
	}
	return err
}
