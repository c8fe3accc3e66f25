package scenarios

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/payload"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// Publish stores a scenario under its AuthorID. It reports false if that
// author has already published exactly this.
func (s *Store) Publish(ctx context.Context, scenario Scenario) (published Scenario, created bool, err error) {
	published, created, err = s.publishBy(ctx, scenario, s.insertScenario)
	if err == nil && !created {
		err = s.db.ConfirmDurable(ctx)
	}
	return published, created, err
}

// DryRun answers as [Store.Publish] would, and stores nothing. The AuthorID may be zero.
func (s *Store) DryRun(ctx context.Context, scenario Scenario) (published Scenario, created bool, err error) {
	return s.publishBy(ctx, scenario, func(ctx context.Context, draft Scenario) (_ Scenario, isFree bool, err error) {
		draft.CreatedAt = s.db.Now()
		err = s.db.QueryRow(ctx, `select not exists (select from scenarios where id = $1), coalesce((select name from players where id = $2), '')`,
			draft.ID, draft.AuthorID).Scan(&isFree, &draft.Author)
		return draft, isFree, err
	})
}

func (s *Store) publishBy(
	ctx context.Context, scenario Scenario, insert func(context.Context, Scenario) (Scenario, bool, error),
) (published Scenario, created bool, err error) {
	scenario.ID = domain.Canonical(scenario.ID)
	var f domain.Faults
	f.CheckID("id", scenario.ID)
	CheckTexts(&f, scenario.Title, scenario.Description)
	if err := f.Err(); err != nil {
		return Scenario{}, false, err
	}

	if !IsBuiltin(scenario.ID) {
		if published, created, err = insert(ctx, scenario); created || err != nil {
			return published, created, err
		}
	}
	published, err = s.Get(ctx, scenario.ID)
	if isHidden := domain.CodeOf(err) == domain.CodeUnknownScenario; isHidden || err == nil && !published.equals(scenario) {
		return Scenario{}, false, domain.Errorf(codes.NameTaken, "the scenario id %s is taken, and a definition never changes; choose another id", domain.Quote(scenario.ID))
	}
	return published, false, err
}

// insertScenario reports false if the id is taken. It does not read the scenario back,
// since a budget could refuse that after the write was made.
func (s *Store) insertScenario(ctx context.Context, scenario Scenario) (published Scenario, inserted bool, err error) {
	definition := string(payload.EncodeScenario(scenario.Scenario))
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes+len(definition)+textStorage(scenario.Title, scenario.Description)); err != nil {
		return Scenario{}, false, err
	}
	scenario.CreatedAt = s.db.Now()
	err = s.db.WriteRow(ctx, `
		insert into scenarios (id, ruleset, title, description, listed, author_id, definition, created_at)
		values ($1, $2, $3, $4, $5, $6, $7::text::json, $8) on conflict do nothing
		returning coalesce((select name from players where id = author_id), '')`,
		scenario.ID, scenario.Scenario.Ruleset(), scenario.Title, scenario.Description, !scenario.Unlisted, scenario.AuthorID, definition, scenario.CreatedAt,
	).Scan(&scenario.Author)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return Scenario{}, false, nil
	case pg.SQLState(err) == pg.ForeignKeyViolation:
		return Scenario{}, false, accounts.PlayerDeleted()
	case err != nil:
		return Scenario{}, false, fmt.Errorf("publishing a scenario: %w", err)
	}
	return scenario, true, nil
}

// CheckTexts checks the title and the description of a scenario or a contest.
func CheckTexts(f *domain.Faults, title, description string) {
	f.CheckText("title", title, 0, domain.MaxTitleLength)
	f.CheckDescription("description", description)
}

// textStorage estimates what texts add to the database, with the index of their words.
func textStorage(title, description string) int { return 20 * (len(title) + len(description)) }

func (s *Scenario) equals(other Scenario) bool {
	return s.AuthorID == other.AuthorID && s.Title == other.Title && s.Description == other.Description && s.Unlisted == other.Unlisted &&
		s.Scenario.Rules() == other.Scenario.Rules() && string(payload.EncodeScenario(s.Scenario)) == string(payload.EncodeScenario(other.Scenario))
}

// A Change holds new values for a published scenario. A nil one stays as it is.
type Change struct {
	Title       *string
	Description *string
	Listed      *bool
}

// Change makes an author's change, and returns the scenario as it then is.
func (s *Store) Change(ctx context.Context, id string, author uuid.UUID, change Change) (Scenario, error) {
	scenario, err := s.Get(ctx, id)
	if err != nil {
		return Scenario{}, err
	}
	if scenario.AuthorID != author || scenario.AuthorID == uuid.Nil {
		return Scenario{}, domain.Errorf(codes.Forbidden, "only a scenario's author may change it; publish a copy under an id of your own")
	}
	title, description := optional.ValueOr(change.Title, scenario.Title), optional.ValueOr(change.Description, scenario.Description)
	var f domain.Faults
	CheckTexts(&f, title, description)
	if err := f.Err(); err != nil {
		return Scenario{}, err
	}
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes+textStorage(title, description)); err != nil {
		return Scenario{}, err
	}
	err = s.db.WriteRow(ctx, `
		update scenarios set title = coalesce($2, title), description = coalesce($3, description), listed = coalesce($4, listed)
		where id = $1 and hidden_at is null returning title, description, not listed`,
		scenario.ID, change.Title, change.Description, change.Listed).Scan(&scenario.Title, &scenario.Description, &scenario.Unlisted)
	if errors.Is(err, pgx.ErrNoRows) { // it has just been hidden
		_, unknown := domain.FindBuiltin(id)
		return Scenario{}, unknown
	}
	if err != nil {
		return Scenario{}, fmt.Errorf("changing a scenario: %w", err)
	}
	return scenario, nil
}
