package store

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/payload"
)

// PublishScenario stores a scenario under its AuthorID. It reports false if that
// author has already published exactly this.
func (s *Store) PublishScenario(ctx context.Context, scenario Scenario) (published Scenario, created bool, err error) {
	scenario.ID = domain.Canonical(scenario.ID)
	var f domain.Faults
	f.CheckID("id", scenario.ID)
	f.CheckText("title", scenario.Title, 0, domain.MaxTitleLength)
	f.CheckDescription("description", scenario.Description)
	if err := f.Err(); err != nil {
		return Scenario{}, false, err
	}

	if _, unknown := domain.FindBuiltin(scenario.ID); unknown != nil {
		if created, err = s.insertScenario(ctx, scenario); err != nil {
			return Scenario{}, false, err
		}
	}
	published, err = s.Scenario(ctx, scenario.ID)
	switch {
	case domain.CodeOf(err) == domain.CodeUnknownScenario, err == nil && !created && !published.equals(scenario):
		return Scenario{}, false, domain.Errorf(CodeNameTaken, "the scenario id %s is taken, and a definition never changes; choose another id", domain.Quote(scenario.ID))
	case err != nil:
		return Scenario{}, false, err
	}
	return published, created, nil
}

func (s *Store) insertScenario(ctx context.Context, scenario Scenario) (inserted bool, err error) {
	definition := string(payload.EncodeScenario(scenario.Scenario))
	if err := takeStorage(ctx, smallRowBytes+len(definition)+textStorage(scenario.Title, scenario.Description)); err != nil {
		return false, err
	}
	tag, err := s.pool.Exec(ctx, `
		insert into scenarios (id, ruleset, title, description, listed, author_id, definition, created_at)
		values ($1, $2, $3, $4, $5, $6, $7::text::json, $8) on conflict do nothing`,
		scenario.ID, scenario.Scenario.Ruleset(), scenario.Title, scenario.Description, !scenario.Unlisted, scenario.AuthorID, definition, s.now())
	if sqlState(err) == foreignKeyViolation {
		return false, playerDeleted()
	}
	if err != nil {
		return false, fmt.Errorf("publishing a scenario: %w", err)
	}
	return tag.RowsAffected() == 1, nil
}

// textStorage estimates what texts add to the database, with the index of their words.
func textStorage(title, description string) int { return 20 * (len(title) + len(description)) }

func (s *Scenario) equals(other Scenario) bool {
	return s.AuthorID == other.AuthorID && s.Title == other.Title && s.Description == other.Description && s.Unlisted == other.Unlisted &&
		s.Scenario.Rules() == other.Scenario.Rules() && string(payload.EncodeScenario(s.Scenario)) == string(payload.EncodeScenario(other.Scenario))
}

// A ScenarioEdit changes how a published scenario is presented. A nil field stays as it is.
type ScenarioEdit struct {
	ID          string
	PlayerID    uuid.UUID // who asks; it must be the author
	Title       *string
	Description *string
	Listed      *bool
}

// EditScenario makes an edit, and returns the scenario as it then is.
func (s *Store) EditScenario(ctx context.Context, edit ScenarioEdit) (Scenario, error) {
	scenario, err := s.Scenario(ctx, edit.ID)
	if err != nil {
		return Scenario{}, err
	}
	if scenario.AuthorID != edit.PlayerID || scenario.AuthorID == uuid.Nil {
		return Scenario{}, domain.Errorf(CodeForbidden, "only a scenario's author may change it; publish a copy under an id of your own")
	}
	title, description := *cmp.Or(edit.Title, &scenario.Title), *cmp.Or(edit.Description, &scenario.Description)
	var f domain.Faults
	f.CheckText("title", title, 0, domain.MaxTitleLength)
	f.CheckDescription("description", description)
	if err := f.Err(); err != nil {
		return Scenario{}, err
	}
	if err := takeStorage(ctx, smallRowBytes+textStorage(title, description)); err != nil {
		return Scenario{}, err
	}
	_, err = s.pool.Exec(ctx, `
		update scenarios set title = coalesce($2, title), description = coalesce($3, description), listed = coalesce($4, listed)
		where id = $1 and hidden_at is null`, scenario.ID, edit.Title, edit.Description, edit.Listed)
	if err != nil {
		return Scenario{}, fmt.Errorf("editing a scenario: %w", err)
	}
	return s.Scenario(ctx, scenario.ID)
}
