package api

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// storeTimeout is how long a request waits for Postgres before it is a 503.
const storeTimeout = 5 * time.Second

// downloadBytes is what a download holds while it sends a page at a time.
const downloadBytes = 1 << 20

// A call is a request that has been admitted and read.
type call struct {
	echo.Context
	// ctx is for the store, and carries the meter. A client that hangs up does not
	// cancel it, since that would leave a write in doubt and close a pooled connection.
	ctx    context.Context
	caller accounts.Caller // zero without a valid token
	query  params.Query
	body   []byte
	dryRun bool // whether a write is only to be checked

	client *quota.Client
	meter  *meter.Meter
	// releaseAnswer stops counting the answer as in flight.
	releaseAnswer func()
	ended         bool
}

func (s *Server) handle(r route) echo.HandlerFunc {
	return func(e echo.Context) (err error) {
		// Echo lets a last parameter match slashes, but such a path is no route of ours.
		if values := e.ParamValues(); len(values) > 0 && strings.Contains(values[len(values)-1], "/") {
			return echo.ErrNotFound
		}
		endCall := s.ledger.Address(edge.NetworkOf(e)).BeginCall()
		defer endCall()
		c := &call{Context: e}
		var cancel context.CancelFunc
		c.ctx, cancel = storeContext(e)
		defer cancel()
		var queryErr error
		c.query, queryErr = params.Parse(e.Request().URL.RawQuery, r.query)
		c.dryRun = c.query.Flag("dry_run")
		level := r.accessFor(c.dryRun)
		if err = s.admit(c, level); err != nil {
			return err
		}
		c.client.OnReserve = endCall // a class's moves must wait together to share commits
		if err := c.applyScopes(level, r.scopes); err != nil {
			return err
		}
		if queryErr != nil && level != standard {
			return queryErr
		}
		began := time.Now()
		if r.method != http.MethodGet {
			if err := c.refuseUncheckedIfMatch(); err != nil {
				return err
			}
			release, err := c.readBody()
			if err != nil {
				return err
			}
			defer release()
		}
		if r.concurrency == limitedPerAddress {
			release, err := c.awaitSlot(r.method)
			if err != nil {
				return err
			}
			defer release()
			e.Response().Before(release) // a slow reader must not keep the slot
		}
		if time.Since(began) > storeTimeout/100 { // waiting must not use up the store's time
			c.ctx, cancel = storeContext(e)
			defer cancel()
		}

		c.meter = s.store.Heavy.NewMeter(c.client.Payer)
		c.ctx = meter.With(c.ctx, c.meter)
		e.Response().Before(c.beginAnswer)
		defer c.end()
		if err := meter.Spend(c.ctx, c.decodingActions()); err != nil {
			return err
		}
		if r.method == http.MethodDelete && len(c.body) > 0 { // whoever sent it expects it to matter
			if err := c.decodeNothing(); err != nil {
				return err
			}
		}
		return r.handler(c)
	}
}

func (c *call) awaitSlot(method string) (release func(), err error) {
	if method == http.MethodGet {
		return c.client.BeginLookup(c.Request().Context())
	}
	return c.client.BeginEdit(c.Request().Context())
}

func storeContext(c echo.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(c.Request().Context()), storeTimeout)
}

// PayForAnswer implements [respond.Payer]. A write is made by now, so only a read
// or a dry run can be refused.
func (c *call) PayForAnswer(bytes int) error {
	if method := c.Request().Method; method == http.MethodGet || method == http.MethodHead || c.dryRun {
		return meter.Spend(c.ctx, bytes/meter.SentBytesPerAction)
	}
	c.meter.Add(bytes / meter.SentBytesPerAction)
	return nil
}

// beginAnswer runs before the first byte is sent. It leaves the fair queue, since the
// client may be slow to read, and counts the answer instead.
func (c *call) beginAnswer() {
	if c.ended {
		return // it is a problem, which sendProblem counts
	}
	header := c.Response().Header()
	size, err := strconv.Atoi(header.Get(echo.HeaderContentLength))
	if err != nil && header.Get(echo.HeaderContentType) == respond.CSV {
		size = downloadBytes
	}
	c.releaseAnswer = c.client.HoldBytes(size)
	c.meter.Release()
}

func (c *call) end() {
	c.ended = true
	c.meter.Release()
	if c.releaseAnswer != nil {
		c.releaseAnswer()
	}
}

func (c *call) sendJSON(status int, value any) error {
	return respond.SendJSON(c, respond.Response{Status: status, ContentType: respond.JSON}, value)
}

// sendNothing answers 204 for a write that succeeded.
func (c *call) sendNothing(err error) error {
	if err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// paginate returns the cursor that follows a page, and links to the next one.
func paginate[Item any](c *call, list string, page pg.Page[Item], keyOf func(Item) string) wire.Paging {
	if !page.More {
		return wire.Paging{}
	}
	cursor, query := c.query.NextPage(list, keyOf(page.Items[len(page.Items)-1]))
	c.Response().Header().Set("Link", "<"+c.Request().URL.EscapedPath()+"?"+query+`>; rel="next"`)
	return wire.Paging{NextCursor: cursor}
}

// param returns a path parameter. Echo leaves it escaped if the request's
// escaping differs from Go's.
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
func (c *call) id(kind string) (uuid.UUID, error) { return c.idIn("id", kind) }

func (c *call) idIn(param, kind string) (uuid.UUID, error) {
	id, err := uuid.Parse(strings.TrimSpace(c.param(param)))
	if err != nil {
		return uuid.Nil, domain.Errorf(codes.NotFound, "there is no %s %s; an id is a UUID", kind, domain.Quote(c.param(param)))
	}
	return id, nil
}
