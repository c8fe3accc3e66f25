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
	// The percentage of the board's players with a lower score, to one decimal.
	Percentile float64 `json:"percentile" format:"double" minimum:"0" maximum:"100" example:"87.5"`
	// Outside a page of its board: the board's period, such as all, 2026-03, 2026-W09 or 2026-03-01.
	Period string `json:"period,omitempty" example:"2026-W09"`
	// Outside a page of its board: how many players are on it.
	PlayerCount int `json:"player_count,omitempty" example:"8"`
}

// Leaderboard is a page of a leaderboard.
type Leaderboard struct {
	Items []Entry `json:"items"`
	Paging
	// The period's name: all, or such as 2026-03, 2026-W09 or 2026-03-01.
	Period string `json:"period" example:"2026-W09"`
	// How many players are on the whole board.
	PlayerCount int `json:"player_count" example:"1"`
}

// Distribution is how a leaderboard's scores are spread.
type Distribution struct {
	// Lowest first. There are none on an empty board.
	Items []Bucket `json:"items"`
	Paging
	// The period's name: all, or such as 2026-03, 2026-W09 or 2026-03-01.
	Period string `json:"period" example:"2026-W09"`
	// How many players are on the whole board.
	PlayerCount int `json:"player_count" example:"8"`
}

// Bucket is how many players have a score in a range, ends included.
type Bucket struct {
	MinScore int `json:"min_score" example:"9500"`
	MaxScore int `json:"max_score" example:"9999"`
	Players  int `json:"players" minimum:"0" example:"8"`
}

// NewBucket converts a bucket.
func NewBucket(b boards.Bucket) Bucket { return Bucket(b) }

// LeaderboardSummary is the gist of a scenario's leaderboard.
type LeaderboardSummary struct {
	Scenario    string `json:"scenario" example:"default"`
	PlayerCount int    `json:"player_count" example:"1"`
	Leader      *Entry `json:"leader,omitempty"`
}

// NewEntry converts an entry that stands apart from its board.
func NewEntry(e boards.Entry) Entry {
	entry := NewEntryOnBoard(e)
	entry.Period, entry.PlayerCount = e.Period, e.PlayerCount
	return entry
}

// NewEntryOnBoard converts an entry, without what its page says already.
func NewEntryOnBoard(e boards.Entry) Entry {
	return Entry{
		Rank: e.Rank, Player: e.Player, PlayerID: e.PlayerID.String(), Scenario: e.ScenarioID, ScenarioTitle: e.ScenarioTitle,
		Score: e.Score, Status: e.Status, Turn: e.Turn, FoodSpent: e.FoodSpent, BeesVanquished: e.BeesVanquished,
		Game: e.GameID.String(), FinishedAt: Timestamp(e.FinishedAt), Percentile: e.Percentile(),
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
