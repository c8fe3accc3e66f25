package api

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"runtime/debug"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	maxRequestIDLength = 128
	maxLoggedPath      = 200
)

// errAborted is returned by a handler that failed after it began to answer.
var errAborted = errors.New("the response was cut short")

// observe gives each request an id, turns its error or panic into a response,
// and then logs and counts it.
func (s *Server) observe(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start, id := time.Now(), requestID(c.Request())
		header := c.Response().Header()
		header.Set(echo.HeaderXRequestID, id)
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")

		err := recovering(next, c)
		if err != nil {
			c.Error(err)
		}
		elapsed := time.Since(start)
		s.metrics.observe(c, elapsed)
		s.log(c, id, elapsed, err)
		if errors.Is(err, errAborted) {
			panic(http.ErrAbortHandler) // drops the connection, so that the client can tell
		}
		return nil
	}
}

func recovering(next echo.HandlerFunc, c echo.Context) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			if c.Response().Committed {
				err = fmt.Errorf("%w: %w", errAborted, err)
			}
		}
	}()
	return next(c)
}

// requestID returns the client's id for the request if it is short and plain, or
// else a new one.
func requestID(request *http.Request) string {
	id := request.Header.Get(echo.HeaderXRequestID)
	if id == "" || len(id) > maxRequestIDLength || strings.ContainsFunc(id, func(r rune) bool { return r < ' ' || r > '~' }) {
		return rand.Text()[:16]
	}
	return id
}

func (s *Server) log(c echo.Context, id string, elapsed time.Duration, err error) {
	request, level := c.Request(), slog.LevelInfo
	failed := c.Response().Status >= http.StatusInternalServerError || errors.Is(err, errAborted)
	if failed {
		level = slog.LevelError
	}
	if !s.logger.Enabled(request.Context(), level) {
		return
	}
	path := withoutTokens(request.URL.Path)
	if before, _, found := strings.Cut(path, "/me/grants/"); found {
		path = before + "/me/grants/..." // a device's code
	}
	attributes := append(make([]slog.Attr, 0, 7),
		slog.String("id", withoutTokens(id)),
		slog.String("method", withoutTokens(request.Method)),
		slog.String("path", path[:min(len(path), maxLoggedPath)]),
		slog.Int("status", c.Response().Status),
		slog.Duration("duration", elapsed),
		slog.String("client", c.RealIP()))
	// Only the code of a refusal is logged, since its message quotes the request.
	if failed && err != nil {
		attributes = append(attributes, slog.String("error", err.Error()))
	} else if err != nil {
		attributes = append(attributes, slog.String("code", string(refusalFor(err, c).Code)))
	}
	s.logger.LogAttrs(request.Context(), level, "request", attributes...)
}

var tokenPattern = regexp.MustCompile(`ants_[A-Z2-7]+`)

// withoutTokens hides a token that was pasted where an id belongs.
func withoutTokens(text string) string {
	if !strings.Contains(text, "ants_") {
		return text
	}
	return tokenPattern.ReplaceAllLiteralString(text, "ants_...")
}
