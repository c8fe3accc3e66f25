package api

import (
	"bytes"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/wire"
)

const (
	mimeJSON = "application/json"
	mimeText = "text/plain; charset=utf-8"
	mimeCSV  = "text/csv; charset=utf-8; header=present"

	varyOn = "Accept, Accept-Encoding"

	// gzipThreshold is about where compressing starts to save a packet.
	gzipThreshold = 2048
)

// A response is a whole answer, ready to send.
type response struct {
	status      int
	contentType string
	body        []byte
	etag        string // without quotes; optional
}

// send writes a response, compressed if the client asks, or 304 if it has it.
func send(c echo.Context, r response) error {
	request, header := c.Request(), c.Response().Header()
	compress := len(r.body) >= gzipThreshold && acceptsGzip(request)
	header.Add(echo.HeaderVary, varyOn)
	if r.etag != "" {
		etag := `"` + r.etag + `"`
		if compress {
			etag = "W/" + etag
		}
		header.Set("Etag", etag)
		header.Set(echo.HeaderCacheControl, "no-cache")
		isRead := request.Method == http.MethodGet || request.Method == http.MethodHead
		if isRead && parseETags(request.Header.Values("If-None-Match")).match(r.etag) {
			return c.NoContent(http.StatusNotModified)
		}
	}
	if compress {
		compressed := newBuffer()
		defer recycle(compressed)
		if err := gzipTo(compressed, func(w io.Writer) error { _, err := w.Write(r.body); return err }); err != nil {
			return err
		}
		r.body = compressed.Bytes()
		header.Set(echo.HeaderContentEncoding, "gzip")
	}
	header.Set(echo.HeaderContentLength, strconv.Itoa(len(r.body)))
	defer cork(c, len(r.body))()
	_ = c.Blob(r.status, r.contentType, r.body) // it fails only if the client has left
	return nil
}

// sendEncoded sends a response whose body is a value in JSON.
func sendEncoded(c echo.Context, r response, value any) error {
	body := newBuffer()
	defer recycle(body)
	if err := wire.Encode(body, value); err != nil {
		return err
	}
	r.body = body.Bytes()
	return send(c, r)
}

func (c *call) sendJSON(status int, value any) error {
	return sendEncoded(c, response{status: status, contentType: mimeJSON}, value)
}

var (
	buffers     = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	gzipWriters = sync.Pool{New: func() any {
		w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
		return w
	}}
)

func newBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) }

// recycle drops a rare large buffer, which the pool would keep for small responses.
func recycle(buffer *bytes.Buffer) {
	if buffer.Cap() <= 64<<10 {
		buffer.Reset()
		buffers.Put(buffer)
	}
}

func gzipTo(destination io.Writer, write func(io.Writer) error) error {
	w := gzipWriters.Get().(*gzip.Writer)
	defer gzipWriters.Put(w)
	w.Reset(destination)
	if err := write(w); err != nil {
		return err
	}
	return w.Close()
}

// etags are the tags of an If-Match or If-None-Match header, without their marks.
type etags []string

func parseETags(headers []string) (tags etags) {
	for _, header := range headers {
		for tag := range strings.SplitSeq(header, ",") {
			if tag = strings.TrimSpace(tag); tag != "" {
				tags = append(tags, strings.Trim(strings.TrimPrefix(tag, "W/"), `"`))
			}
		}
	}
	return tags
}

func (tags etags) match(etag string) bool {
	for _, tag := range tags {
		if tag == etag || tag == "*" {
			return true
		}
	}
	return false
}
