package domain

import (
	"slices"
	"unsafe"
)

// A Game is the state of one game. It is not safe for concurrent use while it
// is being changed; give each goroutine a [Game.Clone].
type Game struct {
	scenario *Scenario
	cells    []cell // one for each place in board order, then the queen's
	bees     []bee  // by id; index 0 is unused, so that 0 can mean no bee
	effects  effectPool

	// Bitboards, which let a turn skip the empty places: for each tunnel, bit N says
	// that step N has an ant, or has bees.
	antSteps, beeSteps [MaxTunnels]uint32

	lanes, targets generator

	turn           int
	food           int
	foodSpent      int
	moves          int
	antsPlaced     int
	wavesEntered   int
	beesEntered    int
	beesVanquished int
	endReason      EndReason

	vitalAntDied bool // the move or turn in progress will end the game
	actions      int  // apart from hits
	hits         int
	recorder     *recorder
}

// Status says whether a game is still being played.
type Status string

// The statuses of a game.
const (
	Active Status = "active"
	Won    Status = "won"
	Lost   Status = "lost"
)

// An EndReason says why a game ended. It is empty while the game is active.
type EndReason string

// The ways in which a game ends.
const (
	BeesVanquished EndReason = "bees_vanquished"
	QueenReached   EndReason = "queen_reached"
	QueenSlain     EndReason = "queen_slain" // a vital ant died
	OutOfTurns     EndReason = "out_of_turns"
	Resigned       EndReason = "resigned"
)

// Status returns the status of a game that has this end reason.
func (r EndReason) Status() Status {
	switch r {
	case "":
		return Active
	case BeesVanquished:
		return Won
	default:
		return Lost
	}
}

// NewGame starts a game at turn 0, with that turn's bees already entered. The
// seed decides all chance.
func NewGame(scenario *Scenario, seed string) *Game {
	g := emptyGame(scenario, seed)
	g.beesEnter()
	return g
}

func emptyGame(scenario *Scenario, seed string) *Game {
	g := &Game{
		scenario: scenario,
		cells:    make([]cell, len(scenario.places)+1),
		bees:     make([]bee, scenario.beeCount+1),
		food:     scenario.definition.Food,
	}
	g.Reseed(seed)
	return g
}

// Reseed replaces the chance still to come with that of a new game with this
// seed. Use it on a clone to try the same position under different luck.
func (g *Game) Reseed(seed string) {
	g.lanes, g.targets = newGenerator("lanes", seed), newGenerator("targets", seed)
}

// Clone returns an independent copy, which will draw the same chance.
func (g *Game) Clone() *Game {
	clone := *g
	clone.cells = slices.Clone(g.cells)
	clone.bees = slices.Clone(g.bees)
	clone.effects.nodes = slices.Clone(g.effects.nodes)
	return &clone
}

// Size returns the bytes of memory that the game holds, apart from its scenario.
func (g *Game) Size() int {
	return int(unsafe.Sizeof(*g)) + sizeOf(g.cells) + sizeOf(g.bees) + sizeOf(g.effects.nodes)
}

func sizeOf[T any](items []T) int {
	var item T
	return cap(items) * int(unsafe.Sizeof(item))
}

// Scenario returns the scenario that the game is played on.
func (g *Game) Scenario() *Scenario { return g.scenario }

// Turn returns the turn number, from 0.
func (g *Game) Turn() int { return g.turn }

// Food returns the food that the colony has.
func (g *Game) Food() int { return g.food }

// FoodSpent returns the cost of every ant placed so far.
func (g *Game) FoodSpent() int { return g.foodSpent }

// BeesVanquished returns the number of dead bees.
func (g *Game) BeesVanquished() int { return g.beesVanquished }

// Actions returns the work that the game has taken since [NewGame], [Resume] or
// [Restore]: one for each event, each bee's entry, each insect's go and each hit.
// A beam or a reflection can make a turn cost far more than [Game.InsectCount].
func (g *Game) Actions() int { return g.actions + g.hits }

// Hits returns the part of [Game.Actions] that is damage to an ant or a bee.
func (g *Game) Hits() int { return g.hits }

// Status returns whether the game is active, won or lost.
func (g *Game) Status() Status { return g.endReason.Status() }

// EndReason returns why the game ended, or "" while it is active.
func (g *Game) EndReason() EndReason { return g.endReason }

// Score returns the score so far. Every win beats every loss on the same
// scenario, and a win is worth more the sooner and the cheaper it is.
func (g *Game) Score() int {
	const (
		perBee       = 100
		forWinning   = 1000
		perTurnSaved = 20
		perFoodSaved = 5
		foodBudget   = 1000
	)
	score := perBee * g.beesVanquished
	if g.Status() == Won {
		score += forWinning + perTurnSaved*(g.scenario.MaxTurns()-g.turn) + perFoodSaved*max(0, foodBudget-g.foodSpent)
	}
	return score
}

// Resign ends the game as lost.
func (g *Game) Resign() error {
	if err := g.checkActive(); err != nil {
		return err
	}
	g.actions++
	g.end(Resigned)
	return nil
}

// CheckTurn refuses unless the game is active and at the given turn. It guards a
// move that was chosen for that turn.
func (g *Game) CheckTurn(turn int) error {
	if err := g.checkActive(); err != nil || turn == g.turn {
		return err
	}
	refusal := Errorf(CodeWrongTurn, "the game is at turn %d, not %d", g.turn, turn)
	refusal.Turn = new(g.turn)
	return refusal
}

func (g *Game) checkActive() error {
	if g.endReason == "" {
		return nil
	}
	return Errorf(CodeGameOver, "the game was %s at turn %d (%s); start a new one", g.Status(), g.turn, g.endReason)
}

func (g *Game) end(reason EndReason) {
	g.endReason = reason
	if g.recording() {
		g.recorder.add(Outcome{Type: GameEnded, EndReason: reason, Score: g.Score()})
	}
}
