package gamelog

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestABatchTakesHalfOfManyWritersAndAllOfAFew(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ waiting, last, want int }{
		{waiting: 1, last: 0, want: 1},
		{waiting: smallBatch, last: 0, want: smallBatch},
		{waiting: 31, last: 1, want: 16},
		{waiting: 16, last: 16, want: 16},
		{waiting: 3, last: 29, want: 3},
		{waiting: MaxBatch + 1, last: MaxBatch, want: MaxBatch},
	} {
		assert.Equal(t, c.want, batchSize(c.waiting, c.last), "%+v", c)
	}
}
