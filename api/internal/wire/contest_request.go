package wire

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/gate"
)

// ContestRequest describes a new contest.
type ContestRequest struct {
	// Letters a-z, digits and hyphens.
	ID          string `json:"id" minLength:"1" maxLength:"32" example:"week-9"`
	Title       string `json:"title,omitempty" maxLength:"100" example:"Week 9"`
	Description string `json:"description,omitempty" maxLength:"2000" example:"Your best attempt counts."`
	// A scenario's id.
	Scenario string `json:"scenario" example:"full"`
	// The games in one attempt.
	Rounds int `json:"rounds" minimum:"1" maximum:"1000" example:"20"`
	// How many times each entrant may play the rounds, on new seeds; 1 if left out.
	Attempts *int `json:"attempts,omitempty" minimum:"1" maximum:"20" example:"3"`
	// With its offset from UTC; now if left out.
	OpensAt *string `json:"opens_at,omitempty" format:"date-time" example:"2026-03-01T09:00:00+01:00"`
	// With its offset from UTC.
	ClosesAt string `json:"closes_at" format:"date-time" example:"2026-03-08T23:59:00+01:00"`
	// open, the default: anyone joins. roster: only with a code.
	Access string `json:"access,omitempty" example:"roster"`
	// own, the default: each entrant has their own. shared: all meet the same luck, so one who has played can warn another.
	Seeds string `json:"seeds,omitempty" example:"own"`
	// When results are shown. live, the default: as they come. at_close: until the close, an entrant sees only their own row, with no rank.
	Standings string `json:"standings,omitempty" example:"live"`
	// Who sees an entrant's results, besides that entrant and the staff. private, the default with a roster: nobody. entrants: the other entrants. public, the default with open access: anyone.
	Visibility *string `json:"visibility,omitempty" example:"private"`
}

// Check implements strictjson.Checker.
func (r *ContestRequest) Check(f *domain.Faults) {
	settings := r.read(f)
	settings.Check(f)
}

// Settings converts a request that has been checked.
func (r *ContestRequest) Settings() contests.Settings { return r.read(new(domain.Faults)) }

func (r *ContestRequest) read(f *domain.Faults) contests.Settings {
	return contests.Settings{
		ID: r.ID, Title: r.Title, Description: r.Description, ScenarioID: r.Scenario, Rounds: r.Rounds, Attempts: optional.ValueOr(r.Attempts, 1),
		OpensAt: optional.ValueOr(readTime(f, "opens_at", r.OpensAt), time.Time{}), ClosesAt: *readTime(f, "closes_at", &r.ClosesAt),
		Roster: accessChoice.read(f, r.Access), SharedSeeds: seedsChoice.read(f, r.Seeds), StandingsAtClose: standingsChoice.read(f, r.Standings),
		Visibility: optional.ValueOr(readVisibility(f, r.Visibility), ""),
	}
}

// ContestPatch changes a contest. What it leaves out stays as it is.
type ContestPatch struct {
	Title       *string `json:"title,omitempty" maxLength:"100" example:"Week 9"`
	Description *string `json:"description,omitempty" maxLength:"2000" example:"Your best attempt counts."`
	// Until a round is started.
	Scenario *string `json:"scenario,omitempty" example:"full"`
	// Until a round is started.
	Rounds *int `json:"rounds,omitempty" minimum:"1" maximum:"1000" example:"20"`
	// Once a round is started, only upwards.
	Attempts *int `json:"attempts,omitempty" minimum:"1" maximum:"20" example:"3"`
	// With its offset from UTC. Until a round is started.
	OpensAt *string `json:"opens_at,omitempty" format:"date-time" example:"2026-03-01T09:00:00+01:00"`
	// own or shared. Until a round is started.
	Seeds *string `json:"seeds,omitempty" example:"own"`
	// live or at_close.
	Standings *string `json:"standings,omitempty" example:"live"`
	// private, entrants or public.
	Visibility *string `json:"visibility,omitempty" example:"entrants"`
	// With its offset from UTC. A time up to five minutes ago is stored as now, and an earlier one is refused.
	ClosesAt *string `json:"closes_at,omitempty" format:"date-time" example:"2026-03-09T23:59:00+01:00"`
}

// Check implements strictjson.Checker.
func (p *ContestPatch) Check(f *domain.Faults) {
	change := p.read(f)
	change.Check(f)
}

// Change converts a patch that has been checked.
func (p *ContestPatch) Change() contests.Change { return p.read(new(domain.Faults)) }

func (p *ContestPatch) read(f *domain.Faults) contests.Change {
	return contests.Change{
		Title: p.Title, Description: p.Description, ScenarioID: p.Scenario, Rounds: p.Rounds, Attempts: p.Attempts,
		OpensAt: readTime(f, "opens_at", p.OpensAt), ClosesAt: readTime(f, "closes_at", p.ClosesAt), Visibility: readVisibility(f, p.Visibility),
		SharedSeeds: seedsChoice.readIfGiven(f, p.Seeds), StandingsAtClose: standingsChoice.readIfGiven(f, p.Standings),
	}
}

// EntrantPatch changes an entrant. What it leaves out stays as it is.
type EntrantPatch struct {
	// With a roster. Their code and their results stay.
	Key *string `json:"key,omitempty" minLength:"1" maxLength:"254" example:"s2345678"`
	// How many they have in all beyond the contest's attempts. Until the close.
	ExtraAttempts *int `json:"extra_attempts,omitempty" minimum:"0" maximum:"20" example:"1"`
	// All of their attempts that are not to count, and to take no more moves. An empty list undoes it. It gives no attempt back. Until the close.
	VoidedAttempts *[]int `json:"voided_attempts,omitempty" example:"1"`
	// Takes away their rank and refuses their moves. false undoes it.
	Disqualified *bool `json:"disqualified,omitempty" example:"true"`
	// Their own, later deadline, with its offset from UTC. Send the contest's own deadline to take an extension back.
	ClosesAt *string `json:"closes_at,omitempty" format:"date-time" example:"2026-03-10T23:59:00+01:00"`
}

// Check implements strictjson.Checker.
func (p *EntrantPatch) Check(f *domain.Faults) { readTime(f, "closes_at", p.ClosesAt) }

// Change converts a patch that has been checked.
func (p *EntrantPatch) Change() contests.EntrantChange {
	return contests.EntrantChange{
		Key: p.Key, Disqualified: p.Disqualified, ClosesAt: readTime(new(domain.Faults), "closes_at", p.ClosesAt),
		ExtraAttempts: p.ExtraAttempts, VoidedAttempts: p.VoidedAttempts,
	}
}

// RosterRequest adds to a contest's roster.
type RosterRequest struct {
	// Up to 1,000 of your own names for entrants, such as student numbers, each of up to 254 characters. They are trimmed and compared without case, and blank ones and repeats are skipped.
	Keys []string `json:"keys" example:"s1234567,s7654321"`
}

// JoinRequest joins a contest.
type JoinRequest struct {
	// From the organizer, if the contest has a roster. Case, spaces and dashes do not matter.
	Code string `json:"code,omitempty" example:"K7QM-2X9D-4TBW-8HRC"`
}

// RoundRequest asks for one of the caller's games in a contest.
type RoundRequest struct {
	// 1 if left out.
	Attempt *int `json:"attempt,omitempty" minimum:"1" maximum:"40" example:"1"`
	// If left out, the attempt's lowest that is not finished.
	Round *int `json:"round,omitempty" minimum:"1" maximum:"1000" example:"1"`
}

// A choice is a setting with two words, which the store keeps as a bool: true for the other.
type choice struct{ field, usual, other string }

var (
	accessChoice    = choice{"access", "open", "roster"}
	seedsChoice     = choice{"seeds", "own", "shared"}
	standingsChoice = choice{"standings", "live", "at_close"}
)

func (c choice) word(isOther bool) string {
	if isOther {
		return c.other
	}
	return c.usual
}

func (c choice) read(f *domain.Faults, given string) (isOther bool) {
	word := cmp.Or(domain.Canonical(given), c.usual)
	if word != c.usual && word != c.other {
		f.Add(c.field, "must be %q or %q, not %s", c.usual, c.other, domain.Quote(given))
	}
	return word == c.other
}

func (c choice) readIfGiven(f *domain.Faults, given *string) (isOther *bool) {
	if given == nil || *given == "" {
		return nil
	}
	return new(c.read(f, *given))
}

// readVisibility returns nil for nil.
func readVisibility(f *domain.Faults, given *string) *gate.Visibility {
	if given == nil {
		return nil
	}
	visibility := gate.Visibility(domain.Canonical(*given))
	if !slices.Contains([]gate.Visibility{gate.VisibleToNobody, gate.VisibleToEntrants, gate.VisibleToAnyone}, visibility) {
		f.Add("visibility", `must be "private", "entrants" or "public", not %s`, domain.Quote(*given))
	}
	return &visibility
}

// readTime reads RFC 3339, to the millisecond. It returns nil for nil.
func readTime(f *domain.Faults, field string, given *string) *time.Time {
	if given == nil {
		return nil
	}
	const examples = "2026-03-01T23:59:00Z or 2026-03-01T23:59:00-08:00"
	text := strings.Replace(strings.ToUpper(strings.TrimSpace(*given)), " ", "T", 1)
	moment, hasOffset := parseAny(text, time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05Z0700")
	switch _, isLocal := parseAny(text, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly); {
	case isLocal:
		f.Add(field, "has no offset from UTC, so it could mean any time zone; write it like %s", examples)
	case !hasOffset:
		f.Add(field, "must be a time such as %s, not %s", examples, domain.Quote(*given))
	case moment.Year() > 9999:
		f.Add(field, "must be before the year 10000 in UTC")
	case moment.Unix() < 0: // any time before 1970 is as good as another, and a response cannot show the earliest
		moment = time.Unix(0, 0)
	}
	return new(moment.Truncate(time.Millisecond))
}

func parseAny(text string, layouts ...string) (time.Time, bool) {
	for _, layout := range layouts {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment.UTC(), true
		}
	}
	return time.Time{}, false
}
