package games

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/meter"
)

// boardActions is what it costs to copy or to show the game's board; see [meter.Meter].
func (g *Game) boardActions() int {
	return meter.ActionsPerThingShown*(g.size.Places+g.state.InsectCount()) + g.size.Crowd + g.state.Size()/meter.StateBytesPerAction
}

// ReplayActions is what it costs to play the game again from its start; see [meter.Meter].
func (g *Game) ReplayActions() int {
	return g.state.Actions() + meter.ActionsPerReplayedEvent*g.Version
}

// likelyTurns is about how many of the turns that a change asks for will be played, going
// only by what is public. Asking for all 500 is the usual way to play a game out.
func (g *Game) likelyTurns(change Change) int {
	const afterLastWave = 20
	return min(change.Turns, max(0, g.size.LastWave-g.Turn)+afterLastWave)
}

// storageOf estimates what an append adds to the database, apart from leaderboard
// entries, whose number is known only afterwards.
func storageOf(from, to *Game, a *gamelog.Append) (bytes int) {
	for _, event := range a.Events {
		bytes += meter.EventRowBytes + len(event.Data)
	}
	if a.Setup != nil {
		bytes += meter.GameRowBytes + len(a.Seed)
	}
	if a.Setup != nil && a.InContest {
		bytes += meter.RoundRowBytes
	}
	if a.EndsRanked {
		bytes += meter.FeedItemBytes
	}
	if a.Key != nil {
		bytes += meter.KeyRowBytes + 3*len(a.Name)
	}
	if to.Status == domain.Active && !to.TurnDeadline.IsZero() && (from == nil || from.TurnDeadline.IsZero()) {
		bytes += meter.ClockStartBytes
	}
	return bytes
}
