//go:build slow

package main

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// The figures depend on the machine, so only their presence is checked.
func TestBenchmarksRunAgainstARealServer(t *testing.T) {
	var out strings.Builder
	o := options{Only: []string{"long", "large", "class"}, Duration: 100 * time.Millisecond, Rounds: 1, Games: 200, Students: 10}
	run(o, &out)
	assert.Regexp(t, `^a move after 5,000 events / after 10 +\d+\.\d\d .*\na move among 200 games / 2 +\d+\.\d\d .*\n`+
		`students refused, at one address +0\.00 .*\na contest from 1 address / from 1 +\d+\.\d\d .*\n$`, out.String())
}
