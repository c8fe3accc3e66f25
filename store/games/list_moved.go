package games

import (
	"cmp"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/accounts"
)

// ByLastMove lists active games alone, the last moved in first. Its only filter is Player.
const ByLastMove Sort = "moved"

// listByLastMove sorts one player's active games, or else walks games_by_move_period and
// sorts a period at a time.
func listByLastMove(query Query) (string, pgx.NamedArgs) {
	filter, order := `move_period <= @before_move`, `move_period desc, updated_at desc, id desc`
	if query.Player != "" {
		filter, _ = query.index()
		filter, order = filter+` and status = 'active'`, `updated_at desc, id desc`
	}
	sql := `
		select ` + labelledColumns + ` from (
			select ` + Columns + ` from games
			where ` + filter + ` and (updated_at, id) < (@before_move, @before)
			  and player_id not in ` + accounts.RemovedSQL + `
			order by ` + order + ` limit @limit
		) g order by updated_at desc, id desc`
	return sql, pgx.NamedArgs{
		"player": accounts.PlayerKey(query.Player), "before_move": cmp.Or(query.BeforeMove, endOfTime), "before": query.Before, "limit": query.Limit + 1,
	}
}
