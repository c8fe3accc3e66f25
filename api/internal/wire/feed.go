package wire

import "github.com/antsvsbees/ants/store/feed"

// Feed is a page of the feed, oldest first.
type Feed struct {
	Items []FeedItem `json:"items"`
	// Send it as after to go on. It advances even when the filters matched nothing.
	LastID string `json:"last_id" example:"41-5f3c01ab"`
}

// FeedItem is one thing that happened. Its names and titles are the present ones.
type FeedItem struct {
	// Opaque. It can be sent as after.
	ID string `json:"id" example:"41-5f3c01ab"`
	// game_finished or record, which have game; scenario_published, which has scenario; or contest_closed, which has contest. More may be added.
	Type string       `json:"type" example:"record"`
	At   string       `json:"at" format:"date-time" example:"2026-03-01T12:01:00.000Z"`
	Game *GameSummary `json:"game,omitempty"`
	// In a record: the score that it beat. Absent if the board was empty.
	PreviousScore *int          `json:"previous_score,omitempty" minimum:"0" example:"10010"`
	Scenario      *FeedScenario `json:"scenario,omitempty"`
	Contest       *FeedContest  `json:"contest,omitempty"`
}

// FeedScenario is a scenario that was published.
type FeedScenario struct {
	ID    string `json:"id" example:"puddle"`
	Title string `json:"title,omitempty" example:"Wet Feet"`
	// Absent if the author was deleted.
	Author string `json:"author,omitempty" example:"ada"`
}

// FeedContest is a contest that closed.
type FeedContest struct {
	ID    string `json:"id" example:"week-9"`
	Title string `json:"title,omitempty" example:"Week 9"`
}

// NewFeedItem converts an item.
func NewFeedItem(i feed.Item) FeedItem {
	item := FeedItem{ID: i.ID.String(), Type: i.Type, At: Timestamp(i.At), PreviousScore: i.PreviousScore}
	switch i.Type {
	case feed.ScenarioPublished:
		item.Scenario = &FeedScenario{ID: i.ScenarioID, Title: i.Title, Author: i.Player}
	case feed.ContestClosed:
		item.Contest = &FeedContest{ID: i.ContestID, Title: i.Title}
	default:
		item.Game = new(NewGameSummary(*i.Game))
	}
	return item
}
