package domain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStreamsOfSeed42(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		purpose string
		start   generator
		among   int
		picks   []int
	}{
		{"lanes", 0xce2caf07b710c8d9, 3, []int{2, 1, 0, 1, 2, 1, 0, 2, 2, 0}},
		{"targets", 0x201627b5e4a66c93, 5, []int{0, 2, 1, 0, 3, 0, 0, 3, 0, 1}},
	} {
		s := newGenerator(c.purpose, "42")
		assert.Equal(t, c.start, s, c.purpose)
		var picks []int
		for range c.picks {
			assert.Zero(t, s.pick(1), "a pick among one draws nothing")
			picks = append(picks, s.pick(c.among))
		}
		assert.Equal(t, c.picks, picks, c.purpose)
	}
}

func TestTheEndOfALongSeedCounts(t *testing.T) {
	t.Parallel()
	start := strings.Repeat("é", MaxSeedLength-1)
	assert.NotEqual(t, newGenerator("lanes", start+"a"), newGenerator("lanes", start+"b"))
}
