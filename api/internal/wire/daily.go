package wire

import "github.com/antsvsbees/ants/store/contests"

// DailyScores is how the scores in a daily challenge are spread.
type DailyScores struct {
	// Highest first.
	Items []ScoreCount `json:"items"`
}

// ScoreCount is how many entrants have finished with a score.
type ScoreCount struct {
	Score   int `json:"score" example:"10020"`
	Players int `json:"players" minimum:"1" example:"8"`
}

// NewScoreCount converts a count.
func NewScoreCount(c contests.ScoreCount) ScoreCount { return ScoreCount(c) }
