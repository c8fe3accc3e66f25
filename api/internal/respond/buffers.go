package respond

import (
	"bytes"
	"sync"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// NewBuffer returns an empty buffer, to be given to [Recycle] afterwards.
func NewBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) }

// Recycle keeps a buffer for another response, unless it has grown large.
func Recycle(buffer *bytes.Buffer) {
	if buffer.Cap() <= 64<<10 {
		buffer.Reset()
		buffers.Put(buffer)
	}
}
