package games

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/internal/payload"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// Get returns a game as it now stands, if the viewer may see it. A game that
// they may not see is not found, exactly as if there were none.
func (s *Store) Get(ctx context.Context, id, viewer uuid.UUID) (*Game, error) {
	tail, err := readTail(ctx, s.db, id, s.cached(id), lightEvents)
	switch {
	case err != nil:
		return nil, err
	case tail.summary.InContest():
		return s.getInContest(ctx, tail, viewer)
	}
	return s.catchUp(ctx, s.db, tail)
}

// loadLatest brings an earlier version of a game, or nil, up to the stored one. It does not
// ask who may see the game.
func (s *Store) loadLatest(ctx context.Context, q pg.Querier, id uuid.UUID, known *Game) (*Game, error) {
	tail, err := readTail(ctx, q, id, known, lightEvents)
	if err != nil {
		return nil, err
	}
	return s.catchUp(ctx, q, tail)
}

// catchUp returns the game that a tail leads to, and caches it.
func (s *Store) catchUp(ctx context.Context, q pg.Querier, tail *logTail) (*Game, error) {
	tail, err := tail.payAndComplete(ctx, q)
	if err != nil {
		return nil, err
	}
	game, err := tail.replay(ctx)
	if tail.known != nil && errors.Is(err, ErrDamaged) {
		// The database may have been restored to before what this server knew.
		s.cache.Invalidate(tail.known.ID)
		return s.loadLatest(ctx, q, tail.known.ID, nil)
	}
	if err != nil {
		return nil, err
	}
	s.Remember(game)
	return game, nil
}

// A logTail is what Postgres has of a game beyond a known version, read in one snapshot.
type logTail struct {
	known *Game // nil to read from the start
	// summary has only the game's id, player, contest, entrant and version.
	summary  Summary
	checksum int64
	labels   gamelog.Labels
	// events begin with the last known one, to check that it is the same. There are
	// none if they were more than was asked for.
	events []storedEvent
}

// A storedEvent is a row of the events table.
type storedEvent struct {
	Version  int
	Type     string
	At       time.Time
	Data     []byte
	Checksum *int64
}

// lightEvents is how many events are fetched without first being paid for.
const lightEvents = meter.LightActions / meter.ActionsPerStoredEvent

// readTailSQL reads game $1 with its log from version $2, or with no log if it has
// more than $3 later events. "offset 0" keeps the join from opening games_by_player to the planner.
const readTailSQL = `
	select coalesce(e.version, 0), coalesce(e.type, ''), coalesce(e.at, 'epoch'), case when e.version > $2 then e.data end, e.checksum,
	       g.player_id, coalesce(g.contest, ''), g.entrant_id, g.version, g.state_checksum, p.name, coalesce(s.title, '')
	from (select * from games where id = $1 offset 0) g
	join players p on p.id = g.player_id and p.removed_at is null
	left join scenarios s on s.id = g.scenario and s.hidden_at is null
	left join events e on e.game_id = $1 and e.version >= $2 and g.version - $2 <= $3
	order by e.version`

// readTail spends nothing on the meter, so a caller can learn whose game it is before
// any budget can refuse.
func readTail(ctx context.Context, q pg.Querier, id uuid.UUID, known *Game, maxEvents int) (*logTail, error) {
	t := &logTail{known: known, summary: Summary{ID: id}}
	var e storedEvent
	rows, _ := q.Query(ctx, readTailSQL, id, t.knownVersion(), maxEvents) // ForEachRow reports the error
	found, err := pgx.ForEachRow(rows, []any{
		&e.Version, &e.Type, &e.At, &e.Data, &e.Checksum,
		(*zeronull.UUID)(&t.summary.PlayerID), &t.summary.Round.ContestID, (*zeronull.UUID)(&t.summary.Round.EntrantID),
		&t.summary.Version, &t.checksum, &t.labels.Player, &t.labels.ScenarioTitle,
	}, func() error {
		if e.Version > 0 { // or else the outer join found nothing
			t.events = append(t.events, e)
		}
		e = storedEvent{}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("reading game %s: %w", id, err)
	}
	if found.RowsAffected() == 0 {
		return nil, codes.NoSuchGame(id)
	}
	return t, nil
}

func (t *logTail) knownVersion() int {
	if t.known == nil {
		return 0
	}
	return t.known.Version
}

// length is the number of events after the known version, whether or not they were read.
func (t *logTail) length() int { return max(0, t.summary.Version-t.knownVersion()) }

// payAndComplete pays for a tail's events, and returns it with all of them. A long
// one takes a second query, so that a client who is over budget cannot have it fetched.
func (t *logTail) payAndComplete(ctx context.Context, q pg.Querier) (*logTail, error) {
	if err := meter.Spend(ctx, meter.ActionsPerStoredEvent*t.length()); err != nil || t.length() <= lightEvents {
		return t, err
	}
	whole, err := readTail(ctx, q, t.summary.ID, t.known, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	addedMeanwhile := max(0, whole.length()-t.length())
	return whole, meter.Spend(ctx, meter.ActionsPerStoredEvent*addedMeanwhile)
}

// replay returns the game at the end of a complete tail.
func (t *logTail) replay(ctx context.Context) (*Game, error) {
	id, events := t.summary.ID, t.events
	if t.known != nil {
		// Checksums cannot tell apart two histories that reach the same position.
		if len(events) == 0 || events[0].Version != t.known.Version || events[0].At.UnixMilli() != t.known.last.unixMilli {
			return nil, damaged(id, "event %d is not the one that was read before", t.known.Version)
		}
		events = events[1:]
	}
	game, err := replayStored(ctx, id, t.known, events, false)
	switch {
	case err != nil:
		return nil, err
	case game.Version != t.summary.Version || game.checksum != t.checksum:
		return nil, damaged(id, "its summary, at version %d, does not match its log, which ends at version %d", t.summary.Version, game.Version)
	case game.PlayerID != t.summary.PlayerID || game.Round.ContestID != t.summary.Round.ContestID || game.Round.EntrantID != t.summary.Round.EntrantID:
		// The summary has decided who may see the game.
		return nil, damaged(id, "its summary and its log name different players or entrants")
	}
	return game.withLabels(t.labels), nil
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
	paid := 0 // of the engine's actions
	if known != nil {
		if err := meter.Spend(ctx, known.boardActions()); err != nil {
			return nil, err
		}
		game, paid = known.clone(), known.state.Actions()
	}
	for i, event := range events {
		if event.Version != game.Version+1 {
			return nil, damaged(id, "event %d is missing", game.Version+1)
		}
		if err := meter.Spend(ctx, len(event.Data)/meter.StoredBytesPerAction); err != nil {
			return nil, err
		}
		if err := game.applyStored(event); domain.CodeOf(err) == domain.CodeUnknownRuleset {
			return nil, fmt.Errorf("game %s: %w", id, err)
		} else if err != nil {
			return nil, damaged(id, "event %d: %s", event.Version, err)
		}
		actions := game.state.Actions() - paid
		if game.Version == 1 {
			actions += game.boardActions()
		}
		if err := meter.Spend(ctx, actions); err != nil {
			return nil, err
		}
		paid = game.state.Actions()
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
	g.ForkedFrom, g.Imported = created.ForkedFrom, created.Imported
	g.Ranked, g.TurnSeconds, g.size = created.Ranked, created.TurnSeconds, meter.SizeOf(scenario)
	g.Round = gate.Round(created.Round)
	g.begin(scenario, r)
	return nil
}

// ErrDamaged marks a game whose log does not replay to what was stored with it.
var ErrDamaged = errors.New("damaged")

func damaged(id uuid.UUID, format string, args ...any) error {
	return fmt.Errorf("game %s is %w: %s", id, ErrDamaged, fmt.Sprintf(format, args...))
}
