package storetest

import (
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/games"
)

var ContestTables = []string{"contests", "contest_entrants", "contest_rounds", "contest_attempts", "games"}

// Organize creates the open contest "class" on the default scenario.
func (s *Server) Organize(rounds, attempts int) (organizer uuid.UUID) {
	s.TB.Helper()
	organizer = s.SignUp("organizer")
	_, _, err := s.Contests.Create(s.TB.Context(), organizer, contests.Settings{
		ID: "class", ScenarioID: "default", Rounds: rounds, Attempts: attempts, ClosesAt: time.Now().AddDate(1, 0, 0),
	})
	require.NoError(s.TB, err)
	return organizer
}

func (s *Server) Enter(name string) uuid.UUID {
	s.TB.Helper()
	player := s.SignUp(name)
	_, err := s.Contests.Join(s.TB.Context(), "class", player, "")
	require.NoError(s.TB, err)
	return player
}

func (s *Server) NextRound(player uuid.UUID, attempt int) *games.Game {
	s.TB.Helper()
	update, _, err := s.Contests.StartRound(s.TB.Context(), contests.RoundRequest{ContestID: "class", PlayerID: player, Attempt: &attempt})
	require.NoError(s.TB, err)
	return update.Game
}

var WinningRound = append([]domain.Event{Thrower}, slices.Repeat([]domain.Event{Advance}, 8)...)

// PlayContest gives one entrant rounds of every kind, and leaves another's to outlive them.
func (s *Server) PlayContest() (won *games.Game) {
	s.TB.Helper()
	s.Organize(3, 2)
	ada, gone := s.Enter("ada"), s.Enter("gone")
	won = s.Play(s.NextRound(ada, 1), WinningRound...)
	s.Play(s.NextRound(ada, 1), Resign)
	s.Play(s.NextRound(ada, 2), Thrower, Advance)
	s.Play(s.NextRound(gone, 1), WinningRound...)
	s.NextRound(gone, 1)
	require.NoError(s.TB, s.DeletePlayer(s.TB.Context(), gone))
	return won
}
