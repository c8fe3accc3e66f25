package text

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
)

func TestABoardAsksForAMoveOnlyIfOneCanBeMade(t *testing.T) {
	t.Parallel()
	active := &games.Summary{Status: domain.Active}
	assert.Equal(t, "Your move", statusLine(active, false))
	assert.Equal(t, "The contest allows no more moves", statusLine(active, true))
	assert.Equal(t, "LOST: queen slain", statusLine(&games.Summary{Status: domain.Lost, EndReason: domain.QueenSlain}, false))
}
