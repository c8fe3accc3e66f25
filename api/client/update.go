package client

// An Update is a game with the events that brought it there.
type Update struct {
	Game
	// Events are whole events, oldest first, up to 20,000 outcomes in all.
	Events []Event `json:"events"`
	// MoreEvents is set if events were left out after these. [API.ListEvents]
	// has them, and so does a stream's next update.
	MoreEvents bool `json:"more_events,omitempty"`
}
