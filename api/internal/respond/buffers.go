package respond

import (
	"bytes"
	"io"
	"sync"

	"github.com/klauspost/compress/gzip"
)

var (
	buffers     = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	gzipWriters = sync.Pool{New: func() any {
		w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
		return w
	}}
)

// NewBuffer returns an empty buffer, to be given to [Recycle] afterwards.
func NewBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) }

// Recycle keeps a buffer for another response, unless it has grown large.
func Recycle(buffer *bytes.Buffer) {
	if buffer.Cap() <= 64<<10 {
		buffer.Reset()
		buffers.Put(buffer)
	}
}

// Gzip compresses what write writes.
func Gzip(destination io.Writer, write func(io.Writer) error) error {
	w := gzipWriters.Get().(*gzip.Writer)
	defer gzipWriters.Put(w)
	w.Reset(destination)
	if err := write(w); err != nil {
		return err
	}
	return w.Close()
}

// Compress returns a body for [Response.Gzipped].
func Compress(body []byte) []byte { return compressTo(new(bytes.Buffer), body) }

func compressTo(buffer *bytes.Buffer, body []byte) []byte {
	_ = Gzip(buffer, func(w io.Writer) error { _, err := w.Write(body); return err }) // a buffer takes everything
	return buffer.Bytes()
}
