package bot

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

var fixedPlanGames = flag.Int("fixed-plan-games", 500_000, "how many games the search for a fixed plan may play")

// BenchmarkFixedPlans looks for the plan that wins most often without ever looking
// at the bees. Run it with -benchtime 1x. The hardest modern scenario is there as a
// control: it shows what the search can find.
func BenchmarkFixedPlans(b *testing.B) {
	for _, builtin := range domain.Builtins() {
		if !isChallenge(builtin) && builtin.ID != "modern.extra-hard-water" {
			continue
		}
		b.Run(builtin.ID, func(b *testing.B) {
			wins := 0
			for b.Loop() {
				wins = bestFixedPlanWins(b, builtin.Scenario)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(wins), "wins-of-200")
		})
	}
}

// A fixedMove is tried in some tunnels on each turn of a span, and skipped whenever
// it would be refused. So it can wait for food, and replace an ant that has died.
type fixedMove struct {
	kind        int // noAnt for a removal
	step        int
	tunnels     uint16 // bit N is tunnel N
	from, until int
}

type fixedPlan []fixedMove

// A fixedSearch climbs by random changes, and keeps each that is no worse.
type fixedSearch struct {
	*terrain
	random *rand.Rand
	games  int
}

// bestFixedPlanWins climbs from nothing and from games that the bot played, and
// drops the worse half of the climbs at each stage. To err on the side of fixed
// plans, it reports the best count that any had on the seeds that rate the bot.
func bestFixedPlanWins(tb testing.TB, scenario *domain.Scenario) (mostWins int) {
	tb.Helper()
	s := &fixedSearch{terrain: newTerrain(scenario), random: rand.New(rand.NewPCG(1, 1))}
	player := New(scenario)
	plans := make([]fixedPlan, 6)
	plans = append(plans, s.transcribe(tb, player, "first"), s.transcribe(tb, player, "second"))

	const stages = 4 // of 8, 4, 2 and 1 plans
	for ; len(plans) > 0; plans = plans[:len(plans)/2] {
		for i := range plans {
			plans[i] = s.climb(plans[i], *fixedPlanGames/stages/len(plans))
			mostWins = max(mostWins, s.wins(plans[i]))
		}
		worlds := s.newWorlds(500)
		slices.SortStableFunc(plans, func(a, b fixedPlan) int { return sum(s.playAll(b, worlds)) - sum(s.playAll(a, worlds)) })
	}
	return mostWins
}

func (s *fixedSearch) transcribe(tb testing.TB, player *Bot, seed string) (p fixedPlan) {
	tb.Helper()
	for game := domain.NewGame(s.scenario, seed); game.Status() == domain.Active; require.NoError(tb, game.Advance()) {
		moves, err := player.Moves(game.Position())
		require.NoError(tb, err)
		for _, move := range moves {
			require.NoError(tb, game.Apply(move))
			place := s.places[slices.IndexFunc(s.places, func(p domain.Place) bool { return p.Name == move.Place })]
			kind := slices.IndexFunc(s.ants, func(ant domain.AntType) bool { return ant.ID == move.AntType })
			p = append(p, fixedMove{kind, place.Step, 1 << place.Tunnel, game.Turn(), game.Turn()})
		}
	}
	return p
}

// climb draws new seeds now and then, so that a plan cannot learn them by heart.
func (s *fixedSearch) climb(p fixedPlan, games int) fixedPlan {
	const seeds, triesOnTheSameSeeds = 128, 100
	for end := s.games + games; s.games < end; {
		worlds := s.newWorlds(seeds)
		toMatch := s.playAll(p, worlds)
		for range triesOnTheSameSeeds {
			challenger := s.vary(p)
			if utilities := s.match(challenger, worlds, toMatch); utilities != nil {
				p, toMatch = challenger, utilities
			}
		}
	}
	return p
}

// match returns a plan's worth in each world, or nil if it does worse than toMatch.
// It gives up early on a plan that is clearly behind, or makes no difference.
func (s *fixedSearch) match(p fixedPlan, worlds []*domain.Game, toMatch []int) (utilities []int) {
	const fewestGames, gamesToDiffer = 3, 16
	lead, squares := 0, 0
	for i, world := range worlds {
		utilities = append(utilities, s.utility(p, world))
		gain := utilities[i] - toMatch[i]
		lead, squares = lead+gain, squares+gain*gain
		behind := lead < 0 && lead*lead > 2*squares // by 1.4 standard errors
		if behind && i+1 >= fewestGames || squares == 0 && i+1 == gamesToDiffer {
			return nil
		}
	}
	if lead < 0 {
		return nil
	}
	return utilities
}

func (s *fixedSearch) newWorlds(count int) []*domain.Game {
	worlds := make([]*domain.Game, count)
	for i := range worlds {
		worlds[i] = domain.NewGame(s.scenario, strconv.FormatUint(s.random.Uint64(), 36))
	}
	return worlds
}

func (s *fixedSearch) playAll(p fixedPlan, worlds []*domain.Game) (utilities []int) {
	for _, world := range worlds {
		utilities = append(utilities, s.utility(p, world))
	}
	return utilities
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// utility rewards a win, and short of one every kind of progress toward it.
func (s *fixedSearch) utility(p fixedPlan, world *domain.Game) int {
	game := s.play(p, world.Clone())
	utility := 100*game.BeesVanquished() - len(p)
	if game.Status() == domain.Won {
		return utility + 5000 + 100*(s.lastWave+2*s.longest)
	}
	for place := range s.places {
		_, armor := game.BeesAt(place)
		utility -= 2 * armor
	}
	return utility + 100*min(game.Turn(), s.lastWave+2*s.longest) + min(game.Food()+game.FoodSpent(), 500)
}

func (s *fixedSearch) wins(p fixedPlan) (wins int) {
	for i := range 200 {
		if s.play(p, domain.NewGame(s.scenario, *seedPrefix+strconv.Itoa(i+1))).Status() == domain.Won {
			wins++
		}
	}
	return wins
}

func (s *fixedSearch) play(p fixedPlan, game *domain.Game) *domain.Game {
	s.games++
	m := s.mover(game)
	m.movesLeft = domain.MaxMoves
	for game.Status() == domain.Active {
		for _, move := range p {
			if move.from <= game.Turn() && game.Turn() <= move.until {
				m.try(move)
			}
		}
		_ = game.Advance() // refused only if a move has just ended the game
	}
	return game
}

// try foresees refusals, since wording one takes longer than a turn does.
func (m *mover) try(move fixedMove) {
	for tunnel, places := range m.tunnels {
		if move.tunnels>>tunnel&1 == 0 || move.step >= len(places) {
			continue
		}
		switch place := places[move.step]; {
		case move.kind == noAnt:
			if outer, _, _ := m.game.AntsAt(place); outer != noAnt {
				m.remove(place)
			}
		case !m.canAfford(move.kind):
			return
		case m.hasRoom(move.kind, place):
			m.put(placement{move.kind, place})
		}
	}
}

func (s *fixedSearch) vary(p fixedPlan) fixedPlan {
	p = slices.Clone(p)
	for again := true; again; again = s.random.IntN(2) == 0 {
		if len(p) == 0 || s.random.IntN(4) == 0 {
			p = slices.Insert(p, s.random.IntN(len(p)+1), s.randomMoves()...)
			continue
		}
		i, j := s.random.IntN(len(p)), s.random.IntN(len(p))
		switch s.random.IntN(8) {
		case 0:
			p = slices.Delete(p, i, i+1)
		case 1:
			p[i], p[j] = p[j], p[i]
		case 2:
			p = slices.Insert(p, j, s.varyMove(p[i]))
		default:
			p[i] = s.varyMove(p[i])
		}
	}
	return p
}

// randomMoves returns a placement, at times with a removal to make room for it.
func (s *fixedSearch) randomMoves() []fixedMove {
	move := fixedMove{kind: s.random.IntN(len(s.ants)), step: s.random.IntN(s.longest), tunnels: s.randomTunnels(), until: s.scenario.MaxTurns()}
	if s.random.IntN(2) == 0 {
		move.from = s.random.IntN(s.lastWave + s.longest)
	}
	if s.random.IntN(2) == 0 {
		move.until = move.from + s.random.IntN(1+s.random.IntN(s.lastWave+1))
	}
	if s.random.IntN(3) > 0 {
		return []fixedMove{move}
	}
	return []fixedMove{{noAnt, move.step, move.tunnels, move.from, move.from}, move}
}

func (s *fixedSearch) randomTunnels() uint16 {
	all := uint16(1<<len(s.tunnels) - 1)
	return [...]uint16{all, all, all & uint16(s.random.Uint32()), 1 << s.random.IntN(len(s.tunnels))}[s.random.IntN(4)]
}

func (s *fixedSearch) varyMove(move fixedMove) fixedMove {
	shift := [...]int{-4, -2, -1, 1, 2, 4}[s.random.IntN(6)]
	switch s.random.IntN(8) {
	case 0:
		move.kind = s.random.IntN(len(s.ants))
	case 1:
		move.step = max(0, min(s.longest-1, move.step+shift))
	case 2:
		move.tunnels = s.randomTunnels()
	case 3:
		move.tunnels ^= 1 << s.random.IntN(len(s.tunnels))
	case 4:
		move.from = max(0, move.from+shift)
	case 5:
		move.until += shift
	case 6:
		move.until = move.from + s.random.IntN(s.lastWave+s.longest)
	default:
		move.from, move.until = max(0, move.from+shift), move.until+shift
	}
	return move
}
