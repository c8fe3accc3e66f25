package scenarios

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/internal/payload"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	// scenarioPageBytes is about how large a page of scenarios may be as JSON.
	scenarioPageBytes = 1 << 20
	// standardTextBytes is what an answer adds to a scenario's stored size: the names, texts
	// and pictures' addresses of the standard ants and bees.
	standardTextBytes = 6000
)

// A Query selects scenarios. A filter left at its zero value matches all.
type Query struct {
	Author  string // a name or an id
	Ruleset string
	// Words must each begin a word of the id, the title or the description.
	Words string
	// Unlisted selects the Author's unlisted scenarios in place of the listed ones.
	Unlisted    bool
	NewestFirst bool

	After        string    // the id of the last scenario of the page before
	AfterCreated time.Time // its CreatedAt, for NewestFirst
	Limit        int
}

// A listedScenario is a scenario's id with about its size in an answer, by which a page
// is cut before its scenarios are read.
type listedScenario struct {
	ID    string
	Bytes int
}

// List lists the built-in scenarios and then the published ones by id, or with
// NewestFirst the published ones and then the built-in ones. A page may stop short
// of its limit to stay near a megabyte. Scenarios of a ruleset that this release does
// not play are left out.
func (s *Store) List(ctx context.Context, query Query) (pg.Page[Scenario], error) {
	listed, err := s.listScenarios(ctx, query)
	if err != nil {
		return pg.Page[Scenario]{}, fmt.Errorf("listing scenarios: %w", err)
	}
	page := pg.PageOf(listed, min(query.Limit, countFitting(listed)))

	var builtins []Scenario
	var publishedIDs []string
	for _, item := range page.Items {
		if builtin, found := builtinsByID()[item.ID]; found {
			builtins = append(builtins, builtinScenario(builtin))
		} else {
			publishedIDs = append(publishedIDs, item.ID)
		}
	}
	published, err := s.publishedScenarios(ctx, publishedIDs)
	if err != nil {
		return pg.Page[Scenario]{}, fmt.Errorf("listing scenarios: %w", err)
	}
	if page.More && len(builtins)+len(published) == 0 {
		return s.List(ctx, query) // all were hidden just now, and a cursor needs an item
	}
	return pg.Page[Scenario]{Items: inListOrder(query, builtins, published), More: page.More}, nil
}

// ListIDs is [Store.List] for ids alone, so its pages are never cut short.
func (s *Store) ListIDs(ctx context.Context, query Query) (pg.Page[string], error) {
	listed, err := s.listScenarios(ctx, query)
	return pg.PageOf(lists.Map(listed, func(s listedScenario) string { return s.ID }), query.Limit), err
}

// countFitting returns how many scenarios fit a page, which is at least one.
func countFitting(listed []listedScenario) int {
	var bytes int
	for i, item := range listed {
		if bytes += item.Bytes + standardTextBytes; bytes > scenarioPageBytes {
			return max(i, 1)
		}
	}
	return len(listed)
}

func inListOrder[T any](query Query, builtins, published []T) []T {
	if query.NewestFirst {
		return slices.Concat(published, builtins)
	}
	return slices.Concat(builtins, published)
}

// listScenarios returns the ids and sizes of a page's scenarios, and of at least one
// more if the list goes on.
func (s *Store) listScenarios(ctx context.Context, query Query) ([]listedScenario, error) {
	builtins, err := s.listBuiltins(ctx, query)
	if err != nil {
		return nil, err
	}
	if _, afterBuiltin := builtinsByID()[query.After]; afterBuiltin {
		if query.NewestFirst {
			return builtins, nil
		}
		query.After = ""
	}
	var published []listedScenario
	if query.Words != "" {
		published, err = searchPublished(ctx, s.db, query)
	} else {
		sql, args := listPublished(query, "true", query.Limit+1)
		published, err = pg.CollectInIndexOrder(ctx, s.db, pgx.RowToStructByPos[listedScenario], `select id, json_bytes from (`+sql+`) page`, args)
	}
	return inListOrder(query, builtins, published), err
}

func (s *Store) listBuiltins(ctx context.Context, query Query) (listed []listedScenario, err error) {
	builtins := domain.Builtins()
	seen := 1 + slices.IndexFunc(builtins, func(b domain.Builtin) bool { return b.ID == query.After })
	afterPublished := seen == 0 && query.After != ""
	if query.Author != "" || query.Unlisted || afterPublished && !query.NewestFirst {
		return nil, nil
	}
	builtins = slices.DeleteFunc(builtins[seen:], func(b domain.Builtin) bool {
		return !slices.Contains(query.rulesets(), b.Scenario.Ruleset())
	})
	if query.Words != "" {
		if builtins, err = searchBuiltins(ctx, s.db, builtins, query.Words); err != nil {
			return nil, err
		}
	}
	return lists.Map(builtins, func(b domain.Builtin) listedScenario {
		return listedScenario{b.ID, 2 * len(payload.EncodeScenario(b.Scenario))}
	}), nil
}

// listPublished is SQL for the query's scenarios that also meet a condition. It merges one
// index scan for each ruleset, and forces its index as the list of games does.
func listPublished(query Query, condition string, limit int) (string, pgx.NamedArgs) {
	first, filter := `ruleset`, `ruleset = any(array[wanted]) and listed`
	if query.Author != "" {
		first, filter = `author_id`, `author_id = any(array[(`+accounts.PlayerIDSQL(query.Author, "@author")+`)]) and ruleset = wanted and listed = @listed`
	}
	order := `id`
	if query.NewestFirst {
		first, order, filter = first+` desc`, `created_at desc, id desc`, filter+` and (created_at, id) < (@created::timestamptz, @after)`
	} else {
		filter += ` and id > @after`
	}
	created := pgtype.Timestamptz{Time: query.AfterCreated, Valid: true}
	if query.After == "" {
		created.InfinityModifier = pgtype.Infinity
	}
	sql := fmt.Sprintf(`
		select s.* from unnest(@rulesets::text[]) as wanted, lateral (
			select id, created_at, json_bytes, words from scenarios where %s and %s and hidden_at is null order by %s, %s limit @limit
		) s order by %[4]s limit @limit`, filter, condition, first, order)
	return sql, pgx.NamedArgs{
		"rulesets": query.rulesets(), "author": accounts.PlayerKey(query.Author), "listed": !query.Unlisted, "words": searchFor(query.Words),
		"after": query.After, "created": created, "limit": limit,
	}
}

func (q Query) rulesets() []string {
	return slices.DeleteFunc(domain.Rulesets(), func(name string) bool { return q.Ruleset != "" && name != q.Ruleset })
}

// BuiltinIDs returns the ids of some built-in scenarios.
func BuiltinIDs(builtins []domain.Builtin) []string {
	return lists.Map(builtins, func(b domain.Builtin) string { return b.ID })
}
