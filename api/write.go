package api

import (
	"cmp"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
)

const (
	textETagSuffix = "-text"
	// blockedETagSuffix marks a game's legal moves and text board after a deadline or a
	// disqualification, which changes them but not the version.
	blockedETagSuffix = "-barred"
)

// A write is a request that creates or changes a game.
type write struct {
	status int // of its success
	format string
	key    *games.IdempotencyKey // nil without one
}

func (c *call) beginWrite(status int) (write, error) {
	w := write{status: status, format: c.format(formatText), key: c.idempotencyKey()}
	return w, c.query.Err()
}

// create answers a request for a new game, which describe reads.
func (s *Server) create(c *call, describe func(*call) (games.NewGame, error)) error {
	w, err := c.beginWrite(http.StatusCreated)
	if err != nil {
		return err
	}
	game, err := describe(c)
	if err != nil {
		return s.answerFailedWrite(c, w, err)
	}
	game.PlayerID, game.Key = c.caller.PlayerID, w.key
	update, err := s.store.Games.Create(c.ctx, game)
	if err != nil {
		return s.answerFailedWrite(c, w, err)
	}
	return c.answerWrite(w, update)
}

// move answers a request to move in the game that its path names. The request's
// body is decoded into body before describe is called.
func (s *Server) move(c *call, body any, describe func() games.Change) error {
	w, err := c.beginWrite(http.StatusOK)
	if err != nil {
		return err
	}
	id, idErr := c.id("game")
	versions, versionsErr := c.ifMatch()
	if err := cmp.Or(idErr, c.decode(body), versionsErr); err != nil {
		return s.answerFailedWrite(c, w, err)
	}
	change := describe()
	change.GameID, change.PlayerID, change.Key, change.IfVersion = id, c.caller.PlayerID, w.key, versions
	update, err := s.store.Games.Update(c.ctx, change)
	if err != nil {
		return s.answerFailedWrite(c, w, err)
	}
	return c.answerWrite(w, update)
}

// answerFailedWrite returns the failure, unless the request repeats one that succeeded.
// The store refuses such a repeat, so the first answer is replayed here.
func (s *Server) answerFailedWrite(c *call, w write, failure error) error {
	if code := domain.CodeOf(failure); code == "" || code == codes.InsufficientScope {
		return failure
	}
	if repeated, err := s.answerRepeat(c, w); repeated || err != nil {
		return err
	}
	return failure
}

// answerRepeat sends the first answer again if the request's key has one.
func (s *Server) answerRepeat(c *call, w write) (repeated bool, err error) {
	if w.key == nil {
		return false, nil
	}
	first, found, err := s.store.Games.LookupIdempotencyKey(c.ctx, c.caller.PlayerID, *w.key)
	if !found {
		return false, err
	}
	c.Response().Header().Set("Idempotent-Replayed", "true")
	return true, c.answerWrite(w, first)
}

func (c *call) answerWrite(w write, update games.Update) error {
	if w.status == http.StatusCreated {
		c.Response().Header().Set("Location", "/v1/games/"+update.Game.ID.String())
	}
	return c.sendGame(w.status, w.format, update.Game, wire.NewUpdate(update))
}

// sendGame sends the body as JSON, or the game in it as a drawn board.
func (c *call) sendGame(status int, format string, game *games.Game, body any) error {
	etag := etagOf(game, game.Version, format)
	if format == formatText {
		return respond.Send(c, respond.Response{Status: status, ContentType: respond.Text, Body: text.Board(game), ETag: etag})
	}
	return respond.SendJSON(c, respond.Response{Status: status, ContentType: respond.JSON, ETag: etag}, body)
}

// etagOf returns the ETag of one of a game's versions.
func etagOf(game *games.Game, version int, format string) string {
	etag := strconv.Itoa(version)
	if format != formatText {
		return etag
	}
	if version == game.Version && game.MovesBlocked() {
		etag += blockedETagSuffix
	}
	return etag + textETagSuffix
}

// ifMatch returns the versions that the request is willing to move from, or none
// if any will do.
func (c *call) ifMatch() (versions []int, err error) {
	tags := respond.ParseETags(c.Request().Header.Values("If-Match"))
	for _, tag := range tags {
		version, err := strconv.ParseUint(strings.TrimSuffix(strings.TrimSuffix(tag, textETagSuffix), blockedETagSuffix), 10, 64)
		if err != nil && tag != "*" {
			return nil, codes.InvalidField("If-Match", `must be a game's version, as 4, "4" or W/"4", not %s`, domain.Quote(tag))
		}
		versions = append(versions, int(min(version, math.MaxInt32)))
	}
	if slices.Contains(tags, "*") {
		return nil, nil
	}
	return versions, nil
}

// refuseUncheckedIfMatch keeps a caller from relying on a guard where only games have one.
func (c *call) refuseUncheckedIfMatch() error {
	request := c.Request()
	overwrites := request.Method != http.MethodPost && !strings.HasPrefix(c.Path(), "/v1/games/")
	if tag := request.Header.Get("If-Match"); overwrites && tag != "" && tag != "*" {
		return codes.InvalidField("If-Match", "works only on games, since nothing else has a version; leave it out")
	}
	return nil
}
