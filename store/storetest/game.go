package storetest

import (
	"crypto/sha256"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
)

const TurnTime = 10 * time.Second

func Timed(player uuid.UUID) games.NewGame {
	request := Endless(player)
	request.TurnSeconds = int(TurnTime.Seconds())
	return request
}

// UnlessDeleted drops the refusals that a deleted player gets.
func UnlessDeleted(err error) error {
	if code := domain.CodeOf(err); code == codes.NotFound || code == codes.Unauthenticated {
		return nil
	}
	return err
}

var (
	Advance = domain.Event{Type: domain.TurnAdvanced}
	Resign  = domain.Event{Type: domain.GameResigned}
	Thrower = Place("thrower", "tunnel_0_0")
)

func Place(antType, where string) domain.Event {
	return domain.Event{Type: domain.AntPlaced, AntType: antType, Place: where}
}

// Ranked describes a ranked game of the default scenario.
func Ranked(player uuid.UUID) games.NewGame {
	builtin := domain.Builtins()[0]
	return games.NewGame{PlayerID: player, Scenario: builtin.Scenario, ScenarioID: builtin.ID}
}

// Endless describes a game that can advance 499 times.
func Endless(player uuid.UUID) games.NewGame {
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{"........"}, Waves: []domain.Wave{{Turn: 499, Count: 1, Armor: 3}}, Food: 100, MaxTurns: 500,
	})
	if err != nil {
		panic(err)
	}
	return games.NewGame{PlayerID: player, Scenario: scenario, Seed: "42"}
}

func (s *Server) Create(request games.NewGame) *games.Game {
	s.TB.Helper()
	update, err := s.Games.Create(s.TB.Context(), request)
	require.NoError(s.TB, err)
	return update.Game
}

func ChangeOf(game *games.Game, events ...domain.Event) games.Change {
	return games.Change{GameID: game.ID, PlayerID: game.PlayerID, Play: func(d *games.Draft) error {
		for _, event := range events {
			if err := d.Apply(event); err != nil {
				return err
			}
		}
		return nil
	}}
}

// Try is play for a change that may fail, or for another goroutine.
func (s *Server) Try(game *games.Game, events ...domain.Event) error {
	_, err := s.Games.Update(s.TB.Context(), ChangeOf(game, events...))
	return err
}

func (s *Server) Play(game *games.Game, events ...domain.Event) *games.Game {
	s.TB.Helper()
	update, err := s.Games.Update(s.TB.Context(), ChangeOf(game, events...))
	require.NoError(s.TB, err)
	return update.Game
}

// The ways in which a test ends a game of the default scenario, worst first.
const (
	GiveUp  = iota // scores 0
	KillOne        // scores 100
	Win            // scores 10,020
	Styles
)

func Ending(game *games.Game, style int) games.Change {
	change := ChangeOf(game)
	change.Play = func(d *games.Draft) error {
		err := d.Apply(Thrower)
		for err == nil && d.Summary().BeesVanquished < style {
			err = d.Apply(Advance)
		}
		if err != nil || style == Win {
			return err
		}
		return d.Apply(Resign)
	}
	return change
}

// Finish plays a new ranked game to its end.
func (s *Server) Finish(player uuid.UUID, style int) (*games.Game, error) {
	created, err := s.Games.Create(s.TB.Context(), Ranked(player))
	if err != nil {
		return nil, err
	}
	update, err := s.Games.Update(s.TB.Context(), Ending(created.Game, style))
	return update.Game, err
}

func (s *Server) MustFinish(player uuid.UUID, style int) *games.Game {
	s.TB.Helper()
	game, err := s.Finish(player, style)
	require.NoError(s.TB, err)
	return game
}

func (s *Server) Read(game *games.Game) *games.Game {
	s.TB.Helper()
	current, err := s.Games.Get(s.TB.Context(), game.ID, uuid.Nil)
	require.NoError(s.TB, err)
	return current
}

// RequireSameGame compares everything that a caller can see of two games.
func (s *Server) RequireSameGame(want, got *games.Game) {
	s.TB.Helper()
	require.Equal(s.TB, want.Summary, got.Summary)
	require.Equal(s.TB, want.Position(), got.Position())
	require.Equal(s.TB, want.Scenario().Definition(), got.Scenario().Definition())
	require.Equal(s.TB, s.EventsAfter(want, 0, want.Version).Events, s.EventsAfter(got, 0, got.Version).Events)
}

// EventsAfter returns a page of a game's events.
func (s *Server) EventsAfter(game *games.Game, version, limit int) games.Update {
	s.TB.Helper()
	page, err := s.Games.History(game).EventsAfter(s.TB.Context(), version, limit)
	require.NoError(s.TB, err)
	return page
}

func KeyFor(name, request string) *games.IdempotencyKey {
	return &games.IdempotencyKey{Name: name, Request: sha256.Sum256([]byte(request))}
}

func Keyed(change games.Change, name string) games.Change {
	change.Key = KeyFor(name, "request")
	return change
}
