package api

import (
	"net/http"

	"github.com/antsvsbees/ants/api/internal/oauth"
	"github.com/antsvsbees/ants/store/accounts"
)

// A route is one operation of the API.
type route struct {
	method, path string
	access       access
	// scopes are those of which a private route needs one, or with which another shows more.
	scopes      accounts.Scopes
	concurrency concurrency
	handler     func(*call) error
	query       []string // the parameters that it knows; any other is refused
}

type access int

const (
	private   access = iota // needs a token; the zero value, so that forgetting to choose is safe
	public                  // needs none
	personal                // needs none, but shows more with one, and so refuses a bad one
	standard                // is public, and follows a standard that has unknown parameters ignored
	unlimited               // needs none and is not rate limited
)

// accessFor lets anyone check a scenario, so that an editor works before its user has signed up.
func (r route) accessFor(dryRun bool) access {
	if r.path == "/v1/scenarios" && dryRun {
		return personal
	}
	return r.access
}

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
	// A move needs play or compete by its game, and a contest shows more with compete or organize
	// by the caller's role in it. The store decides those, by [accounts.ScopesOf]. The specs
	// take each row's scopes from its source, so write them by these names.
	const noScope, play, compete, publish = 0, accounts.ScopePlay, accounts.ScopeCompete, accounts.ScopePublish
	const organize, account = accounts.ScopeOrganize, accounts.ScopeAccount
	const get, post, put, patch, del = http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete
	paged := func(more ...string) []string { return append(more, "limit", "cursor") }
	formatted := func(more ...string) []string { return append(more, "format") }
	tabular := func(more ...string) []string { return paged(append(more, "format", "bom")...) }
	return []route{
		{get, "/v1/server", public, noScope, metered, s.getServer, nil},
		{post, "/v1/players", public, noScope, limitedPerAddress, s.signUp, nil},
		{get, "/v1/players/:name", public, noScope, limitedPerAddress, s.getPlayer, nil},
		{get, "/v1/players/:name/entries", public, noScope, limitedPerAddress, s.listPlayerEntries, paged("period", "date")},
		{get, "/v1/me", private, noScope, limitedPerAddress, s.getMe, nil},
		{patch, "/v1/me", private, account, limitedPerAddress, s.renameMe, nil},
		{del, "/v1/me", private, account, limitedPerAddress, s.deleteMe, nil},
		{get, "/v1/me/tokens", private, account, limitedPerAddress, s.listTokens, paged()},
		{post, "/v1/me/tokens", private, account, limitedPerAddress, s.createToken, nil},
		{del, "/v1/me/tokens/:id", private, noScope, limitedPerAddress, s.revokeToken, nil},
		{del, "/v1/me/sign-in", private, account, limitedPerAddress, s.unlinkSignIn, nil},
		{get, "/v1/me/grants/:user_code", private, account, limitedPerAddress, s.getGrant, nil},
		{post, "/v1/me/grants", private, account, limitedPerAddress, s.answerGrant, nil},

		{post, "/v1/games", private, play, metered, s.createGame, formatted()},
		{get, "/v1/games", public, compete | organize, limitedPerAddress, s.listGames, paged(gameFilters("format", "bom")...)},
		{get, "/v1/games/:id", public, compete | organize, metered, s.getGame, formatted("version", "turn")},
		{del, "/v1/games/:id", private, play, limitedPerAddress, s.deleteGame, nil},
		{get, "/v1/games/:id/legal-moves", public, compete | organize, metered, s.listLegalMoves, nil},
		{get, "/v1/games/:id/events", public, compete | organize, metered, s.listEvents, paged("after")},
		{get, "/v1/games/:id/scenario", public, compete | organize, limitedPerAddress, s.getGameScenario, nil},
		{get, "/v1/games/:id/stream", public, compete | organize, metered, s.streamGame, []string{"after"}},

		{post, "/v1/games/:id/ants", private, play | compete, metered, s.placeAnt, formatted()},
		{del, "/v1/games/:id/ants/:place", private, play | compete, metered, s.removeAnt, formatted("turn")},
		{post, "/v1/games/:id/turns", private, play | compete, metered, s.advanceTurns, formatted()},
		{post, "/v1/games/:id/resign", private, play | compete, metered, s.resignGame, formatted()},

		{get, "/v1/games/:id/replay", public, compete | organize, metered, s.exportReplay, nil},
		{post, "/v1/games/:id/forks", private, play, metered, s.forkGame, formatted()},
		{get, "/v1/replays", public, compete | organize, limitedPerAddress, s.listReplays, paged(gameFilters()...)},
		{post, "/v1/replays", private, play, metered, s.importReplay, formatted()},
		{post, "/v1/simulations", private, noScope, metered, s.simulate, nil},
		{post, "/v1/steps", private, noScope, metered, s.takeSteps, nil},

		{get, "/v1/ant-types", public, noScope, limitedPerAddress, s.listAntTypes, paged("ruleset")},
		{get, "/v1/scenarios", public, publish, limitedPerAddress, s.listScenarios, paged("q", "author", "ruleset", "listed", "sort")},
		{post, "/v1/scenarios", private, publish, limitedPerAddress, s.publishScenario, []string{"dry_run"}},
		{get, "/v1/scenarios/:id", public, noScope, limitedPerAddress, s.getScenario, formatted()},
		{patch, "/v1/scenarios/:id", private, publish, limitedPerAddress, s.updateScenario, nil},

		{get, "/v1/leaderboards", public, noScope, limitedPerAddress, s.listLeaderboards, tabular("period", "date")},
		{get, "/v1/leaderboards/:scenario", public, noScope, limitedPerAddress, s.getLeaderboard, tabular("period", "date", "around", "players")},
		{get, "/v1/leaderboards/:scenario/distribution", public, noScope, limitedPerAddress, s.getDistribution, tabular("period", "date", "buckets")},
		{get, "/v1/leaderboards/:scenario/winners", public, noScope, limitedPerAddress, s.listWinners, tabular("period")},
		{get, "/v1/leaderboards/:scenario/players/:name", public, noScope, limitedPerAddress, s.getEntry, []string{"period", "date"}},
		{get, "/v1/leaderboards/:scenario/players/:name/history", public, noScope, limitedPerAddress, s.listHistory, tabular("period")},

		{get, "/v1/feed", public, noScope, limitedPerAddress, s.getFeed, []string{"after", "limit", "type", "scenario", "player"}},
		{get, "/v1/feed/stream", public, noScope, limitedPerAddress, s.streamFeed, []string{"after", "type", "scenario", "player"}},

		{get, "/v1/daily", personal, compete, limitedPerAddress, s.getDaily, []string{"date"}},
		{get, "/v1/daily/scores", public, noScope, limitedPerAddress, s.getDailyScores, []string{"date"}},
		{post, "/v1/contests", private, organize, limitedPerAddress, s.createContest, nil},
		{get, "/v1/contests", personal, compete | organize, limitedPerAddress, s.listContests, paged("status", "organizer", "mine")},
		{get, "/v1/contests/:id", personal, compete | organize, limitedPerAddress, s.getContest, nil},
		{patch, "/v1/contests/:id", private, organize, limitedPerAddress, s.updateContest, nil},
		{del, "/v1/contests/:id", private, organize, limitedPerAddress, s.deleteContest, nil},
		{post, "/v1/contests/:id/close", private, organize, limitedPerAddress, s.closeContest, nil},
		{get, "/v1/contests/:id/staff", private, organize, limitedPerAddress, s.listStaff, nil},
		{put, "/v1/contests/:id/staff/:player", private, organize, limitedPerAddress, s.addAssistant, nil},
		{del, "/v1/contests/:id/staff/:player", private, organize, limitedPerAddress, s.removeAssistant, nil},
		{get, "/v1/contests/:id/log", private, organize, limitedPerAddress, s.listContestLog, paged()},
		{post, rosterRoute, private, organize, limitedPerAddress, s.importRoster, []string{"column", "heading", "dry_run"}},
		{post, gradebookRoute, private, organize, limitedPerAddress, s.fillGradebook, []string{"column", "marks", "full_score", "points"}},
		{post, "/v1/contests/:id/entrants", private, organize, limitedPerAddress, s.addEntrants, nil},
		{get, "/v1/contests/:id/entrants", private, organize, limitedPerAddress, s.listEntrants, paged(formatted("q", "joined", "extended", "raw", "bom")...)},
		{patch, "/v1/contests/:id/entrants/:entrant", private, organize, limitedPerAddress, s.updateEntrant, nil},
		{del, "/v1/contests/:id/entrants/:entrant", private, organize, limitedPerAddress, s.removeEntrant, nil},
		{post, "/v1/contests/:id/entrants/:entrant/code", private, organize, limitedPerAddress, s.reissueCode, nil},
		{get, "/v1/contests/:id/entrants/:entrant/rounds", personal, compete | organize, limitedPerAddress, s.listRounds, paged("attempt")},
		{post, "/v1/contests/:id/join", private, compete, limitedPerAddress, s.joinContest, nil},
		{post, "/v1/contests/:id/games", private, compete, limitedPerAddress, s.startRound, formatted()},
		{get, "/v1/contests/:id/standings", personal, compete | organize, limitedPerAddress, s.getStandings, paged(formatted("raw", "bom")...)},

		{get, "/healthz", unlimited, noScope, metered, s.checkHealth, nil},
		{get, "/readyz", unlimited, noScope, metered, s.checkReadiness, nil},
		{get, "/v1/health", unlimited, noScope, metered, s.getHealth, nil},
		{get, "/v1/ready", unlimited, noScope, metered, s.getReadiness, nil},
	}
}

// entranceRoutes are the ways to get a token. They are in no spec: OAuth has its own, and
// signing in is for the web game alone.
func (s *Server) entranceRoutes() []route {
	const get, post, put, noScope = http.MethodGet, http.MethodPost, http.MethodPut, 0
	return []route{
		{get, oauth.MetadataPath, standard, noScope, metered, s.describeOAuth, nil},
		{get, oauth.MetadataPath + string(s.base), standard, noScope, metered, s.describeOAuth, nil}, // where RFC 8414 looks under a sub-path
		{get, oauth.AuthorizePath, standard, noScope, metered, s.showApproval, nil},
		{post, oauth.DevicePath, standard, noScope, limitedPerAddress, s.beginDeviceGrant, nil},
		{post, oauth.TokenPath, standard, noScope, limitedPerAddress, s.redeemCode, nil},

		{post, "/sign-in/begin", public, noScope, metered, s.beginSignIn, nil},
		{get, callbackPath, standard, noScope, metered, s.showDoorway, nil},
		{post, "/sign-in/finish", personal, noScope, metered, s.finishSignIn, nil},
		{post, cookiePath, public, noScope, metered, s.readCookie, nil},
		{put, cookiePath, public, noScope, metered, s.writeCookie, nil},
	}
}
