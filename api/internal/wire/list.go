package wire

import "github.com/antsvsbees/ants/domain/replay"

// Each list has a type of its own because generics give ugly schema names.

// Paging is the part that all lists share.
type Paging struct {
	// Send it as cursor for the next page. Absent on the last.
	NextCursor string `json:"next_cursor,omitempty" example:"ZXZlbnRzIDUw"`
}

// GameList is a page of games.
type GameList struct {
	Items []GameSummary `json:"items"`
	Paging
}

// ReplayList is a page of finished games with their replays.
type ReplayList struct {
	Items []GameReplay `json:"items"`
	Paging
}

// GameReplay is a finished game with its replay.
type GameReplay struct {
	Game   GameSummary   `json:"game"`
	Replay replay.Replay `json:"replay"`
}

// EventList is a page of events, oldest first.
type EventList struct {
	Items []Event `json:"items"`
	Paging
}

// TokenList is a page of tokens, oldest first.
type TokenList struct {
	Items []Token `json:"items"`
	Paging
}

// AntTypeList is a page of ant types.
type AntTypeList struct {
	Items []replay.AntType `json:"items"`
	Paging
}

// ScenarioList is a page of scenarios.
type ScenarioList struct {
	Items []Scenario `json:"items"`
	Paging
}

// LeaderboardList is a page of leaderboards, in the order of their scenarios.
type LeaderboardList struct {
	Items []LeaderboardSummary `json:"items"`
	Paging
	// The period's name: all, or such as 2026-03, 2026-W09 or 2026-03-01.
	Period string `json:"period" example:"all"`
}

// EntryList is a page of entries from different leaderboards.
type EntryList struct {
	Items []Entry `json:"items"`
	Paging
}

// LegalMoves is every move that a game would accept.
type LegalMoves struct {
	// The version of the game that they are legal in.
	Version int           `json:"version" example:"1"`
	Items   []replay.Move `json:"items"`
}
