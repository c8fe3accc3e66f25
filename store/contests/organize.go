package contests

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

const (
	maxRounds = 1000
	// MaxAttempts bounds those of a contest, and also the extra ones of an entrant.
	MaxAttempts = 20
)

// Create stores a contest. It reports false if the organizer has already
// sent exactly these settings.
func (s *Store) Create(ctx context.Context, organizer uuid.UUID, settings Settings) (contest Contest, created bool, err error) {
	settings.ID = domain.Canonical(settings.ID)
	var f domain.Faults
	settings.Check(&f)
	if err := f.Err(); err != nil {
		return Contest{}, false, err
	}
	scenario, err := s.scenarios.Get(ctx, settings.ScenarioID)
	if err != nil {
		return Contest{}, false, err
	}
	settings.ScenarioID, settings.Visibility = scenario.ID, cmp.Or(settings.Visibility, settings.defaultVisibility())
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes+len(settings.Title)+len(settings.Description)); err != nil {
		return Contest{}, false, err
	}

	var now time.Time
	err = s.db.WriteRow(ctx, `
		with clock as (select date_trunc('milliseconds', clock_timestamp()) as now), added as (
			insert into contests (id, title, description, organizer_id, scenario, rounds, attempts, roster, shared_seeds, standings_at_close,
			                      secret, request_sha256, visibility, created_at, opens_at, closes_at, latest_deadline, next_deadline)
			select $1, $2, $3, $4::uuid, $5, $6::int, $7::int, $8::bool, $9::bool, $10::bool, $11, $12::bytea, $15,
			       now, coalesce($13::timestamptz, now), closes_at, closes_at, closes_at
			from clock, (select $14::timestamptz as closes_at) given where now < closes_at
			on conflict do nothing returning id, organizer_id
		), logged as (
			insert into contest_log (contest_id, player_id, action) select id, organizer_id, 'created' from added
		)
		select now, exists (table added) from clock`,
		settings.ID, settings.Title, settings.Description, organizer, settings.ScenarioID, settings.Rounds, settings.Attempts,
		settings.Roster, settings.SharedSeeds, settings.StandingsAtClose, games.NewSeed()+games.NewSeed(), settings.digest(),
		nullTime(settings.OpensAt), settings.ClosesAt, string(settings.Visibility)).Scan(&now, &created)
	if pg.Violates(err, "contests_organizer_id_fkey") {
		return Contest{}, false, accounts.PlayerDeleted()
	}
	if err != nil {
		return Contest{}, false, fmt.Errorf("creating a contest: %w", err)
	}

	// If nothing was inserted, this is a repeat, the deadline has passed, or the id is taken.
	contest, err = s.Get(ctx, settings.ID, organizer)
	switch {
	case created || err != nil && domain.CodeOf(err) != codes.NotFound:
		return contest, created, err
	case contest.Role == Organizer && bytes.Equal(contest.settingsDigest, settings.digest()):
		return contest, false, s.db.ConfirmDurable(ctx)
	case !now.Before(settings.ClosesAt):
		return Contest{}, false, codes.InvalidField("closes_at", "must be in the future, and it is now %s", pg.Timestamp(now))
	}
	return Contest{}, false, domain.Errorf(codes.NameTaken, "the contest id %s is taken; choose another", domain.Quote(settings.ID))
}

// Check adds the faults that can be found without the database.
func (c *Settings) Check(f *domain.Faults) {
	f.CheckID("id", domain.Canonical(c.ID))
	scenarios.CheckTexts(f, c.Title, c.Description)
	f.CheckRange("rounds", c.Rounds, 1, maxRounds)
	f.CheckRange("attempts", c.Attempts, 1, MaxAttempts)
	if !c.ClosesAt.After(c.OpensAt) {
		f.Add("closes_at", "must be after opens_at")
	}
}

func (c *Settings) defaultVisibility() gate.Visibility {
	if c.Roster {
		return gate.VisibleToNobody
	}
	return gate.VisibleToAnyone
}

// digest tells a repeated request from another one. It is stored, so a new setting may
// add to it only when that is not at its default.
func (c *Settings) digest() []byte {
	text := fmt.Appendf(nil, "%x %x %s %d %d %d %d %t %t %t", c.Title, c.Description, c.ScenarioID, c.Rounds, c.Attempts,
		c.OpensAt.UnixMilli(), c.ClosesAt.UnixMilli(), c.Roster, c.SharedSeeds, c.StandingsAtClose)
	if c.Visibility != c.defaultVisibility() {
		text = fmt.Append(text, " ", c.Visibility)
	}
	digest := sha256.Sum256(text)
	return digest[:]
}
