package domain_test

import (
	"testing"

	"github.com/antsvsbees/ants/domain"
)

func TestModernThrowers(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "a thrower covers the longest tunnel", tunnels: []string{"................................"},
			before: "0_0 thrower:1 | 0_31 #1:3", moves: "advance", after: "0_0 thrower:1 | 0_30 #1:2"},
		{name: "a short thrower reaches 3 and not 4",
			before: "0_0 short:1 | 0_1 short:1 | 0_4 #1:3", moves: "advance", after: "0_0 short:1 | 0_1 short:1 | 0_3 #1:2"},
		{name: "a long thrower reaches 5 and not 4",
			before: "0_0 long:1 | 0_1 long:1 | 0_5 #1:3", moves: "advance", after: "0_0 long:1 | 0_1 long:1 | 0_4 #1:2"},
		{name: "a tank strikes before the ant inside it acts",
			before: "0_3 tank:2 hungry:1 #1:1", moves: "advance", after: "0_3 tank:2 hungry:1"},
	})
}

func TestBeams(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "a beam loses a quarter for each step",
			before: "0_0 laser:1 | 0_3 #1:3", moves: "advance", after: "0_0 laser:1^1 | 0_2 #1:1.75"},
		{name: "and a sixteenth for each hit, in arrival order",
			before: "0_0 laser:1 | 0_4 #2:3 #1:3 | 0_6 #3:3", moves: "advance", after: "0_0 laser:1^3 | 0_3 #1:2.0625 #2:2 | 0_5 #3:2.625"},
		{name: "shots count for life",
			before: "0_0 laser:1^8 | 0_2 #1:3", moves: "advance", after: "0_0 laser:1^9 | 0_1 #1:2"},
		{name: "each ant has its own count", tunnels: []string{".....", "....."},
			before: "0_0 laser:1^4 | 1_0 laser:1 | 1_4 #1:3", moves: "advance", after: "0_0 laser:1^4 | 1_0 laser:1^1 | 1_3 #1:2"},
		{name: "no damage is no hit",
			before: "0_0 laser:1 | 0_8 #1:3", moves: "advance", after: "0_0 laser:1 | 0_7 #1:3"},
		{name: "a beam can run out within a place",
			before: "0_0 laser:1^27 | 0_1 wall:4 #1:3", moves: "advance", after: "0_0 laser:1^28 | 0_1 wall:2.9375 #1:3"},
		{name: "it hits the outer ant, the inner ant and then the bees",
			before: "0_0 laser:1 | 0_4 protector:2 wall:4 #1:3+stun1", moves: "advance", after: "0_0 laser:1^3 | 0_4 protector:1 wall:3.0625 #1:2.125"},
		{name: "it hits an inner ant whose container it has just killed",
			before: "0_0 laser:1 | 0_4 protector:1 wall:4", moves: "advance", after: "0_0 laser:1^2 | 0_4 wall:3.0625"},
		{name: "it spares what is behind it, and other tunnels", tunnels: []string{"..", ".."},
			before: "0_0 wall:4 | 0_1 laser:1 | 1_0 wall:4", moves: "advance", after: "0_0 wall:4 | 0_1 laser:1 | 1_0 wall:4"},
		{name: "it hits a hidden ant",
			before: "0_0 laser:1 | 0_5 ninja:1", moves: "advance", after: "0_0 laser:1^1 | 0_5 ninja:0.25"},
		{name: "it hits its own container",
			before: "0_0 protector:2 laser:1^1", moves: "advance", after: "0_0 protector:0.0625 laser:1^2"},
		{name: "a container hits the ant inside it, which then does nothing",
			before: "0_0 turret:3 harvester:1", moves: "advance", after: "0_0 turret:3^1"},
		{name: "an ant that it kills further on does nothing",
			before: "0_0 laser:1 | 0_1 harvester:1", moves: "advance", after: "0_0 laser:1^1"},
		{name: "an ant whose container it kills still acts", foodAfter: 1,
			before: "0_0 laser:1 | 0_5 protector:0.5 harvester:1", moves: "advance", after: "0_0 laser:1^2 | 0_5 harvester:0.3125"},
		{name: "a shooter that kills its own container goes on with its go", foodAfter: 2,
			before: "0_0 protector:2 jack:9 boss#1:30+stun1", moves: "advance", after: "0_0 jack:9~2^2 boss#1:17.0625"},
		{name: "a bee that a blast killed first takes no shot",
			before: "0_0 laser:1 | 0_2 mine:1 #1:2 #2:9", moves: "advance", after: "0_0 laser:1^2 | 0_1 #2:5.5625"},
		{name: "a fraction of armor is enough to live",
			before: "0_0 laser:1^1 | 0_4 #1:1", moves: "advance", after: "0_0 laser:1^2 | 0_3 #1:0.0625"},
		{name: "the strongest beam is spent after 32,000 shots",
			before: "0_0 cannon:1^31999* | 0_0 #1:3+stun1 #2:3+stun1", moves: "advance", after: "0_0 cannon:1^32000* #1:2.9375 #2:3"},
	})
}

func TestInspiring(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "a queen doubles the ants behind her, outer and inner",
			before: "0_0 protector:2 wall:4 | 0_2 wall:4 | 0_3 queen:1 | 0_4 wall:4", moves: "advance", after: "0_0 protector:2* wall:4* | 0_2 wall:4* | 0_3 queen:1 | 0_4 wall:4"},
		{name: "but not in her own place or another tunnel", tunnels: []string{"..", ".."},
			before: "0_0 wall:4 | 1_1 protector:2 queen:1", moves: "advance", after: "0_0 wall:4 | 1_1 protector:2 queen:1"},
		{name: "a container does not double the ant inside it",
			before: "0_1 throne:1 wall:4", moves: "advance", after: "0_1 throne:1 wall:4"},
		{name: "the ants behind have had their go, so it shows from the next turn",
			before: "0_0 thrower:1 | 0_1 muse:1 | 0_9 #1:9", moves: "advance 2", after: "0_0 thrower:1* | 0_1 muse:1 | 0_7 #1:6"},
		{name: "the mark outlasts her",
			before: "0_0 thrower:1 | 0_1 queen:1", moves: "advance, remove 0_1, advance", after: "0_0 thrower:1*"},
		{name: "it is never applied twice",
			before: "0_0 thrower:1* | 0_1 muse:1 | 0_2 muse:1 | 0_9 #1:9", moves: "advance 2", after: "0_0 thrower:1* | 0_1 muse:1* | 0_2 muse:1 | 0_7 #1:5"},
		{name: "it doubles a strike",
			before: "0_3 ninja:1* #1:9", moves: "advance", after: "0_2 #1:7 | 0_3 ninja:1*"},
		{name: "it doubles a beam before anything is taken off",
			before: "0_0 laser:1^4* | 0_4 #1:9", moves: "advance", after: "0_0 laser:1^5* | 0_3 #1:6.25"},
		{name: "it doubles a blast in the same turn, and not the reflection",
			before: "0_0 fire:1 #1:9 | 0_1 muse:1", moves: "advance", after: "0_0 #1:2 | 0_1 muse:1"},
		{name: "it leaves a harvest and an effect as they are", foodAfter: 1,
			before: "0_0 harvester:1* | 0_1 slow:1* | 0_5 #1:3", moves: "advance", after: "0_0 harvester:1* | 0_1 slow:1* | 0_5 #1:3+slow4"},
	})
}

func TestReflecting(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "every bee in the place takes each sting",
			before: "0_3 mirror:5 #1:9 wasp#2:9 | 0_5 #3:9", moves: "advance", after: "0_3 mirror:2 #1:6 wasp#2:6 | 0_4 #3:9"},
		{name: "the whole sting, even if the ant had less armor",
			before: "0_3 mirror:0.5 wasp#1:9", moves: "advance", after: "0_3 wasp#1:7"},
		{name: "a bee that it kills misses its go",
			before: "0_3 mirror:5 #1:9 #2:1", moves: "advance", after: "0_3 mirror:4 #1:8"},
		{name: "a dying fire ant adds its blast",
			before: "0_3 fire:1 #1:9", moves: "advance", after: "0_3 #1:5"},
		{name: "the sum is one hit, so the cap applies once",
			before: "0_3 fire:1* boss#1:20 | 0_5 nova:1 boss#2:20", moves: "advance", after: "0_3 boss#1:12 | 0_5 boss#2:12"},
		{name: "drowning hurts by all the armor", tunnels: []string{"~"}, food: 5,
			before: "0_0 #1:9", moves: "fire 0_0", after: "0_0 #1:3"},
		{name: "the largest sum does not overflow",
			before: "0_0 cannon:1* | 0_1 nova:1000* #1:1000", moves: "advance", after: "0_0 cannon:1^1*"},
		{name: "a beam is reflected, fraction and all",
			before: "0_0 laser:1 | 0_1 mirror:5 #1:9+stun1", moves: "advance", after: "0_0 laser:1^2 | 0_1 mirror:3.25 #1:5.5625"},
		{name: "an ant in a container is not stung, and reflects nothing",
			before: "0_3 protector:2 fire:3 #1:9", moves: "advance", after: "0_3 protector:1 fire:3 #1:9"},
		{name: "removing is no hurt",
			before: "0_3 fire:3 #1:9", moves: "remove 0_3", after: "0_3 #1:9"},
	})
}

func TestVitalAnts(t *testing.T) {
	t.Parallel()
	checkModernRules(t, []rule{
		{name: "a stung queen loses the game once the turn is over", end: domain.QueenSlain,
			before: "0_3 queen:1 #1:9 | 0_8 #2:9", moves: "advance", after: "0_3 #1:8 | 0_7 #2:9"},
		{name: "so does a beamed one", end: domain.QueenSlain,
			before: "0_0 laser:1 | 0_1 queen:1", moves: "advance", after: "0_0 laser:1^1"},
		{name: "a drowned one loses it at once, after her reflection and blast", tunnels: []string{"~"}, refused: domain.CodeGameOver, end: domain.QueenSlain,
			before: "0_0 #1:9", moves: "martyr 0_0, advance", after: "0_0 #1:4"},
		{name: "a bee with the queen comes first", end: domain.QueenReached,
			before: "0_0 #1:9 | 0_3 queen:1 #2:9", moves: "advance", after: "0_3 #2:8 | queen #1:9"},
		{name: "it comes before a win", hive: emptyHive, end: domain.QueenSlain,
			before: "0_3 martyr:1 #1:3", moves: "advance", after: ""},
		{name: "and before the turn limit", hive: emptyHive, maxTurns: 1, end: domain.QueenSlain,
			before: "0_3 queen:1 #1:9", moves: "advance", after: "0_3 #1:8"},
		{name: "removing her is harmless",
			before: "0_3 queen:1", moves: "remove 0_3, advance", after: ""},
		{name: "there may be several, and one doubles another", food: 7,
			before: "0_3 queen:1 | 0_5 #1:9+stun1", moves: "queen 0_5, advance", after: "0_3 queen:1* | 0_5 queen:1 #1:7"},
		{name: "losing one of several is enough", end: domain.QueenSlain,
			before: "0_3 queen:1 | 0_5 queen:1 #1:9", moves: "advance", after: "0_3 queen:1* | 0_5 #1:7"},
	})
}
