package wakeup

import (
	"errors"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASecondFailureSparesThoseWhoSubscribedAfterTheFirst(t *testing.T) {
	var hub Hub
	id, lost := uuid.New(), errors.New("lost")
	first, second := hub.Subscribe(id), hub.Subscribe(id)
	hub.Publish(Head{id, 2})
	first.Fail(lost)
	_, err := second.Latest()
	require.ErrorIs(t, err, lost)

	later := hub.Subscribe(id)
	second.Fail(lost)
	hub.Publish(Head{id, 1})
	version, err := later.Latest()
	require.NoError(t, err)
	assert.Equal(t, 1, version)
}
