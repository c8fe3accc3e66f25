package domain

import (
	"crypto/sha256"
	"encoding/binary"
)

// A generator is a SplitMix64 generator.
type generator uint64

// newGenerator derives a generator from a seed. Those for different purposes are
// independent, so the player's moves cannot change which tunnels the bees take.
func newGenerator(purpose, seed string) generator {
	var onStack [64]byte
	digest := sha256.Sum256(append(append(append(onStack[:0], purpose...), ':'), seed...))
	return generator(binary.BigEndian.Uint64(digest[:]))
}

// pick returns an index below n. It draws nothing when there is no choice.
func (s *generator) pick(n int) int {
	if n == 1 {
		return 0
	}
	*s += 0x9E3779B97F4A7C15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return int((z ^ z>>31) % uint64(n))
}
