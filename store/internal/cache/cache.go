// Package cache makes caches that are bounded by the memory that they hold.
package cache

import "github.com/maypok86/otter/v2"

// entryBytes is a cache's own memory for an entry, with a few short strings.
const entryBytes = 256

// Options describes a cache of at most so many bytes.
func Options[Key comparable, Value any](bytes int, weigh func(Value) int) *otter.Options[Key, Value] {
	return &otter.Options[Key, Value]{
		MaximumWeight: uint64(max(1, bytes)),
		Weigher:       func(_ Key, value Value) uint32 { return uint32(entryBytes + weigh(value)) },
		Executor:      func(maintain func()) { maintain() }, // cheaper than a goroutine
	}
}
