package games

import (
	"context"
	"math"
	"slices"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/cache"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
)

// maxPageEffects ends a page of events early, since effects can make 20,000
// outcomes run to many megabytes.
const maxPageEffects = 50_000

// VersionAtTurn returns the version at which a turn began, without a replay.
func (g *Game) VersionAtTurn(turn int) (int, error) {
	if turn < 0 || turn > g.Turn {
		return 0, domain.Errorf(codes.NotFound, "the game has turns 0 to %d, and not yet %d", g.Turn, turn)
	}
	version := 1
	for records := g.recordsAfter(1); turn > 0; version++ {
		if records[version-1].Type == domain.TurnAdvanced {
			turn--
		}
	}
	return version, nil
}

// Log returns what it takes to play the game again up to a version: its seed and
// its events after the first. It refuses while the seed is hidden.
func (g *Game) Log(version int) (seed string, events []domain.Event, err error) {
	switch {
	case g.InContest() && !g.view.revealed:
		return "", nil, domain.Errorf(codes.SeedHidden, "this game's seed is hidden until the contest %s closes", domain.Quote(g.Round.ContestID))
	case !g.InContest() && g.Seed() == "":
		return "", nil, domain.Errorf(codes.SeedHidden, "this ranked game's seed is hidden until it ends; finish or resign it first, or play with a seed of your own")
	}
	if err := g.checkVersion(version); err != nil {
		return "", nil, err
	}
	events = slices.Grow(events, version-1)
	for _, r := range g.recordsBetween(1, version) {
		events = append(events, r.Event)
	}
	return g.seed, events, nil
}

func (g *Game) checkVersion(version int) error {
	if version < 1 || version > g.Version {
		return domain.Errorf(codes.NotFound, "the game has versions 1 to %d, and not yet %d", g.Version, version)
	}
	return nil
}

// A History replays a game's past, from a recent snapshot if the store has one.
type History struct {
	game      *Game
	snapshots cache.Cache[logCursor, snapshot]
}

// History returns a game's history.
func (s *Store) History(game *Game) History { return History{game, s.snapshots} }

// AtVersion returns the game as it was after an event, counted from 1.
func (h History) AtVersion(ctx context.Context, version int) (*Game, error) {
	if err := h.game.checkVersion(version); err != nil {
		return nil, err
	}
	if err := meter.Spend(ctx, h.game.boardActions()); err != nil {
		return nil, err
	}
	if version == h.game.Version {
		return h.game, nil
	}
	past := h.latestSnapshot(version)
	if past == nil {
		past, _ = h.game.beginning()
	}
	savedAt := past.ReplayActions()
	for _, r := range h.game.recordsBetween(past.Version, version) {
		before := past.ReplayActions()
		mustReplay(past.apply(r))
		if err := meter.Spend(ctx, past.ReplayActions()-before); err != nil {
			return nil, err
		}
		if past.ReplayActions()-savedAt > snapshotInterval {
			h.saveSnapshot(past.clone())
			savedAt = past.ReplayActions()
		}
	}
	if past.ReplayActions()-savedAt > minSnapshotActions {
		h.saveSnapshot(past)
	}
	return past, meter.Spend(ctx, past.boardActions())
}

// EventsAfter returns up to limit events with versions above the one given, and
// the game as it was after the last of them.
func (h History) EventsAfter(ctx context.Context, version, limit int) (Update, error) {
	return h.eventsAfter(ctx, version, limit, maxPageEffects)
}

// repeat rebuilds the update that was returned by the change between two versions.
func (h History) repeat(ctx context.Context, from, to int) (Update, error) {
	game, err := h.AtVersion(ctx, to)
	if err != nil {
		return Update{}, err
	}
	update, err := History{game, h.snapshots}.eventsAfter(ctx, from, to-from, math.MaxInt)
	update.Game = game
	return update, err
}

func (h History) eventsAfter(ctx context.Context, version, limit, maxEffects int) (Update, error) {
	if version >= h.game.Version {
		return Update{Game: h.game}, nil
	}
	from, err := h.AtVersion(ctx, max(version, 1))
	if err != nil {
		return Update{}, err
	}
	var update Update
	if version < 1 {
		_, created := h.game.beginning()
		update.add(created)
	}

	game := from.clone()
	for _, r := range h.game.recordsAfter(from.Version) {
		if len(update.Events) >= limit || update.effects > maxEffects || update.More {
			break
		}
		before := game.state.Actions()
		event, err := game.applyAndDescribe(r)
		mustReplay(err)
		update.add(event)
		if err := meter.Spend(ctx, game.state.Actions()-before+event.describingActions()); err != nil {
			return Update{}, err
		}
	}
	if update.More { // the last event did not fit, and a game cannot step back
		last := game.Version - 1
		game = from.clone()
		for _, r := range h.game.recordsBetween(from.Version, last) {
			mustReplay(game.apply(r))
		}
		meter.Of(ctx).Add(game.ReplayActions() - from.ReplayActions())
	}

	if update.More = game.Version < h.game.Version; !update.More {
		game = h.game
	}
	if game.ReplayActions() > minSnapshotActions && (update.More || game.Status == domain.Active) {
		h.saveSnapshot(game) // the next page, or a follower's next message, starts here
	}
	update.Game = game
	return update, meter.Spend(ctx, game.boardActions())
}

// beginning returns a new copy of the game at version 1, and its first event.
func (g *Game) beginning() (*Game, Event) {
	first, created := *g, g.recordAt(1)
	return &first, created.describe(1, 0, first.begin(g.Scenario(), created))
}

// mustReplay is for records that the engine has already accepted once in this
// process, so that a refusal could only be a bug in it.
func mustReplay(err error) {
	if err != nil {
		panic("games: the engine refused an event that it had accepted: " + err.Error())
	}
}
