package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/strictjson"
	"github.com/antsvsbees/ants/store"
)

const (
	maxBodyBytes = 1 << 20
	// storeTimeout is how long a request waits for Postgres before it is a 503.
	storeTimeout = 5 * time.Second
)

// A call is a request that has been admitted and read.
type call struct {
	echo.Context
	// ctx is for the store. A client that hangs up does not cancel it, since that
	// would leave a write in doubt and close a pooled connection.
	ctx    context.Context
	caller store.Caller // zero without a valid token
	query  query
	body   []byte
}

func (s *Server) handle(r route) echo.HandlerFunc {
	return func(e echo.Context) (err error) {
		// Echo lets a last parameter match slashes, but such a path is no route of ours.
		if values := e.ParamValues(); len(values) > 0 && strings.Contains(values[len(values)-1], "/") {
			return echo.ErrNotFound
		}
		c := &call{Context: e}
		var cancel context.CancelFunc
		c.ctx, cancel = storeContext(e)
		defer cancel()
		if c.caller, err = s.admit(c, r.access); err != nil {
			return err
		}
		if c.query, err = parseQuery(e.Request().URL.RawQuery, r.query); err != nil {
			return err
		}
		if r.method != http.MethodGet {
			if c.body, err = readBody(e); err != nil {
				return err
			}
			// A slow upload must not use up the store's time.
			c.ctx, cancel = storeContext(e)
			defer cancel()
		}
		return r.handler(c)
	}
}

func storeContext(e echo.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(e.Request().Context()), storeTimeout)
}

func readBody(e echo.Context) ([]byte, error) {
	request := e.Request()
	if request.ContentLength <= maxBodyBytes {
		body, err := io.ReadAll(http.MaxBytesReader(e.Response().Writer, request.Body, maxBodyBytes))
		if err == nil {
			return body, nil
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); !tooLarge {
			return nil, domain.Errorf(domain.CodeMalformed, "the body was cut short or came too slowly")
		}
	}
	return nil, domain.Errorf(codeTooLarge, "the body is over the limit of %d bytes", maxBodyBytes)
}

// decode reads the body as JSON whatever its Content-Type, since `curl -d`
// labels it a form.
func (c *call) decode(target any) error { return strictjson.Unmarshal(c.body, target) }

// decodeNothing refuses a body that says anything.
func (c *call) decodeNothing() error { return c.decode(&struct{}{}) }

func (c *call) sendJSON(status int, value any) error {
	return respond.SendJSON(c, respond.Response{Status: status, ContentType: respond.JSON}, value)
}

// param returns a path parameter. Echo leaves them escaped whenever the path was
// escaped in any but Go's own way.
func (c *call) param(name string) string {
	value := c.Param(name)
	if c.Request().URL.RawPath != "" {
		if unescaped, err := url.PathUnescape(value); err == nil {
			return unescaped
		}
	}
	return value
}

// id returns the id in the path. One that is not well formed is not found.
func (c *call) id(kind string) (uuid.UUID, error) {
	id, err := uuid.Parse(strings.TrimSpace(c.param("id")))
	if err != nil {
		return uuid.Nil, domain.Errorf(store.CodeNotFound, "there is no %s %s; an id is a UUID", kind, domain.Quote(c.param("id")))
	}
	return id, nil
}

// invalid refuses one field, parameter or header.
func invalid(field, format string, args ...any) error {
	var f domain.Faults
	f.Add(field, format, args...)
	return f.Err()
}
