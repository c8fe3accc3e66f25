package store

import "github.com/jackc/pgx/v5"

// applyCountChanges ends a statement that has a query named change, with the
// columns scenario, period, score and players. It adds them to the counts in
// one sorted pass: lowering one count and then raising another would deadlock
// with a player who is doing the reverse.
const applyCountChanges = `
	insert into score_counts (scenario, period, score, players)
	select scenario, period, score, sum(players) from change
	group by scenario, period, score having sum(players) <> 0
	order by scenario, period, score
	on conflict (scenario, period, score) do update set players = score_counts.players + excluded.players`

// removeEntries takes player $1 off every board.
const removeEntries = `
	with removed as (delete from entries where player_id = $1 returning *),
	change as (select scenario, period, score, -1 as players from removed)` + applyCountChanges

const entryColumns = `player_id, scenario, period, score, finished_at, game_id, status, turn, food_spent, bees_vanquished`

// writtenHere holds if this transaction's append to game $1 was made. It lets
// the statements that depend on that be sent before its result is known.
const writtenHere = `exists (select from games where id = $1 and xmin = pg_current_xact_id()::xid)`

// queueResult enters a ranked game on its leaderboards, in the transaction that
// ends it.
func queueResult(batch *pgx.Batch, game *Game) {
	// This also takes the player's lock, before the next statement reads their entries.
	batch.Queue(`
		update players set games_finished = games_finished + 1, games_won = games_won + ($3 = 'won')::int
		where id = $2 and deleted_at is null and `+writtenHere, game.ID, game.PlayerID, string(game.Status))
	batch.Queue(`
		with better as (
			select new.*, old.score as old_score
			from candidate_entries new
			left join lateral `+entryWithKey("new.player_id, new.scenario, new.period")+` old on true
			where new.game_id = $1 and `+writtenHere+` and exists (select from players where id = $2 and deleted_at is null)
			  and (old.score is null or (-new.score, new.finished_at, new.game_id) < (-old.score, old.finished_at, old.game_id))
		), entered as (
			insert into entries (`+entryColumns+`) select `+entryColumns+` from better
			on conflict (player_id, scenario, period) do update
			set score = excluded.score, finished_at = excluded.finished_at, game_id = excluded.game_id, status = excluded.status,
			    turn = excluded.turn, food_spent = excluded.food_spent, bees_vanquished = excluded.bees_vanquished
		), change as (
			select scenario, period, score, 1 as players from better
			union all
			select scenario, period, old_score, -1 from better where old_score is not null
		)`+applyCountChanges, game.ID, game.PlayerID)
}
