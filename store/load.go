package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/internal/payload"
)

// Game is [Store.GameFor] a stranger.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (*Game, error) {
	return s.GameFor(ctx, id, uuid.Nil)
}

// load brings an earlier version of a game, or nil, up to the stored one.
func (s *Store) load(ctx context.Context, q querier, id uuid.UUID, known *Game) (*Game, error) {
	game, err := catchUp(ctx, q, id, known)
	if known != nil && errors.Is(err, ErrDamaged) {
		// The database may have been restored to before what this server knew.
		s.games.Invalidate(id)
		game, err = catchUp(ctx, q, id, nil)
	}
	if err != nil {
		return nil, err
	}
	s.publish(game)
	return game, nil
}

// A storedEvent is a row of the events table.
type storedEvent struct {
	Version  int
	Type     string
	At       time.Time
	Data     []byte
	Checksum *int64
}

// loadSQL reads a game's summary and its log from version $2 in one snapshot. It
// leaves the log out if the game has more than $3 events to come.
const loadSQL = `
	select p.name, coalesce(s.title, ''), g.version, g.checksum,
	       coalesce(e.version, 0), coalesce(e.type, ''), coalesce(e.at, 'epoch'), case when e.version > $2 then e.data end, e.checksum
	from games g
	join players p on p.id = g.player_id and p.deleted_at is null
	left join scenarios s on s.id = g.scenario and s.hidden_at is null
	left join events e on e.game_id = $1 and e.version >= $2 and g.version - $2 <= $3
	where g.id = $1 order by e.version`

// lightEvents is how many events are fetched without first being paid for.
const lightEvents = lightActions / actionsPerStoredEvent

func catchUp(ctx context.Context, q querier, id uuid.UUID, known *Game) (*Game, error) {
	var (
		labels                gamelog.Labels
		version, knownVersion int
		checksum              int64
	)
	if known != nil {
		knownVersion = known.Version
	}
	fetch := func(most int) ([]storedEvent, error) {
		return collect(ctx, q, func(row pgx.CollectableRow) (e storedEvent, err error) {
			err = row.Scan(&labels.Player, &labels.ScenarioTitle, &version, &checksum, &e.Version, &e.Type, &e.At, &e.Data, &e.Checksum)
			return e, err
		}, loadSQL, id, knownVersion, most)
	}
	events, err := fetch(lightEvents)
	if err == nil {
		err = Spend(ctx, actionsPerStoredEvent*max(0, version-knownVersion))
	}
	if err == nil && version-knownVersion > lightEvents {
		events, err = fetch(math.MaxInt32)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading game %s: %w", id, err)
	case len(events) == 0:
		return nil, noSuchGame(id)
	case known != nil:
		// Checksums cannot tell apart two histories that reach the same position.
		if events[0].Version != knownVersion || events[0].At.UnixMilli() != known.last.unixMilli {
			return nil, damaged(id, "event %d is not the one that was read before", knownVersion)
		}
		events = events[1:]
	case events[0].Version == 0: // the outer join found nothing
		events = nil
	}

	game, err := replayStored(ctx, id, known, events, false)
	if err != nil {
		return nil, err
	}
	if game.Version != version || game.checksum != checksum {
		return nil, damaged(id, "its summary, at version %d, does not match its log, which ends at version %d", version, game.Version)
	}
	return game.withLabels(labels), nil
}

// replayStored applies stored events to a known version of a game, or to nil
// from the start. It always checks the last checksum, and the others on request.
func replayStored(ctx context.Context, id uuid.UUID, known *Game, events []storedEvent, checkAll bool) (*Game, error) {
	if len(events) == 0 {
		if known == nil {
			return nil, damaged(id, "it has no events")
		}
		return known, nil
	}
	game := &Game{Summary: Summary{ID: id}}
	played := 0 // the engine's actions that have been paid for
	if known != nil {
		if err := Spend(ctx, known.BoardActions()); err != nil {
			return nil, err
		}
		game, played = known.clone(), known.state.Actions()
	}
	for i, event := range events {
		if event.Version != game.Version+1 {
			return nil, damaged(id, "event %d is missing", game.Version+1)
		}
		if err := Spend(ctx, len(event.Data)/storedBytesPerAction); err != nil {
			return nil, err
		}
		if err := game.applyStored(event); domain.CodeOf(err) == domain.CodeUnknownRuleset {
			return nil, fmt.Errorf("game %s: %w", id, err)
		} else if err != nil {
			return nil, damaged(id, "event %d: %s", event.Version, err)
		}
		actions := game.state.Actions() - played
		if game.Version == 1 {
			actions += game.BoardActions()
		}
		if err := Spend(ctx, actions); err != nil {
			return nil, err
		}
		played = game.state.Actions()
		if i == len(events)-1 || checkAll && event.Checksum != nil {
			if game.updateChecksum(); event.Checksum == nil || *event.Checksum != game.checksum {
				return nil, damaged(id, "the state after event %d does not match its checksum", event.Version)
			}
		}
	}
	return game, nil
}

func (g *Game) applyStored(stored storedEvent) error {
	eventType, at := domain.EventType(stored.Type), stored.At.UnixMilli()
	if g.last == nil {
		return g.beginStored(newRecord(nil, domain.Event{Type: eventType}, at, false), stored.Data)
	}
	var move payload.Move
	if err := json.Unmarshal(stored.Data, &move); err != nil {
		return err
	}
	// Resolving makes the record share the scenario's strings.
	event, err := g.Scenario().Resolve(domain.Event{Type: eventType, AntType: move.AntType, Place: move.Place})
	if err != nil {
		return err
	}
	return g.apply(newRecord(g.last, event, at, move.ByClock()))
}

func (g *Game) beginStored(r *record, data []byte) error {
	if r.Type != domain.GameCreated {
		return fmt.Errorf("a log must begin with %s", domain.GameCreated)
	}
	var created payload.Created
	if err := json.Unmarshal(data, &created); err != nil {
		return err
	}
	scenario, err := payload.DecodeScenario(created.Ruleset, created.Definition)
	if err != nil {
		return err
	}
	g.PlayerID, g.Ruleset, g.ScenarioID, g.seed = created.PlayerID, created.Ruleset, created.Scenario, created.Seed
	g.Ranked, g.ForkedFrom, g.TurnSeconds, g.size = created.Ranked, created.ForkedFrom, created.TurnSeconds, sizeOf(scenario)
	g.Round = Round(created.Round)
	g.begin(scenario, r)
	return nil
}
