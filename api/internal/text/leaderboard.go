package text

import (
	"fmt"
	"strconv"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// Table lays out a page of a leaderboard under a heading.
func Table(heading string, board wire.Leaderboard) []byte {
	rows := wire.Map(board.Items, func(e wire.Entry) string {
		return fmt.Sprintf("%d\t%d\t%s\t%d\t%d\t%d\t%s\t%s", e.Rank, e.Score, e.Status, e.Turn, e.FoodSpent, e.BeesVanquished, e.FinishedAt, e.Player)
	})
	return tablePage(fmt.Sprintf("%s   Players: %d", heading, board.PlayerCount),
		"RANK\tSCORE\tSTATUS\tTURN\tFOOD\tBEES\tFINISHED\tPLAYER", rows, board.NextCursor)
}

// CSVHeader names the columns of [CSVRecord].
func CSVHeader() []string {
	return []string{"rank", "player", "player_id", "scenario", "score", "status", "turn", "food_spent", "bees_vanquished", "game", "finished_at"}
}

// CSVRecord returns an entry's cells.
func CSVRecord(e wire.Entry) []string {
	return []string{
		strconv.Itoa(e.Rank), asText(e.Player), e.PlayerID, asText(e.Scenario), strconv.Itoa(e.Score), string(e.Status),
		strconv.Itoa(e.Turn), strconv.Itoa(e.FoodSpent), strconv.Itoa(e.BeesVanquished), e.Game, e.FinishedAt,
	}
}
