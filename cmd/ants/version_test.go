package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestVersionNamesTheBuildAndTheRuleset(t *testing.T) {
	t.Parallel()
	assert.Regexp(t, `^ants \S+, built with go.+\nruleset classic-1, replay format 1\n$`, runAnts(t, "version").succeeded(t))
}
