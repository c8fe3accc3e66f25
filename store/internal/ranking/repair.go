package ranking

import (
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// withStandings begins a statement with the entries and counters that player $1's
// games call for, and with the entries that they have.
const withStandings = `
	with wanted as (
		select distinct on (scenario, period) ` + entryColumns + ` from candidate_entries where player_id = $1
		order by scenario, period, score desc, finished_at, game_id
	), tally as (
		select count(*) as finished, count(*) filter (where status = 'won') as won
		from games where player_id = $1 and ranked and status <> 'active'
	), stored as (
		select ` + entryColumns + ` from entries where player_id = $1
	)`

// NameIfWrongSQL selects the name of player $1 if their entries or counters differ
// from their games.
const NameIfWrongSQL = withStandings + `
	select name from players, tally where id = $1 and removed_at is null and (
		(games_finished, games_won) <> (finished, won)
		or exists (table wanted except table stored) or exists (table stored except table wanted))`

// QueuePlayerRepair works out a player's entries and counters again. The
// transaction must hold the player's lock.
func QueuePlayerRepair(batch *pgx.Batch, player uuid.UUID) {
	batch.Queue(withStandings+`, change as (
			select scenario, period, score, 1 as players from wanted union all select scenario, period, score, -1 from stored
		)`+applyCountChanges, player)
	batch.Queue(`delete from entries where player_id = $1`, player)
	batch.Queue(withStandings+` insert into entries (`+entryColumns+`) table wanted`, player)
	batch.Queue(withStandings+` update players set games_finished = finished, games_won = won from tally where id = $1`, player)
}

// withCountErrors begins a statement with how far a board's counts are from its
// entries. Every writer changes both together, so a difference seen in one
// snapshot is still the difference later, and it can be added without a lock.
const withCountErrors = `
	with change as (
		select scenario, period, score, 1 as players from entries where scenario = $1 and period = $2
		union all
		select scenario, period, score, -players from score_counts where scenario = $1 and period = $2
	)`

// CountsAreWrongSQL selects whether the counts of scenario $1 in period $2 differ
// from its entries.
const CountsAreWrongSQL = withCountErrors + ` select exists (select from change group by score having sum(players) <> 0)`

// QueueCountRepair corrects a board's counts. Two at once would each add the
// difference, so the caller must keep them apart.
func QueueCountRepair(batch *pgx.Batch, scenario, period string) {
	batch.Queue(withCountErrors+applyCountChanges, scenario, period)
}
