package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/domain"
)

func TestEffects(t *testing.T) {
	t.Parallel()
	checkRules(t, []rule{
		{
			name:   "a stun does no damage and holds the bee that turn",
			before: "0_0 stun:1 | 0_5 #1:3",
			moves:  "advance",
			after:  "0_0 stun:1 | 0_5 #1:3",
		},
		{
			name:   "a stun wears off",
			before: "0_5 #1:3+stun2",
			moves:  "advance 3",
			after:  "0_4 #1:3",
		},
		{
			name:   "a held bee does not sting",
			before: "0_5 wall:4 #1:3+stun1",
			moves:  "advance",
			after:  "0_5 wall:4 #1:3",
		},
		{
			name:   "a slow lets the bee act on an even turn",
			before: "0_0 slow:1 | 0_5 #1:3",
			moves:  "advance",
			after:  "0_0 slow:1 | 0_4 #1:3+slow2",
		},
		{
			name:   "a slow holds the bee on an odd turn",
			turn:   1,
			before: "0_0 slow:1 | 0_5 #1:3",
			moves:  "advance",
			after:  "0_0 slow:1 | 0_5 #1:3+slow2",
		},
		{
			name:   "a slow holds on its last turn too",
			turn:   1,
			before: "0_5 #1:3+slow1",
			moves:  "advance",
			after:  "0_5 #1:3",
		},
		{
			name:   "effects stack, newest first",
			before: "0_0 slow:1 | 0_1 stun:1 | 0_2 stun:1 | 0_5 #1:3",
			moves:  "advance",
			after:  "0_0 slow:1 | 0_1 stun:1 | 0_2 stun:1 | 0_5 #1:3+stun1+slow3",
		},
		{
			name:   "on an even turn every slow wears",
			before: "0_5 #1:3+slow3+slow1+slow2",
			moves:  "advance",
			after:  "0_4 #1:3+slow2+slow1",
		},
		{
			name:   "on an odd turn only the newest slow wears",
			turn:   1,
			before: "0_5 #1:3+slow3+slow1",
			moves:  "advance",
			after:  "0_5 #1:3+slow2+slow1",
		},
		{
			name:   "a slow that passes reaches an older stun, and no further",
			before: "0_5 #1:3+slow3+stun2+slow3",
			moves:  "advance",
			after:  "0_5 #1:3+slow2+stun1+slow3",
		},
		{
			name:   "a slow that holds saves an older stun",
			turn:   1,
			before: "0_5 #1:3+slow3+stun1",
			moves:  "advance",
			after:  "0_5 #1:3+slow2+stun1",
		},
		{
			name:   "a throw can both hurt and slow",
			before: "0_1 frost:1 | 0_5 #1:3",
			moves:  "advance",
			after:  "0_1 frost:1 | 0_4 #1:2+slow1",
		},
		{
			name:   "a dead bee's effects pass to no other",
			before: "0_1 frost:1 | 0_4 #1:1+stun9+stun9 | 0_6 #2:3",
			moves:  "advance 2",
			after:  "0_1 frost:1 | 0_5 #2:2+slow1",
		},
	})
}

func TestOnlyTheNewestEffectsAreShownAndAllCount(t *testing.T) {
	t.Parallel()
	game := rule{before: "0_0 stun:1 | 0_1 stun:1 | 0_5 #1:3"}.setUp(t)
	bee := play(t, game, script("advance 20")).Position().Places[5].Bees[0]
	assert.Len(t, bee.Effects, domain.MaxShownEffects)
	assert.Equal(t, 20, bee.EffectCount)

	play(t, game, script("remove 0_0, remove 0_1, advance 21"))
	assert.Equal(t, "0_4 #1:3", drawBoard(game.Position()))
}

func TestTheEffectsOfDeadBeesAreReused(t *testing.T) {
	t.Parallel()
	game := rule{
		hive:   []domain.Wave{{Turn: 1, Count: 1, Armor: 40}, {Turn: 50, Count: 1, Armor: 40}, {Turn: 100, Count: 1, Armor: 40}},
		before: "0_2 stun:1 | 0_3 stun:1 | 0_4 thrower:1",
	}.setUp(t)
	afterOneBee := play(t, game, script("advance 49")).Size()
	assert.Equal(t, afterOneBee, finish(t, game).Size())
	assert.Equal(t, domain.Won, game.Status())
}
