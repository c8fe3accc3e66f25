package scenarios

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/payload"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// Only definitions are cached. They never change, so no server need be told when a
// scenario is retitled or hidden.

const (
	scenarioCacheBytes = 16 << 20
	// compileActions is what it costs to compile a small definition; see [meter.Meter].
	compileActions = 2000
)

// A scenarioKey includes the time of publishing, because restoring an older backup can
// free an id for another definition.
type scenarioKey struct {
	id        string
	unixMilli int64
}

func (s *Scenario) key() scenarioKey { return scenarioKey{s.ID, s.CreatedAt.UnixMilli()} }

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
		if scenarios[i].Scenario, found = s.compiled.GetIfPresent(scenarios[i].key()); !found {
			missing = append(missing, scenarios[i].ID)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	stored, err := pg.CollectInIndexOrder(ctx, s.db, pgx.RowToStructByPos[storedDefinition], `
		select id, ruleset, definition from scenarios where id = any($1::text[])`, missing)
	if err != nil {
		return err
	}
	if len(stored) < len(missing) {
		return fmt.Errorf("the database has lost one of the scenarios %q", missing)
	}
	for _, definition := range stored {
		if err := meter.Spend(ctx, compileActions+len(definition.Data)/meter.StoredBytesPerAction); err != nil {
			return err
		}
		compiled, err := payload.DecodeScenario(definition.Ruleset, definition.Data)
		if err != nil {
			return fmt.Errorf("scenario %s: %w", definition.ID, err)
		}
		scenario := &scenarios[slices.IndexFunc(scenarios, func(s Scenario) bool { return s.ID == definition.ID })]
		scenario.Scenario = compiled
		s.compiled.Set(scenario.key(), compiled)
	}
	return nil
}
