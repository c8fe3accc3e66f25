package api

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/api/internal/oauth"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/sheet"
	"github.com/antsvsbees/ants/api/internal/signin"
	"github.com/antsvsbees/ants/api/internal/simulation"
	"github.com/antsvsbees/ants/api/internal/sse"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/pg"
)

// The codes that only the HTTP layer gives.
const (
	codeMethodNotAllowed domain.Code = "method_not_allowed"
	codeSignUpClosed     domain.Code = "sign_up_closed"
	codeTooLarge         domain.Code = "too_large"
	codeRateLimited      domain.Code = "rate_limited"
	codeUnavailable      domain.Code = "unavailable"
	codeInternal         domain.Code = "internal"
)

// What a problem counts as. A client that ignores 429s, or whose bodies are all faults,
// would otherwise cost far more than its requests.
const requestsPerRefusal, faultsPerRequest, bytesPerFault = 20, 10, 300

var statuses = map[domain.Code]int{
	domain.CodeMalformed:       http.StatusBadRequest,
	codes.Unauthenticated:      http.StatusUnauthorized,
	codes.Forbidden:            http.StatusForbidden,
	codes.InsufficientScope:    http.StatusForbidden,
	codeSignUpClosed:           http.StatusForbidden,
	signin.CodeRefused:         http.StatusForbidden,
	codes.NotFound:             http.StatusNotFound,
	codeMethodNotAllowed:       http.StatusMethodNotAllowed,
	domain.CodeNotEnoughFood:   http.StatusConflict,
	domain.CodeWrongTurn:       http.StatusConflict,
	domain.CodePlaceOccupied:   http.StatusConflict,
	domain.CodeNoAnt:           http.StatusConflict,
	domain.CodeGameOver:        http.StatusConflict,
	domain.CodeTooManyMoves:    http.StatusConflict,
	codes.SeedHidden:           http.StatusConflict,
	codes.ContestNotOpen:       http.StatusConflict,
	codes.ContestClosed:        http.StatusConflict,
	codes.AttemptVoided:        http.StatusConflict,
	codes.NoRoundsLeft:         http.StatusConflict,
	codes.LastToken:            http.StatusConflict,
	codes.NameTaken:            http.StatusConflict,
	codes.FeedExpired:          http.StatusGone,
	codes.VersionMismatch:      http.StatusPreconditionFailed,
	codeTooLarge:               http.StatusRequestEntityTooLarge,
	domain.CodeInvalid:         http.StatusUnprocessableEntity,
	domain.CodeUnknownAntType:  http.StatusUnprocessableEntity,
	domain.CodeUnknownPlace:    http.StatusUnprocessableEntity,
	domain.CodeUnknownScenario: http.StatusUnprocessableEntity,
	domain.CodeUnknownRuleset:  http.StatusUnprocessableEntity,
	codes.KeyReused:            http.StatusUnprocessableEntity,
	simulation.CodeTooMuchWork: http.StatusUnprocessableEntity,
	codeRateLimited:            http.StatusTooManyRequests,
	codeInternal:               http.StatusInternalServerError,
	signin.CodeProviderDown:    http.StatusBadGateway,
	codeUnavailable:            http.StatusServiceUnavailable,
}

// sendProblem is the one place where an error becomes a response.
func (s *Server) sendProblem(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	refusal, header := refusalFor(err, c), c.Response().Header()
	if refusal.Code == codeRateLimited || refusal.Code == codeUnavailable {
		seconds := s.recordRefusalAndDelay(c, err)
		if strings.HasSuffix(c.Path(), "/stream") {
			sse.Postpone(c, refusal.Message, seconds)
			return
		}
		header.Set(echo.HeaderRetryAfter, strconv.Itoa(seconds))
	}
	if refusal.Code == codeRateLimited && c.Path() == oauth.TokenPath { // a device gives up at any other error
		_ = c.JSON(http.StatusTooManyRequests, oauth.Error{Code: "slow_down", Description: refusal.Message})
		return
	}
	status := statuses[refusal.Code]
	problem := wire.NewProblem(refusal)
	problem.Title, problem.Status = http.StatusText(status), status
	if voided, ok := errors.AsType[*gate.VoidedError](err); ok {
		problem.Attempt = voided.Next
	}
	if choice, ok := errors.AsType[*sheet.ColumnError](err); ok {
		problem.Columns = choice.Columns
	}
	switch missing, lacksScope := errors.AsType[*accounts.ScopeError](err); {
	case lacksScope:
		problem.Scope = missing.Scope
		header.Set(echo.HeaderWWWAuthenticate, bearerChallenge+`, error="insufficient_scope", scope="`+missing.Scope+`"`)
	case errors.Is(err, errNoToken), status == http.StatusForbidden:
		header.Set(echo.HeaderWWWAuthenticate, bearerChallenge)
	case refusal.Code == codes.Unauthenticated:
		header.Set(echo.HeaderWWWAuthenticate, bearerChallenge+`, error="invalid_token"`)
	case refusal.Code == codeInternal:
		problem.RequestID = header.Get(echo.HeaderXRequestID)
	}
	address := s.ledger.Address(edge.NetworkOf(c))
	defer address.HoldBytes(bytesPerFault * len(problem.Errors))()
	address.Throttle(len(problem.Errors) / faultsPerRequest)
	_ = respond.SendJSON(c, respond.Response{Status: status, ContentType: "application/problem+json"}, problem) // the client may be gone
}

// recordRefusalAndDelay returns the seconds after which a 429 or a 503 is worth retrying.
// If a limit was the cause, it also counts the refusal, and slows a client that gets many.
func (s *Server) recordRefusalAndDelay(c echo.Context, err error) (seconds int) {
	held := quota.RefusalIn(err)
	if held == nil {
		return 1
	}
	s.ledger.RecordRefusal(held)
	s.ledger.Address(edge.NetworkOf(c)).Throttle(requestsPerRefusal)
	return held.Seconds
}

// refusalFor turns an error into one that is safe to show to the client.
func refusalFor(err error, c echo.Context) *domain.Error {
	if held := quota.RefusalIn(err); held != nil && held.Scope == quota.ServerScope {
		return domain.Errorf(codeUnavailable, "%s", held)
	} else if held != nil {
		return domain.Errorf(codeRateLimited, "%s", held)
	}
	if refusal, ok := errors.AsType[*domain.Error](err); ok && statuses[refusal.Code] != 0 {
		return refusal
	}
	switch {
	case errors.Is(err, echo.ErrNotFound):
		// domain.Quote would cut a path off within its game's id, before the mistake.
		return domain.Errorf(codes.NotFound, "there is no route %.200q; see /docs for those that there are", c.Request().URL.Path)
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return domain.Errorf(codeMethodNotAllowed, "this route takes %s, not %s", c.Response().Header().Get(echo.HeaderAllow), domain.Quote(c.Request().Method))
	case errors.Is(err, games.ErrDamaged):
		return domain.Errorf(codeInternal, "this game's stored log is damaged; other games are not affected")
	case pg.IsUnavailable(err):
		return domain.Errorf(codeUnavailable, "%s", pg.Explain(err))
	default:
		return domain.Errorf(codeInternal, "something went wrong on the server; quote the request_id to its operator")
	}
}

// notFoundInPath makes an unknown scenario a 404, for when its id is in the path.
func notFoundInPath(err error) error {
	if refusal, ok := errors.AsType[*domain.Error](err); ok && refusal.Code == domain.CodeUnknownScenario {
		return &domain.Error{Code: codes.NotFound, Message: refusal.Message, Suggestion: refusal.Suggestion}
	}
	return err
}
