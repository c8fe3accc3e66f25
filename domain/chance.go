package domain

import (
	"crypto/sha256"
	"encoding/binary"
)

// A stream is a SplitMix64 generator.
type stream uint64

// newStream derives a stream from a seed. Streams for different purposes are
// independent, so the player's moves cannot change which tunnels the bees take.
func newStream(purpose, seed string) stream {
	var onStack [64]byte
	digest := sha256.Sum256(append(append(append(onStack[:0], purpose...), ':'), seed...))
	return stream(binary.BigEndian.Uint64(digest[:]))
}

// pick returns an index below n. It draws nothing when there is no choice.
func (s *stream) pick(n int) int {
	if n == 1 {
		return 0
	}
	*s += 0x9E3779B97F4A7C15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return int((z ^ z>>31) % uint64(n))
}
