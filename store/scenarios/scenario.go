// Package scenarios keeps the published scenarios, and lists them with the built-in ones.
package scenarios

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/cache"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// A Store is safe for concurrent use.
type Store struct {
	db       *pg.DB
	compiled cache.Cache[scenarioKey, *domain.Scenario]
}

// New returns the scenarios in a database.
func New(db *pg.DB) *Store {
	weigh := func(s *domain.Scenario) int { return meter.SizeOf(s).Bytes }
	return &Store{db: db, compiled: cache.OfBytes[scenarioKey](scenarioCacheBytes, weigh, 0)}
}

// A Scenario is a built-in or a published scenario. Its definition never changes.
type Scenario struct {
	ID          string
	Title       string
	Description string
	AuthorID    uuid.UUID // zero if it is built in, or its author was deleted
	Author      string
	CreatedAt   time.Time // zero if it is built in
	Unlisted    bool      // it is in no list, and still works by id
	Scenario    *domain.Scenario
}

var builtinsByID = sync.OnceValue(func() map[string]domain.Builtin {
	builtins := make(map[string]domain.Builtin)
	for _, builtin := range domain.Builtins() {
		builtins[builtin.ID] = builtin
	}
	return builtins
})

func builtinScenario(b domain.Builtin) Scenario {
	return Scenario{ID: b.ID, Title: b.Title, Description: b.Description, Scenario: b.Scenario}
}

// Get returns the scenario with an id, or a [domain.CodeUnknownScenario]
// refusal. One that an operator has hidden is unknown.
func (s *Store) Get(ctx context.Context, id string) (Scenario, error) {
	builtin, unknown := domain.FindBuiltin(id)
	if unknown == nil {
		return builtinScenario(builtin), nil
	}
	var f domain.Faults
	if f.CheckID("id", domain.Canonical(id)); len(f) > 0 && !IsDaily(id) {
		return Scenario{}, unknown
	}
	found, err := s.publishedScenarios(ctx, []string{domain.Canonical(id)})
	if err != nil {
		return Scenario{}, fmt.Errorf("reading a scenario: %w", err)
	}
	if len(found) == 0 {
		return Scenario{}, unknown
	}
	return found[0], nil
}

// publishedScenarios reads scenarios by id, in the order given, and leaves out the missing
// and the hidden. Only their definitions come from the cache.
func (s *Store) publishedScenarios(ctx context.Context, ids []string) ([]Scenario, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	scenarios, err := pg.CollectInIndexOrder(ctx, s.db, scanScenario, `
		select s.id, title, description, p.id, coalesce(p.name, ''), s.created_at, not listed
		from unnest($1::text[]) with ordinality as wanted(id, number),
		     lateral (select * from scenarios where id = wanted.id and hidden_at is null offset 0) s
		     left join lateral (select id, name from players where id = s.author_id and removed_at is null offset 0) p on true
		order by number`, ids)
	if err != nil {
		return nil, err
	}
	return scenarios, s.compile(ctx, scenarios)
}

func scanScenario(row pgx.CollectableRow) (s Scenario, err error) {
	err = row.Scan(&s.ID, &s.Title, &s.Description, &s.AuthorID, &s.Author, &s.CreatedAt, &s.Unlisted)
	s.CreatedAt = s.CreatedAt.UTC()
	return s, err
}

// AsShown returns the scenario that a game is played on, given its id, if any, and its rules.
// If an operator has hidden it, it has no author and none of the author's texts.
func (s *Store) AsShown(ctx context.Context, id string, played *domain.Scenario) (Scenario, error) {
	if id == "" {
		return Scenario{Scenario: played}, nil
	}
	scenario, err := s.Get(ctx, id)
	if domain.CodeOf(err) != domain.CodeUnknownScenario {
		scenario.Scenario = played
		return scenario, err
	}
	definition := played.Definition()
	for i := range definition.CustomAnts {
		definition.CustomAnts[i].Name, definition.CustomAnts[i].Description = "", ""
	}
	bare, err := domain.NewScenario(definition)
	return Scenario{ID: id, Unlisted: true, Scenario: bare}, err
}
