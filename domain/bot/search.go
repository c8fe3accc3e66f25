package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/antsvsbees/ants/domain"
)

// limits bound one search.
type limits struct {
	races int // how often it may try to improve
	field int // the most turns that one race compares
	steps int // its work in all: a step is about one look at a place or an insect
}

// A search compares candidates by playing them out from one position.
type search struct {
	*terrain
	limits
	newGame func(seed string) *domain.Game // builds the position with a given seed
	random  *rand.Rand

	spent, playouts int
}

func newSearch(t *terrain, l limits, turn int, newGame func(seed string) *domain.Game) *search {
	return &search{terrain: t, limits: l, newGame: newGame, random: rand.New(rand.NewPCG(uint64(turn), 0))}
}

// newWorld returns the position with a fresh seed in place of the hidden one.
func (s *search) newWorld() *domain.Game { return s.newGame(strconv.FormatUint(s.random.Uint64(), 36)) }

// A race is successive halving: each heat plays as many new games as all before it,
// then drops the worse candidates.
const (
	gamesToCatchUp   = 8
	gamesPerRace     = 32
	keptOneIn        = 4
	playoutsPerEntry = 2 // roughly, for each candidate and each game of the first heat
)

// affordableField returns how many challengers the steps that are left would pay
// for, going by the playouts so far.
func (s *search) affordableField() int {
	playouts := (s.steps - s.spent) / s.stepsPerPlayout()
	return max(0, min(s.field, (playouts-gamesPerRace)/(playoutsPerEntry*s.gamesInFirstHeat())))
}

func (s *search) stepsPerPlayout() int { return s.spent/max(1, s.playouts) + 1 }

// gamesInFirstHeat is more than one where playouts are cheap. That keeps the
// candidates which gain only with some kinds of luck.
func (s *search) gamesInFirstHeat() int {
	const stepsForEach, most = 400, 4
	return max(1, min(most, stepsForEach/s.stepsPerPlayout()))
}

// race returns the index of the candidate whose playouts are worth the most. All
// play the same seeds, so that a few games tell them apart. Candidate 0 is the
// incumbent, which is never dropped and wins a tie. A race that runs out of steps
// goes to the leader of its last full heat.
func (s *search) race(candidates int, playOut func(candidate int, game *domain.Game) int) (leader int) {
	firstHeat := s.gamesInFirstHeat()
	totals := make([]int, candidates)
	challengers := indexes(candidates)[1:]
	for played := 0; played < gamesPerRace && len(challengers) > 0; {
		for range max(firstHeat, played) {
			world := s.newWorld()
			totals[0] += playOut(0, world.Clone())
			for _, i := range challengers {
				if s.spent > s.steps {
					return leader
				}
				totals[i] += playOut(i, world.Clone())
			}
			played++
		}
		slices.SortStableFunc(challengers, func(a, b int) int { return cmp.Compare(totals[b], totals[a]) })
		challengers = challengers[:(len(challengers)+keptOneIn-1)/keptOneIn]
		leader = challengers[0]
		if totals[leader] <= totals[0] {
			leader = 0
			if played >= gamesToCatchUp {
				break
			}
		}
	}
	return leader
}

// bytesCopiedPerStep prices a playout's copy of the game, for a meter.
const bytesCopiedPerStep = 16

// finish ends the present turn, follows a plan to the end of the game, and
// returns what that end is worth.
func (s *search) finish(m *mover, p *plan) int {
	paid := 0
	for m.endTurn() && s.pay(m.steps-paid) {
		paid = m.steps
		m.follow(p)
	}
	if !s.pay(m.steps - paid + m.game.Size()/bytesCopiedPerStep) {
		s.steps = 0 // which ends every loop of the search
	}
	s.playouts++
	s.spent += m.steps
	return utility(m.game)
}

// utility is the score, except that a loss counts for much less, and for a little
// more the later it comes: that leads a search that has found no win toward one.
func utility(game *domain.Game) int {
	const (
		forLosing       = -30_000
		perTurnSurvived = 50
	)
	if game.Status() == domain.Won {
		return game.Score()
	}
	return game.Score() + forLosing + perTurnSurvived*game.Turn()
}
