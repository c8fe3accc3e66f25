package text

import (
	"strconv"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// GameHeader names the columns of [GameRecord].
func GameHeader() []string {
	return []string{
		"id", "player", "player_id", "ruleset", "scenario", "ranked", "status", "end_reason",
		"score", "turn", "food_spent", "bees_vanquished", "forked_from", "contest", "attempt", "round", "created_at", "finished_at",
	}
}

// GameRecord returns a game's cells. What does not apply is blank.
func GameRecord(g wire.GameSummary) []string {
	var attempt, round string
	if g.Contest != "" {
		attempt, round = strconv.Itoa(g.Attempt), strconv.Itoa(g.Round)
	}
	return []string{
		g.ID, asText(g.Player), g.PlayerID, g.Ruleset, asText(g.Scenario), strconv.FormatBool(g.Ranked), string(g.Status), g.EndReason,
		strconv.Itoa(g.Score), strconv.Itoa(g.Turn), strconv.Itoa(g.FoodSpent), strconv.Itoa(g.BeesVanquished),
		g.ForkedFrom, asText(g.Contest), attempt, round, g.CreatedAt, g.FinishedAt,
	}
}
