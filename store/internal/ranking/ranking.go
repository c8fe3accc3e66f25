// Package ranking keeps the leaderboards' tables in step with the games: entries,
// score_counts and the counters in players. It also tells the feed of each game that it enters.
//
// Locks are taken in one order: games, then players by id, then score counts.
package ranking

import (
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/lists"
)

const entryColumns = `player_id, scenario, period, score, finished_at, game_id, status, turn, food_spent, bees_vanquished`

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

// EntryWithKey is a subquery for the entry with a player, period and scenario. The
// ">=" can be answered only by the primary key. With "=", Postgres searches the
// whole board whenever its statistics call that empty, as they do a new day's.
func EntryWithKey(key string) string {
	return `(
		select * from (
			select * from entries where (player_id, period, scenario) >= (` + key + `) order by player_id, period, scenario limit 1
		) next where (player_id, period, scenario) = (` + key + `))`
}

// endedHere selects the games in $1 that this transaction updated. It lets
// the results be sent with the appends, before it is known which were made.
const endedHere = `
	select g.* from unnest($1::text[]::uuid[]) as wanted, lateral (
		select id, player_id, status, scenario, score, finished_at from games where id = any(array[wanted]) and xmin = pg_current_xact_id()::xid offset 0
	) g`

// countGames also locks the players, before enterGames reads their entries.
const countGames = `
	with tally as (
		select player_id, count(*) as finished, count(*) filter (where status = 'won') as won
		from (` + endedHere + `) ended group by player_id order by player_id
	)
	update players p set games_finished = games_finished + finished, games_won = games_won + won
	from tally where p.id = any(array[player_id]) and removed_at is null`

var enterGames = `
	with ended as (` + endedHere + ` where (select removed_at is null from players where id = g.player_id)
	), announced as (
		insert into feed_inbox (type, at, scenario, player_id, game_id, score, board_best)
		select 'game_finished', finished_at, scenario, player_id, id, score,
		       (select score from score_counts where scenario = ended.scenario and period = 'all' order by score desc limit 1)
		from ended order by finished_at, id
	), best as (
		select distinct on (c.player_id, c.scenario, period) c.*
		from ended, lateral (select * from candidate_entries where game_id = any(array[ended.id]) offset 0) c
		order by c.player_id, c.scenario, period, c.score desc, c.finished_at, game_id
	), better as (
		select new.*, old.score as old_score
		from best new left join lateral ` + EntryWithKey("new.player_id, new.period, new.scenario") + ` old on true
		where old.score is null or (-new.score, new.finished_at, new.game_id) < (-old.score, old.finished_at, old.game_id)
	), entered as (
		insert into entries (` + entryColumns + `) select ` + entryColumns + ` from better
		on conflict (player_id, scenario, period) do update
		set score = excluded.score, finished_at = excluded.finished_at, game_id = excluded.game_id, status = excluded.status,
		    turn = excluded.turn, food_spent = excluded.food_spent, bees_vanquished = excluded.bees_vanquished
	), change as (
		select scenario, period, score, 1 as players from better
		union all
		select scenario, period, old_score, -1 from better where old_score is not null
	), counted as (` + applyCountChanges + `)
	select game_id from better`

// QueueResults enters ranked games on their leaderboards, in the transaction that
// ends them. It calls entered for each entry that a game becomes.
func QueueResults(batch *pgx.Batch, games []uuid.UUID, entered func(game uuid.UUID)) {
	ids := lists.Map(games, uuid.UUID.String)
	batch.Queue(countGames, ids)
	batch.Queue(enterGames, ids).Query(func(rows pgx.Rows) error {
		var game [16]byte
		_, err := pgx.ForEachRow(rows, []any{&game}, func() error {
			entered(game)
			return nil
		})
		return err
	})
}

// QueueRemoval takes a player off every board.
func QueueRemoval(batch *pgx.Batch, player uuid.UUID) {
	batch.Queue(`
		with removed as (delete from entries where player_id = $1 returning *),
		change as (select scenario, period, score, -1 as players from removed)`+applyCountChanges, player)
}
