package api

import "net/http"

// A route is one operation of the API.
type route struct {
	method, path string
	access       access
	start        start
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

// A start says whether a request waits for others from its address.
type start int

const (
	// inTurn is for work that Postgres does, which cannot be counted: a list, a search,
	// or a write that may wait for a lock. An address has only a few under way.
	inTurn start = iota
	// atOnce is for work that is counted as it is done, such as playing or reading a game.
	atOnce
)

func (s *Server) routes() []route {
	const get, post, patch, del = http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete
	paged := func(more ...string) []string { return append(more, "limit", "cursor") }
	formatted := func(more ...string) []string { return append(more, "format") }
	return []route{
		{post, "/v1/players", public, inTurn, s.signUp, nil},
		{get, "/v1/players/:name", public, inTurn, s.getPlayer, nil},
		{get, "/v1/players/:name/entries", public, inTurn, s.listPlayerEntries, paged("period", "date")},
		{get, "/v1/me", private, inTurn, s.getMe, nil},
		{patch, "/v1/me", private, inTurn, s.renameMe, nil},
		{del, "/v1/me", private, inTurn, s.deleteMe, nil},
		{get, "/v1/me/tokens", private, inTurn, s.listTokens, paged()},
		{post, "/v1/me/tokens", private, inTurn, s.createToken, nil},
		{del, "/v1/me/tokens/:id", private, inTurn, s.revokeToken, nil},

		{post, "/v1/games", private, atOnce, s.createGame, formatted()},
		{get, "/v1/games", public, inTurn, s.listGames, paged("player", "scenario", "contest", "status", "ranked", "since")},
		{get, "/v1/games/:id", public, atOnce, s.getGame, formatted("version", "turn")},
		{del, "/v1/games/:id", private, inTurn, s.deleteGame, nil},
		{get, "/v1/games/:id/legal-moves", public, atOnce, s.listLegalMoves, nil},
		{get, "/v1/games/:id/events", public, atOnce, s.listEvents, paged("after")},
		{get, "/v1/games/:id/scenario", public, inTurn, s.getGameScenario, nil},
		{get, streamRoute, public, atOnce, s.streamGame, []string{"after"}},

		{post, "/v1/games/:id/ants", private, atOnce, s.placeAnt, formatted()},
		{del, "/v1/games/:id/ants/:place", private, atOnce, s.removeAnt, formatted("turn")},
		{post, "/v1/games/:id/turns", private, atOnce, s.advanceTurns, formatted()},
		{post, "/v1/games/:id/resign", private, atOnce, s.resignGame, formatted()},

		{get, "/v1/games/:id/replay", public, atOnce, s.exportReplay, nil},
		{post, "/v1/games/:id/forks", private, atOnce, s.forkGame, formatted()},
		{post, "/v1/replays", private, atOnce, s.importReplay, formatted()},
		{post, "/v1/simulations", private, atOnce, s.simulate, nil},
		{post, "/v1/steps", private, atOnce, s.takeSteps, nil},

		{get, "/v1/ant-types", public, inTurn, s.listAntTypes, paged("ruleset")},
		{get, "/v1/scenarios", public, inTurn, s.listScenarios, paged("q", "author", "ruleset", "listed", "sort")},
		{post, "/v1/scenarios", private, inTurn, s.publishScenario, nil},
		{get, "/v1/scenarios/:id", public, inTurn, s.getScenario, nil},
		{patch, "/v1/scenarios/:id", private, inTurn, s.updateScenario, nil},

		{get, "/v1/leaderboards", public, inTurn, s.listLeaderboards, paged()},
		{get, "/v1/leaderboards/:scenario", public, inTurn, s.getLeaderboard, paged(formatted("period", "date", "around", "players", "bom")...)},
		{get, "/v1/leaderboards/:scenario/players/:name", public, inTurn, s.getEntry, []string{"period", "date"}},

		{post, "/v1/contests", private, inTurn, s.createContest, nil},
		{get, "/v1/contests", personal, inTurn, s.listContests, paged("status", "organizer", "mine")},
		{get, "/v1/contests/:id", personal, inTurn, s.getContest, nil},
		{patch, "/v1/contests/:id", private, inTurn, s.updateContest, nil},
		{del, "/v1/contests/:id", private, inTurn, s.deleteContest, nil},
		{post, "/v1/contests/:id/close", private, inTurn, s.closeContest, nil},
		{post, "/v1/contests/:id/entrants", private, inTurn, s.addEntrants, nil},
		{get, "/v1/contests/:id/entrants", private, inTurn, s.listEntrants, paged(formatted("q", "joined", "extended", "raw", "bom")...)},
		{patch, "/v1/contests/:id/entrants/:entrant", private, inTurn, s.updateEntrant, nil},
		{del, "/v1/contests/:id/entrants/:entrant", private, inTurn, s.removeEntrant, nil},
		{post, "/v1/contests/:id/entrants/:entrant/code", private, inTurn, s.reissueCode, nil},
		{get, "/v1/contests/:id/entrants/:entrant/rounds", personal, inTurn, s.listRounds, paged("attempt")},
		{post, "/v1/contests/:id/join", private, inTurn, s.joinContest, nil},
		{post, "/v1/contests/:id/games", private, inTurn, s.startRound, formatted()},
		{get, "/v1/contests/:id/standings", personal, inTurn, s.getStandings, paged(formatted("raw", "bom")...)},

		{get, "/healthz", unlimited, atOnce, s.checkHealth, nil},
		{get, "/readyz", unlimited, atOnce, s.checkReadiness, nil},
	}
}
