package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/maypok86/otter/v2"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/payload"
)

// Only definitions are cached. They never change, so no server need be told when a
// scenario is retitled or hidden.

const (
	scenarioCacheBytes = 16 << 20
	// compileActions is what it costs to compile a small definition; see [Meter].
	compileActions = 2000
)

// A scenarioKey includes the time of publishing, because restoring an older backup can
// free an id for another definition.
type scenarioKey struct {
	id        string
	unixMilli int64
}

func (s *Scenario) key() scenarioKey { return scenarioKey{s.ID, s.CreatedAt.UnixMilli()} }

func newScenarioCache() *otter.Cache[scenarioKey, *domain.Scenario] {
	return otter.Must(&otter.Options[scenarioKey, *domain.Scenario]{
		MaximumWeight: scenarioCacheBytes,
		Executor:      runInline,
		Weigher:       func(_ scenarioKey, s *domain.Scenario) uint32 { return uint32(entryBytes + sizeOf(s).bytes) },
	})
}

type storedDefinition struct {
	ID, Ruleset string
	Data        []byte
}

// compile gives published scenarios their definitions. It reads all that are not
// cached in one query.
func (s *Store) compile(ctx context.Context, scenarios []Scenario) error {
	var missing []string
	for i := range scenarios {
		var found bool
		if scenarios[i].Scenario, found = s.scenarios.GetIfPresent(scenarios[i].key()); !found {
			missing = append(missing, scenarios[i].ID)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	stored, err := collectInIndexOrder(ctx, s.pool, pgx.RowToStructByPos[storedDefinition], `
		select id, ruleset, definition from scenarios where id = any($1::text[])`, missing)
	if err != nil {
		return err
	}
	if len(stored) < len(missing) {
		return fmt.Errorf("the database has lost one of the scenarios %q", missing)
	}
	for _, definition := range stored {
		if err := Spend(ctx, compileActions+len(definition.Data)/storedBytesPerAction); err != nil {
			return err
		}
		compiled, err := payload.DecodeScenario(definition.Ruleset, definition.Data)
		if err != nil {
			return fmt.Errorf("scenario %s: %w", definition.ID, err)
		}
		scenario := &scenarios[slices.IndexFunc(scenarios, func(s Scenario) bool { return s.ID == definition.ID })]
		scenario.Scenario = compiled
		s.scenarios.Set(scenario.key(), compiled)
	}
	return nil
}
