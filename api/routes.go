package api

import "net/http"

// A route is one operation of the API.
type route struct {
	method, path string
	access       access
	concurrency  concurrency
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

// A concurrency says whether a request waits for others from its address.
type concurrency int

const (
	// limitedPerAddress is for work that Postgres does, which cannot be counted: a list, a
	// search, or a write that may wait for a lock. An address has only a few under way.
	limitedPerAddress concurrency = iota
	// metered is for work that is counted as it is done, such as playing or reading a game.
	metered
)

func (s *Server) routes() []route {
	const get, post, put, patch, del = http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete
	paged := func(more ...string) []string { return append(more, "limit", "cursor") }
	formatted := func(more ...string) []string { return append(more, "format") }
	tabular := func(more ...string) []string { return paged(append(more, "format", "bom")...) }
	return []route{
		{post, "/v1/players", public, limitedPerAddress, s.signUp, nil},
		{get, "/v1/players/:name", public, limitedPerAddress, s.getPlayer, nil},
		{get, "/v1/players/:name/entries", public, limitedPerAddress, s.listPlayerEntries, paged("period", "date")},
		{get, "/v1/me", private, limitedPerAddress, s.getMe, nil},
		{patch, "/v1/me", private, limitedPerAddress, s.renameMe, nil},
		{del, "/v1/me", private, limitedPerAddress, s.deleteMe, nil},
		{get, "/v1/me/tokens", private, limitedPerAddress, s.listTokens, paged()},
		{post, "/v1/me/tokens", private, limitedPerAddress, s.createToken, nil},
		{del, "/v1/me/tokens/:id", private, limitedPerAddress, s.revokeToken, nil},

		{post, "/v1/games", private, metered, s.createGame, formatted()},
		{get, "/v1/games", public, limitedPerAddress, s.listGames, paged(gameFilters("format", "bom")...)},
		{get, "/v1/games/:id", public, metered, s.getGame, formatted("version", "turn")},
		{del, "/v1/games/:id", private, limitedPerAddress, s.deleteGame, nil},
		{get, "/v1/games/:id/legal-moves", public, metered, s.listLegalMoves, nil},
		{get, "/v1/games/:id/events", public, metered, s.listEvents, paged("after")},
		{get, "/v1/games/:id/scenario", public, limitedPerAddress, s.getGameScenario, nil},
		{get, streamRoute, public, metered, s.streamGame, []string{"after"}},

		{post, "/v1/games/:id/ants", private, metered, s.placeAnt, formatted()},
		{del, "/v1/games/:id/ants/:place", private, metered, s.removeAnt, formatted("turn")},
		{post, "/v1/games/:id/turns", private, metered, s.advanceTurns, formatted()},
		{post, "/v1/games/:id/resign", private, metered, s.resignGame, formatted()},

		{get, "/v1/games/:id/replay", public, metered, s.exportReplay, nil},
		{post, "/v1/games/:id/forks", private, metered, s.forkGame, formatted()},
		{get, "/v1/replays", public, limitedPerAddress, s.listReplays, paged(gameFilters()...)},
		{post, "/v1/replays", private, metered, s.importReplay, formatted()},
		{post, "/v1/simulations", private, metered, s.simulate, nil},
		{post, "/v1/steps", private, metered, s.takeSteps, nil},

		{get, "/v1/ant-types", public, limitedPerAddress, s.listAntTypes, paged("ruleset")},
		{get, "/v1/scenarios", public, limitedPerAddress, s.listScenarios, paged("q", "author", "ruleset", "listed", "sort")},
		{post, "/v1/scenarios", private, limitedPerAddress, s.publishScenario, nil},
		{get, "/v1/scenarios/:id", public, limitedPerAddress, s.getScenario, nil},
		{patch, "/v1/scenarios/:id", private, limitedPerAddress, s.updateScenario, nil},

		{get, "/v1/leaderboards", public, limitedPerAddress, s.listLeaderboards, tabular("period", "date")},
		{get, "/v1/leaderboards/:scenario", public, limitedPerAddress, s.getLeaderboard, tabular("period", "date", "around", "players")},
		{get, "/v1/leaderboards/:scenario/distribution", public, limitedPerAddress, s.getDistribution, tabular("period", "date", "buckets")},
		{get, "/v1/leaderboards/:scenario/winners", public, limitedPerAddress, s.listWinners, tabular("period")},
		{get, "/v1/leaderboards/:scenario/players/:name", public, limitedPerAddress, s.getEntry, []string{"period", "date"}},
		{get, "/v1/leaderboards/:scenario/players/:name/history", public, limitedPerAddress, s.listHistory, tabular("period")},

		{post, "/v1/contests", private, limitedPerAddress, s.createContest, nil},
		{get, "/v1/contests", personal, limitedPerAddress, s.listContests, paged("status", "organizer", "mine")},
		{get, "/v1/contests/:id", personal, limitedPerAddress, s.getContest, nil},
		{patch, "/v1/contests/:id", private, limitedPerAddress, s.updateContest, nil},
		{del, "/v1/contests/:id", private, limitedPerAddress, s.deleteContest, nil},
		{post, "/v1/contests/:id/close", private, limitedPerAddress, s.closeContest, nil},
		{get, "/v1/contests/:id/staff", private, limitedPerAddress, s.listStaff, nil},
		{put, "/v1/contests/:id/staff/:player", private, limitedPerAddress, s.addAssistant, nil},
		{del, "/v1/contests/:id/staff/:player", private, limitedPerAddress, s.removeAssistant, nil},
		{get, "/v1/contests/:id/log", private, limitedPerAddress, s.listContestLog, paged()},
		{post, rosterRoute, private, limitedPerAddress, s.importRoster, []string{"column", "heading", "dry_run"}},
		{post, gradebookRoute, private, limitedPerAddress, s.fillGradebook, []string{"column", "marks", "full_score", "points"}},
		{post, "/v1/contests/:id/entrants", private, limitedPerAddress, s.addEntrants, nil},
		{get, "/v1/contests/:id/entrants", private, limitedPerAddress, s.listEntrants, paged(formatted("q", "joined", "extended", "raw", "bom")...)},
		{patch, "/v1/contests/:id/entrants/:entrant", private, limitedPerAddress, s.updateEntrant, nil},
		{del, "/v1/contests/:id/entrants/:entrant", private, limitedPerAddress, s.removeEntrant, nil},
		{post, "/v1/contests/:id/entrants/:entrant/code", private, limitedPerAddress, s.reissueCode, nil},
		{get, "/v1/contests/:id/entrants/:entrant/rounds", personal, limitedPerAddress, s.listRounds, paged("attempt")},
		{post, "/v1/contests/:id/join", private, limitedPerAddress, s.joinContest, nil},
		{post, "/v1/contests/:id/games", private, limitedPerAddress, s.startRound, formatted()},
		{get, "/v1/contests/:id/standings", personal, limitedPerAddress, s.getStandings, paged(formatted("raw", "bom")...)},

		{get, "/healthz", unlimited, metered, s.checkHealth, nil},
		{get, "/readyz", unlimited, metered, s.checkReadiness, nil},
		{get, "/v1/health", unlimited, metered, s.getHealth, nil},
		{get, "/v1/ready", unlimited, metered, s.getReadiness, nil},
	}
}
