package api

import "net/http"

// A route is one operation of the API.
type route struct {
	method, path string
	access       access
	handler      func(*call) error
	query        []string // the parameters that it knows; any other is refused
}

type access int

const (
	private   access = iota // needs a token; the zero value, so that forgetting to choose is safe
	public                  // needs none
	personal                // needs none, but shows more with one, and so refuses a bad one
	unlimited               // needs none and is not rate limited
)

func (s *Server) routes() []route {
	const get, post, patch, del = http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete
	paged := func(more ...string) []string { return append(more, "limit", "cursor") }
	formatted := func(more ...string) []string { return append(more, "format") }
	return []route{
		{post, "/v1/players", public, s.signUp, nil},
		{get, "/v1/players/:name", public, s.getPlayer, nil},
		{get, "/v1/players/:name/entries", public, s.listPlayerEntries, paged("period", "date")},
		{get, "/v1/me", private, s.getMe, nil},
		{patch, "/v1/me", private, s.renameMe, nil},
		{del, "/v1/me", private, s.deleteMe, nil},
		{get, "/v1/me/tokens", private, s.listTokens, paged()},
		{post, "/v1/me/tokens", private, s.createToken, nil},
		{del, "/v1/me/tokens/:id", private, s.revokeToken, nil},

		{post, "/v1/games", private, s.createGame, formatted()},
		{get, "/v1/games", public, s.listGames, paged("player", "scenario", "contest", "status", "ranked", "since")},
		{get, "/v1/games/:id", public, s.getGame, formatted("version", "turn")},
		{del, "/v1/games/:id", private, s.deleteGame, nil},
		{get, "/v1/games/:id/legal-moves", public, s.listLegalMoves, nil},
		{get, "/v1/games/:id/events", public, s.listEvents, paged("after")},
		{get, "/v1/games/:id/scenario", public, s.getGameScenario, nil},
		{get, streamRoute, public, s.streamGame, []string{"after"}},

		{post, "/v1/games/:id/ants", private, s.placeAnt, formatted()},
		{del, "/v1/games/:id/ants/:place", private, s.removeAnt, formatted("turn")},
		{post, "/v1/games/:id/turns", private, s.advanceTurns, formatted()},
		{post, "/v1/games/:id/resign", private, s.resignGame, formatted()},

		{get, "/v1/games/:id/replay", public, s.exportReplay, nil},
		{post, "/v1/games/:id/forks", private, s.forkGame, formatted()},
		{post, "/v1/replays", private, s.importReplay, formatted()},
		{post, "/v1/simulations", private, s.simulate, nil},
		{post, "/v1/steps", private, s.takeSteps, nil},

		{get, "/v1/ant-types", public, s.listAntTypes, paged("ruleset")},
		{get, "/v1/scenarios", public, s.listScenarios, paged("q", "author", "ruleset", "listed", "sort")},
		{post, "/v1/scenarios", private, s.publishScenario, nil},
		{get, "/v1/scenarios/:id", public, s.getScenario, nil},
		{patch, "/v1/scenarios/:id", private, s.editScenario, nil},

		{get, "/v1/leaderboards", public, s.listLeaderboards, paged()},
		{get, "/v1/leaderboards/:scenario", public, s.getLeaderboard, paged(formatted("period", "date", "around", "players", "bom")...)},
		{get, "/v1/leaderboards/:scenario/players/:name", public, s.getEntry, []string{"period", "date"}},

		{post, "/v1/contests", private, s.createContest, nil},
		{get, "/v1/contests", personal, s.listContests, paged("status", "organizer", "mine")},
		{get, "/v1/contests/:id", personal, s.getContest, nil},
		{patch, "/v1/contests/:id", private, s.updateContest, nil},
		{del, "/v1/contests/:id", private, s.deleteContest, nil},
		{post, "/v1/contests/:id/entrants", private, s.addEntrants, nil},
		{get, "/v1/contests/:id/entrants", private, s.listEntrants, paged("q")},
		{patch, "/v1/contests/:id/entrants/:entrant", private, s.updateEntrant, nil},
		{del, "/v1/contests/:id/entrants/:entrant", private, s.removeEntrant, nil},
		{post, "/v1/contests/:id/entrants/:entrant/code", private, s.reissueCode, nil},
		{get, "/v1/contests/:id/entrants/:entrant/rounds", personal, s.listRounds, paged("attempt")},
		{post, "/v1/contests/:id/join", private, s.joinContest, nil},
		{post, "/v1/contests/:id/games", private, s.startRound, formatted()},
		{get, "/v1/contests/:id/standings", personal, s.getStandings, paged(formatted("raw", "bom")...)},

		{get, "/healthz", unlimited, s.checkHealth, nil},
		{get, "/readyz", unlimited, s.checkReadiness, nil},
	}
}
