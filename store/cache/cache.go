// Package cache gives otter's bounded caches a typed face.
//
// Go compiles a generic type anew, with all that it uses, in every package that can reach it.
// For otter that came to 20 MB of code in each of nine packages, and most of the time of a build.
// So it is compiled once, here, for keys and values of any type, and kept behind an interface.
package cache

import (
	"time"

	"github.com/maypok86/otter/v2"
)

// entryBytes is a cache's own memory for an entry, with a few short strings.
const entryBytes = 256

// A Cache is safe for concurrent use. It may forget any entry at any time.
type Cache[Key comparable, Value any] struct{ untyped }

type untyped interface {
	GetIfPresent(key any) (any, bool)
	Set(key, value any) (any, bool)
	Compute(key any, change func(old any, found bool) (any, otter.ComputeOp)) (any, bool)
	Invalidate(key any) (any, bool)
	InvalidateAll()
	StopAllGoroutines() bool
}

// OfCount returns a cache of at most so many entries.
func OfCount[Key comparable, Value any](count int) Cache[Key, Value] {
	return Cache[Key, Value]{newUntyped(count, func(any) int { return 1 }, 0)}
}

// OfBytes returns a cache of at most so many bytes. Unless idle is 0, it forgets what has not
// been used for that long, and the caller must call StopAllGoroutines.
func OfBytes[Key comparable, Value any](bytes int, weigh func(Value) int, idle time.Duration) Cache[Key, Value] {
	return Cache[Key, Value]{newUntyped(bytes, func(value any) int { return entryBytes + weigh(value.(Value)) }, idle)}
}

//go:noinline
func newUntyped(limit int, weigh func(any) int, idle time.Duration) untyped {
	options := &otter.Options[any, any]{
		MaximumWeight: uint64(max(1, limit)),
		Weigher:       func(_, value any) uint32 { return uint32(weigh(value)) },
		Executor:      func(maintain func()) { maintain() }, // cheaper than a goroutine
	}
	if idle != 0 {
		options.ExpiryCalculator = otter.ExpiryAccessing[any, any](idle)
	}
	return otter.Must(options)
}

// GetIfPresent returns a key's value.
func (c Cache[Key, Value]) GetIfPresent(key Key) (Value, bool) {
	entry, found := c.untyped.GetIfPresent(key)
	value, _ := entry.(Value)
	return value, found
}

// Set gives a key a value.
func (c Cache[Key, Value]) Set(key Key, value Value) { c.untyped.Set(key, value) }

// SetUnless gives a key a value, unless keep prefers the present one. It returns the one that stays.
func (c Cache[Key, Value]) SetUnless(key Key, value Value, keep func(present Value) bool) Value {
	kept, _ := c.Compute(key, func(present any, found bool) (any, otter.ComputeOp) {
		if found && keep(present.(Value)) {
			return present, otter.CancelOp
		}
		return value, otter.WriteOp
	})
	return kept.(Value)
}

// Invalidate forgets a key.
func (c Cache[Key, Value]) Invalidate(key Key) { c.untyped.Invalidate(key) }
