package storetest

import (
	"strings"
	"sync"
)

// A Transcript is output that may be read while it is being written.
type Transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (tr *Transcript) Write(p []byte) (int, error) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.Write(p)
}

func (tr *Transcript) String() string {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.String()
}

func (tr *Transcript) Tail() string {
	text := tr.String()
	return text[max(0, len(text)-2000):]
}
