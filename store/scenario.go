package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/internal/payload"
)

// A Scenario is a built-in or a published scenario. It never changes.
type Scenario struct {
	ID          string
	Title       string
	Description string
	AuthorID    uuid.UUID // zero if it is built in, or its author was deleted
	Author      string
	Scenario    *domain.Scenario
}

func builtinScenario(b domain.Builtin) Scenario {
	return Scenario{ID: b.ID, Title: b.Title, Description: b.Description, Scenario: b.Scenario}
}

const selectScenarios = `
	select s.id, title, description, p.id, coalesce(p.name, ''), ruleset, definition
	from scenarios s left join players p on p.id = s.author_id and p.deleted_at is null `

func scanScenario(row pgx.CollectableRow) (s Scenario, err error) {
	var ruleset string
	var definition []byte
	if err := row.Scan(&s.ID, &s.Title, &s.Description, &s.AuthorID, &s.Author, &ruleset, &definition); err != nil {
		return Scenario{}, err
	}
	if s.Scenario, err = payload.DecodeScenario(ruleset, definition); err != nil {
		return Scenario{}, fmt.Errorf("scenario %s: %w", s.ID, err)
	}
	return s, nil
}

// Scenario returns the scenario with an id, or a [domain.CodeUnknownScenario]
// refusal.
func (s *Store) Scenario(ctx context.Context, id string) (Scenario, error) {
	builtin, unknown := domain.FindBuiltin(id)
	if unknown == nil {
		return builtinScenario(builtin), nil
	}
	var f domain.Faults
	if f.CheckID("id", domain.Canonical(id)); len(f) > 0 {
		return Scenario{}, unknown
	}
	found, err := collect(ctx, s.pool, scanScenario, selectScenarios+`where s.id = $1`, domain.Canonical(id))
	if err != nil {
		return Scenario{}, fmt.Errorf("reading a scenario: %w", err)
	}
	if len(found) == 0 {
		return Scenario{}, unknown
	}
	return found[0], nil
}

// A ScenarioQuery selects scenarios.
type ScenarioQuery struct {
	Author string // a name; empty for all
	After  string // the id of the last scenario of the page before
	Limit  int
}

// Scenarios lists the built-in scenarios, then the published ones by id. It
// leaves out any whose ruleset this release does not play.
func (s *Store) Scenarios(ctx context.Context, query ScenarioQuery) (Page[Scenario], error) {
	builtins, after := builtinsAfter(query.After)
	sql, args := selectScenarios+`where s.id > $1 and ruleset = any($3) `, []any{after, query.Limit + 1, domain.Rulesets()}
	if query.Author != "" {
		builtins, sql, args = nil, sql+`and p.id = (`+playerIs(query.Author, "$4")+`) `, append(args, playerKey(query.Author))
	}
	published, err := collect(ctx, s.pool, scanScenario, sql+`order by s.id limit $2`, args...)
	if err != nil {
		return Page[Scenario]{}, fmt.Errorf("listing scenarios: %w", err)
	}
	return pageOf(append(lists.Map(builtins, builtinScenario), published...), query.Limit), nil
}

// builtinsAfter splits a place in the list of all scenarios into the built-in
// ones still to come and the published id to go on from.
func builtinsAfter(id string) (builtins []domain.Builtin, publishedAfter string) {
	builtins = domain.Builtins()
	at := slices.IndexFunc(builtins, func(b domain.Builtin) bool { return b.ID == id })
	if at < 0 && id != "" {
		return nil, id
	}
	return builtins[at+1:], ""
}

// PublishScenario stores a scenario under its AuthorID. It reports false if that
// author has already published exactly this.
func (s *Store) PublishScenario(ctx context.Context, scenario Scenario) (published Scenario, created bool, err error) {
	id := domain.Canonical(scenario.ID)
	var f domain.Faults
	f.CheckID("id", id)
	f.CheckText("title", scenario.Title, 0, domain.MaxTitleLength)
	f.CheckDescription("description", scenario.Description)
	if err := f.Err(); err != nil {
		return Scenario{}, false, err
	}

	definition := payload.EncodeScenario(scenario.Scenario)
	if _, unknown := domain.FindBuiltin(id); unknown != nil {
		tag, err := s.pool.Exec(ctx, `
			insert into scenarios (id, ruleset, title, description, author_id, definition, created_at)
			values ($1, $2, $3, $4, $5, $6, $7) on conflict do nothing`,
			id, scenario.Scenario.Ruleset(), scenario.Title, scenario.Description, scenario.AuthorID, definition, s.now())
		if sqlState(err) == foreignKeyViolation {
			return Scenario{}, false, playerDeleted()
		}
		if err != nil {
			return Scenario{}, false, fmt.Errorf("publishing a scenario: %w", err)
		}
		created = tag.RowsAffected() == 1
	}

	if published, err = s.Scenario(ctx, id); err != nil {
		return Scenario{}, false, err
	}
	unchanged := published.AuthorID == scenario.AuthorID && published.Title == scenario.Title &&
		published.Description == scenario.Description && published.Scenario.Rules() == scenario.Scenario.Rules() &&
		string(payload.EncodeScenario(published.Scenario)) == string(definition)
	if !created && !unchanged {
		return Scenario{}, false, domain.Errorf(CodeNameTaken, "the scenario id %s is taken, and a scenario never changes; choose another id", domain.Quote(id))
	}
	return published, created, nil
}
