// Package respond sends responses: compressed if the client asks, and not at
// all if it has them already.
package respond

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// The content types of the API.
const (
	JSON = "application/json"
	Text = "text/plain; charset=utf-8"
	CSV  = "text/csv; charset=utf-8; header=present"
	SVG  = "image/svg+xml"
)

// A Response is a whole answer, ready to send.
type Response struct {
	Status      int
	ContentType string
	Body        []byte
	Gzipped     []byte // Body, already compressed; optional
	ETag        string // without quotes; optional
}

// A Payer is an [echo.Context] whose request is charged for its answer, and may be refused
// a large one.
type Payer interface {
	PayForAnswer(bytes int) error
}

// Send writes a response, or 304 if the request names its ETag.
func Send(c echo.Context, r Response) error {
	if r.ETag != "" && NotModified(c, r.ETag) {
		return nil
	}
	header := c.Response().Header()
	if payer, ok := c.(Payer); ok {
		if err := payer.PayForAnswer(len(r.Body)); err != nil {
			header.Del("Link") // these are not true of the problem that is sent instead
			header.Del(echo.HeaderLocation)
			return err
		}
	}
	compress := len(r.Body) >= gzipThreshold && acceptsGzip(c.Request())
	setValidators(header, r.ETag, compress)
	if compress && r.Gzipped == nil {
		compressed := NewBuffer()
		defer Recycle(compressed)
		r.Gzipped = Compress(compressed, r.Body)
	}
	if compress {
		r.Body = r.Gzipped
		header.Set(echo.HeaderContentEncoding, "gzip")
	}
	header.Set(echo.HeaderContentLength, strconv.Itoa(len(r.Body)))
	_ = c.Blob(r.Status, r.ContentType, r.Body) // it fails only if the client has left
	return nil
}

// NotModified answers 304 if the request is a read that names an ETag, and reports
// whether it did. Call it before building an answer.
func NotModified(c echo.Context, etag string) bool {
	request := c.Request()
	held := request.Header.Values("If-None-Match")
	if request.Method != http.MethodGet && request.Method != http.MethodHead || !ParseETags(held).Match(etag) {
		return false
	}
	// A 304 repeats the form of the tag that the client holds.
	setValidators(c.Response().Header(), etag, acceptsGzip(request) && strings.Contains(held[0], "W/"))
	c.Response().WriteHeader(http.StatusNotModified)
	return true
}

// setValidators gives a compressed response a weak ETag, since its bytes differ from the
// plain one's.
func setValidators(header http.Header, etag string, compressed bool) {
	header.Add(echo.HeaderVary, "Accept, Accept-Encoding")
	if etag != "" {
		SetETag(header, etag, compressed)
	}
}

// SetETag tags a response, and has caches check the tag before they reuse it.
func SetETag(header http.Header, etag string, weak bool) {
	if etag = `"` + etag + `"`; weak {
		etag = "W/" + etag
	}
	header.Set("Etag", etag)
	header.Set(echo.HeaderCacheControl, cmp.Or(header.Get(echo.HeaderCacheControl), "no-cache"))
}

// SendJSON encodes a value as the response's body, and sends it.
func SendJSON(c echo.Context, r Response, value any) error {
	body := NewBuffer()
	defer Recycle(body)
	if err := wire.Encode(body, value); err != nil {
		return err
	}
	r.Body = body.Bytes()
	return Send(c, r)
}

// ForbidStoring tells every cache not to keep a response. It keeps "private" if that is set.
func ForbidStoring(header http.Header, moreDirectives ...string) {
	directives := append([]string{"no-store"}, moreDirectives...)
	if strings.HasPrefix(header.Get(echo.HeaderCacheControl), "private") {
		directives = append([]string{"private"}, directives...)
	}
	header.Set(echo.HeaderCacheControl, strings.Join(directives, ", "))
}
