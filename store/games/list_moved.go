package games

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// ByLastMove lists active games alone, the last moved in first. Its only filter is Player.
const ByLastMove Sort = "moved"

// listByLastMove sorts one player's active games, or else walks games_by_move_period and
// sorts a period at a time.
func (s *Store) listByLastMove(ctx context.Context, query Query) (pg.Page[Summary], error) {
	filter, order := `move_period <= @before_move`, `move_period desc, updated_at desc, id desc`
	if query.Player != "" {
		filter, _ = query.index()
		filter, order = filter+` and status = 'active'`, `updated_at desc, id desc`
	}
	games, err := pg.CollectUnder(ctx, s.db, pg.SortIncrementally, scanSummary, `
		select g.*, (select name from players where id = g.player_id), `+scenarios.PublishedTitleSQL("g.scenario")+`
		from (
			select `+Columns+` from games
			where `+filter+` and (updated_at, id) < (@before_move, @before)
			  and player_id not in (select id from players where removed_at is not null)
			order by `+order+` limit @limit
		) g order by updated_at desc, id desc`,
		pgx.NamedArgs{
			"player": accounts.PlayerKey(query.Player), "before_move": cmp.Or(query.BeforeMove, endOfTime), "before": query.Before, "limit": query.Limit + 1,
		})
	if err != nil {
		return pg.Page[Summary]{}, fmt.Errorf("listing games by their last move: %w", err)
	}
	return pg.PageOf(games, query.Limit), nil
}
