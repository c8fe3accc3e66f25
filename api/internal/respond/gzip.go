package respond

import (
	"bytes"
	"io"
	"net/http"
	"regexp"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzhttp/writer/gzkp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

// gzipThreshold is about where compressing starts to save a packet.
const gzipThreshold = 2048

var compressing, _ = gzhttp.NewWrapper(gzhttp.MinSize(gzipThreshold), gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false)) // the options are valid

// Stream sends a download as write produces it, compressed if the client asks.
func Stream(c echo.Context, contentType string, write func(io.Writer) error) (err error) {
	c.Response().Header().Set(echo.HeaderContentType, contentType)
	c.Response().Header().Add(echo.HeaderVary, echo.HeaderAccept)
	compressing(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if w.WriteHeader(http.StatusOK); r.Method != http.MethodHead {
			err = write(w)
		}
	})).ServeHTTP(c.Response(), c.Request())
	return err
}

// Compress appends a body to a buffer in gzip, and returns the buffer's bytes.
//
// Whole responses do not go through gzhttp's handler. It would compress a static file again
// for each request, hold a compressor for each slow reader, and leave the ETag strong.
func Compress(buffer *bytes.Buffer, body []byte) []byte {
	return compress(buffer, body, gzip.BestSpeed)
}

// CompressForKeeping takes the time to make a body as small as it can be, for one that will be sent many times.
func CompressForKeeping(body []byte) []byte {
	return compress(new(bytes.Buffer), body, gzip.BestCompression)
}

func compress(buffer *bytes.Buffer, body []byte, level int) []byte {
	w := gzkp.NewWriter(buffer, level)
	_, _ = w.Write(body) // a buffer takes everything
	_ = w.Close()
	return buffer.Bytes()
}

// listsGzip matches an Accept-Encoding that gives gzip a weight above 0.
var listsGzip = regexp.MustCompile(`(?i)(^|,)\s*gzip\s*($|,|;\s*q=[0.]*[1-9])`)

func acceptsGzip(request *http.Request) bool {
	return listsGzip.MatchString(request.Header.Get(echo.HeaderAcceptEncoding))
}
