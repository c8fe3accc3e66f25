package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestVersionNamesTheBuildAndTheRuleset(t *testing.T) {
	t.Parallel()
	assert.Regexp(t, `^ants \S+, built with go.+\nrulesets classic-1 and modern-1, replay format 1\n$`, runAnts(t, "version").Succeeded(t))
}
