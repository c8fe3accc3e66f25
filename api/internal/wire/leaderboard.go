package wire

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/boards"
)

// Entry is a player's best finished ranked game on a board, the earlier of two equal ones.
type Entry struct {
	// Equal scores share a rank (1, 2, 2, 4) and are listed earliest first.
	Rank     int    `json:"rank" minimum:"1" example:"1"`
	Player   string `json:"player" example:"ada"`
	PlayerID string `json:"player_id" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	Scenario string `json:"scenario" example:"default"`
	// Only in the list of a player's entries.
	ScenarioTitle  string        `json:"scenario_title,omitempty" example:"First Steps"`
	Score          int           `json:"score" example:"10020"`
	Status         domain.Status `json:"status"`
	Turn           int           `json:"turn" example:"8"`
	FoodSpent      int           `json:"food_spent" example:"4"`
	BeesVanquished int           `json:"bees_vanquished" example:"2"`
	// The game's id.
	Game       string `json:"game" format:"uuid" example:"01947c2e-5a10-7c3b-9d4e-2f6a8b1c0d3e"`
	FinishedAt string `json:"finished_at" format:"date-time" example:"2026-03-01T12:01:00.000Z"`
}

// Leaderboard is a page of a leaderboard.
type Leaderboard struct {
	Items []Entry `json:"items"`
	Paging
	// How many players are on the whole board.
	PlayerCount int `json:"player_count" example:"1"`
}

// LeaderboardSummary is the gist of a scenario's all-time leaderboard.
type LeaderboardSummary struct {
	Scenario    string `json:"scenario" example:"default"`
	PlayerCount int    `json:"player_count" example:"1"`
	Leader      *Entry `json:"leader,omitempty"`
}

// NewEntry converts an entry.
func NewEntry(e boards.Entry) Entry {
	return Entry{
		Rank: e.Rank, Player: e.Player, PlayerID: e.PlayerID.String(), Scenario: e.ScenarioID, ScenarioTitle: e.ScenarioTitle,
		Score: e.Score, Status: e.Status, Turn: e.Turn, FoodSpent: e.FoodSpent, BeesVanquished: e.BeesVanquished,
		Game: e.GameID.String(), FinishedAt: Timestamp(e.FinishedAt),
	}
}

// NewLeaderboardSummary converts an overview.
func NewLeaderboardSummary(o boards.Overview) LeaderboardSummary {
	summary := LeaderboardSummary{Scenario: o.ScenarioID, PlayerCount: o.PlayerCount}
	if o.Leader != nil {
		summary.Leader = new(NewEntry(*o.Leader))
	}
	return summary
}
