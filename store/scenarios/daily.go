package scenarios

import (
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/payload"
)

// dailyPrefix has a dot, which no id that a user chooses can have.
const dailyPrefix = "daily."

// DailyID returns the id of a day's challenge, which its scenario and its contest share.
func DailyID(day time.Time) string { return dailyPrefix + day.Format(time.DateOnly) }

// DayOf returns the day whose challenge has an id, or false for any other id.
func DayOf(id string) (day time.Time, isDaily bool) {
	date, found := strings.CutPrefix(domain.Canonical(id), dailyPrefix)
	if !found {
		return day, false
	}
	day, err := time.Parse(time.DateOnly, date)
	return day, err == nil
}

// IsDaily reports whether an id is that of some day's challenge, stored or not.
func IsDaily(id string) bool {
	_, isDaily := DayOf(id)
	return isDaily
}

// QueueDaily stores a daily challenge's scenario, unlisted and with no author, unless its id has one.
func QueueDaily(batch *pgx.Batch, s Scenario) {
	batch.Queue(`
		insert into scenarios (id, ruleset, title, description, listed, definition, created_at)
		values ($1, $2, $3, $4, false, $5::text::json, date_trunc('milliseconds', now())) on conflict do nothing`,
		s.ID, s.Scenario.Ruleset(), s.Title, s.Description, string(payload.EncodeScenario(s.Scenario)))
}
