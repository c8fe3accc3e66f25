package api_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const timed = `{"turn_seconds": 10, "definition": ` + calm + `}`

func TestTheClockAdvancesATimedGameOnce(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, "2026-03-01T12:00:00Z")
	ada := startWith(t, setup{clock: clock}).signUp("ada")
	game := ada.newGame(timed)
	stream := ada.onAnotherServer().follow(game + "/stream")
	created := stream.update()
	assert.Equal(t, 10, created.TurnSeconds)
	assert.Empty(t, created.TurnDeadline, "the clock waits for the player")

	clock.Add(time.Minute)
	ada.post(game+"/ants", thrower).is(http.StatusOK)
	assert.Equal(t, "2026-03-01T12:01:10.000Z", stream.update().TurnDeadline)
	clock.Add(4 * time.Second)
	ada.delete(game + "/ants/0_0").is(http.StatusOK)
	assert.Equal(t, "2026-03-01T12:01:10.000Z", stream.update().TurnDeadline, "a move buys no time")

	clock.Add(6 * time.Second)
	fired := stream.update()
	require.Len(t, fired.Events, 1)
	assert.Equal(t, "clock", fired.Events[0].By)
	assert.Equal(t, "2026-03-01T12:01:20.000Z", fired.TurnDeadline)
	assert.Equal(t, new(1), ada.post(game+"/turns", `{"turn": 0}`).refused("wrong_turn").Turn)

	clock.Add(3 * time.Second)
	early := ada.post(game+"/turns", `{"turn": 1}`).game()
	assert.Equal(t, "player", early.Events[0].By)
	assert.Equal(t, "2026-03-01T12:01:23.000Z", early.TurnDeadline)

	assert.Zero(t, ada.post(game+"/forks", "").game().TurnSeconds)
	last := ada.post(game+"/resign", "").game()
	assert.Empty(t, last.TurnDeadline)
	assert.Equal(t, 6, last.Version)
}

func TestOneOverdueTurnFiresAfterDowntime(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, "2026-03-01T12:00:00Z")
	ada := startWith(t, setup{clock: clock}).signUp("ada")
	game := ada.newGame(timed)
	ada.post(game+"/turns", "").is(http.StatusOK)
	ada.server.stop()
	clock.Add(time.Hour)

	ada = ada.onAnotherServer()
	assert.Len(t, ada.follow(game+"/stream?after=2").eventsTo(3), 1)
	now := ada.get(game).game()
	assert.Equal(t, 2, now.Turn)
	assert.Equal(t, "2026-03-01T13:00:10.000Z", now.TurnDeadline)
}
