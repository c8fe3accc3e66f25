package domain

// An Event is something that the player, or the clock on their behalf, does to
// a game. What follows from it is a list of [Outcome] values.
type Event struct {
	Type    EventType
	AntType string // for AntPlaced
	Place   string // for AntPlaced and AntRemoved
}

// An EventType is a kind of [Event].
type EventType string

// The types of event. GameCreated begins every log; it is not applied to a game
// but stands for [NewGame].
const (
	GameCreated  EventType = "game_created"
	AntPlaced    EventType = "ant_placed"
	AntRemoved   EventType = "ant_removed"
	TurnAdvanced EventType = "turn_advanced"
	GameResigned EventType = "game_resigned"
)

// Apply applies an event. If it is refused, the game is unchanged.
func (g *Game) Apply(event Event) error {
	switch event.Type {
	case AntPlaced:
		return g.Place(event.AntType, event.Place)
	case AntRemoved:
		return g.Remove(event.Place)
	case TurnAdvanced:
		return g.Advance()
	case GameResigned:
		return g.Resign()
	default:
		return Errorf(CodeInvalid, "an event of type %s cannot be applied to a game", Quote(string(event.Type)))
	}
}

// Record applies an event as [Game.Apply] does, and returns its outcomes in order.
func (g *Game) Record(event Event) ([]Outcome, error) {
	room := 2
	if event.Type == TurnAdvanced {
		room += g.InsectCount() * 3 / 2 // most actions have one outcome, and a hit has two
	}
	r := recorder{outcomes: make([]Outcome, 0, room), condenses: g.scenario.rules.condenses}
	g.recorder = &r
	err := g.Apply(event)
	g.recorder = nil
	return r.result(), err
}

// RecordNewGame starts a game as [NewGame] does, and returns the outcomes of the
// bees that enter at turn 0.
func RecordNewGame(scenario *Scenario, seed string) (*Game, []Outcome) {
	var r recorder
	g := emptyGame(scenario, seed)
	g.recorder = &r
	g.beesEnter()
	g.recorder = nil
	return g, r.result()
}
