package domain

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

// Restore returns the game that [Game.Save] saved. The scenario must play like the
// saved game's; see [Scenario.PlaysLike].
//
// The bytes may come from anyone. A state outside the scenario's bounds is a
// [CodeInvalid] refusal, even one that [Resume] built from a made-up position. Passing
// these checks does not prove that anyone played the game.
func Restore(scenario *Scenario, saved []byte) (*Game, error) {
	const headBytes = 1 + savedDigestBytes + 2*8
	if len(saved) < headBytes || saved[0] != saveFormat {
		return nil, Errorf(CodeInvalid, "it is not a saved game that this release can read")
	}
	if !bytes.Equal(saved[1:][:savedDigestBytes], scenario.digest[:savedDigestBytes]) {
		return nil, Errorf(CodeInvalid, "it is from another scenario")
	}
	g, generators := emptyGame(scenario, ""), saved[1+savedDigestBytes:]
	g.lanes, g.targets = generator(binary.BigEndian.Uint64(generators)), generator(binary.BigEndian.Uint64(generators[8:]))

	r := restorer{Game: g, rest: saved[headBytes:], traitLimits: traitLimitsOf(scenario.antTypes)}
	r.readCounts()
	r.readAnts()
	r.readBees()
	r.require(len(r.rest) == 0, "length")
	r.require(r.endingFits(), "end reason")
	if r.impossible != "" {
		return nil, Errorf(CodeInvalid, "it is damaged, or no game could reach it (%s)", r.impossible)
	}
	return g, nil
}

// traitLimits hold the highest value of each trait among a scenario's ants.
type traitLimits struct {
	harvest              int
	effectTurns          [1 << effectTypeBits]int // by index into savedEffects
	beam, inspire, vital bool
}

func traitLimitsOf(types []AntType) (p traitLimits) {
	for i := range types {
		t := &types[i]
		p.harvest = max(p.harvest, t.Harvest)
		p.beam, p.inspire, p.vital = p.beam || t.Beam > 0, p.inspire || t.Inspire, p.vital || t.Vital
		if t.Throw != nil && t.Throw.Effect != "" {
			longest := &p.effectTurns[slices.Index(savedEffects[:], t.Throw.Effect)]
			*longest = max(*longest, t.Throw.EffectTurns)
		}
	}
	return p
}

// A restorer reads a saved game. It must check only bounds that no move or turn can
// break, or a client could be given a state that is then refused.
type restorer struct {
	*Game
	traitLimits
	rest       []byte
	lastBees   [MaxWaves]beeID // the highest id in each wave that has entered
	impossible string          // names the first part that failed a check
}

// require notes a failed check, and reports whether every check so far has passed.
func (r *restorer) require(possible bool, part string) bool {
	if !possible && r.impossible == "" {
		r.impossible = part
	}
	return r.impossible == ""
}

// number reads a number from 0 to most. After any check has failed it returns 0, so
// callers need not stop at once.
func (r *restorer) number(part string, most int) int {
	value, size := binary.Uvarint(r.rest)
	if !r.require(size > 0, "length") || !r.require(value <= math.MaxInt32 && int(value) <= most, part) {
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

// maxAntActions bounds how many times ants can have acted so far.
func (r *restorer) maxAntActions() int { return r.turn * 2 * len(r.scenario.places) }

func (r *restorer) readCounts() {
	r.endReason = savedEndings[r.number("end reason", len(savedEndings)-1)]
	r.turn = r.number("turn", r.scenario.MaxTurns())
	leastFood := r.scenario.definition.Food
	mostFood := leastFood + r.maxAntActions()*r.harvest
	r.food = r.number("food", mostFood)
	r.foodSpent = r.number("food", mostFood-r.food)
	r.require(r.food+r.foodSpent >= leastFood, "food")
	r.antsPlaced = r.number("moves", MaxMoves)
	r.moves = r.antsPlaced + r.number("moves", min(r.antsPlaced, MaxMoves-r.antsPlaced))
	r.wavesEntered = r.number("waves", len(r.scenario.waves))
	for i, wave := range r.scenario.waves[:r.wavesEntered] {
		r.beesEntered += wave.Count
		r.lastBees[i] = beeID(r.beesEntered)
	}
}

func (r *restorer) readAnts() {
	var seen [MaxMoves/64 + 1]uint64 // a bit for each id
	removed, cost := r.moves-r.antsPlaced, 0
	for range r.number("number of ants", r.antsPlaced-removed) {
		place := r.number("an ant's place", r.queenPlace()-1)
		kind := r.number("an ant's type", 2*len(r.scenario.antTypes)-1)
		id := r.number("an ant's id", r.antsPlaced)
		if !r.require(id > 0 && seen[id/64]>>(id%64)&1 == 0, "an ant's id") {
			return
		}
		seen[id/64] |= 1 << (id % 64)

		a := ant{id: int16(id), kind: int16(kind / 2), doubled: kind%2 == 1}
		t := r.typeOf(&a)
		r.require(!a.doubled || r.traitLimits.inspire, "a doubled ant")
		a.armor = r.readArmor("an ant's armor", t.Armor)
		if t.Eat != nil {
			a.digesting = int16(r.number("an ant's digesting", t.Eat.DigestTurns))
		}
		if t.Beam > 0 {
			a.shots = int16(r.number("an ant's shots", int(a.damage(t.Beam)/fadePerShot)))
		}
		if !r.require(r.hasRoom(place, t) && !r.drowns(place, t), "an ant's place") {
			return
		}
		*r.makeRoom(place) = a
		cost += t.FoodCost
	}
	r.require(cost <= r.foodSpent, "food")
}

func (r *restorer) readArmor(part string, full int) armor {
	left := Sixteenths(r.number(part, int(points(full))))
	r.require(left > 0 && (left%onePoint == 0 || r.beam), part)
	return armor(left)
}

func (r *restorer) readBees() {
	living, effectsLeft := r.number("number of bees", r.beesEntered), r.maxAntActions()
	r.beesVanquished = r.beesEntered - living
	for range living {
		place := r.number("a bee's place", r.queenPlace())
		id := beeID(r.number("a bee's id", r.beesEntered))
		if !r.require(id > 0 && r.bees[id].armor == 0, "a bee's id") {
			return
		}
		number, _ := slices.BinarySearch(r.lastBees[:r.wavesEntered], id)
		wave := &r.scenario.waves[number]
		// A bee flies at most one step a turn from its entrance.
		r.require(place == r.queenPlace() || r.entranceOf(place)-place <= r.turn-wave.Turn, "a bee's place")
		r.bees[id].armor = r.readArmor("a bee's armor", wave.Armor)
		r.addBee(place, id)
		effectsLeft -= r.readEffects(place, id, effectsLeft)
	}
}

// readEffects reads up to most effects, and returns how many there were.
func (r *restorer) readEffects(place int, id beeID, most int) int {
	const part = "a bee's effects"
	count := r.number(part, most)
	if !r.require(count <= len(r.rest), "length") {
		return 0
	}
	for _, packed := range slices.Backward(r.rest[:count]) {
		index, turns := packed%(1<<effectTypeBits), int(packed>>effectTypeBits)
		// Some ant must give the effect for that long, and only a scare is kept once it is over.
		if !r.require(max(1, turns) <= r.effectTurns[index] && (turns > 0 || savedEffects[index] == Scare), part) {
			return 0
		}
		r.giveEffect(place, id, Effect{savedEffects[index], turns})
	}
	r.rest = r.rest[count:]
	return count
}

// endingFits reports whether the end reason agrees with the turn and the bees.
func (r *restorer) endingFits() bool {
	// A game that ends as a turn is advanced does so before the new turn's bees enter.
	inATurn := r.turn < r.scenario.MaxTurns() && r.enteredUpTo(r.turn)
	afterATurn := r.turn > 0 && r.enteredUpTo(r.turn-1)
	won := r.beesVanquished == r.scenario.beeCount
	if r.cells[r.queenPlace()].beeCount > 0 {
		return r.endReason == QueenReached && afterATurn
	}
	switch r.endReason {
	case "", Resigned:
		return inATurn
	case QueenSlain:
		return r.vital && (inATurn || afterATurn)
	case BeesVanquished:
		return afterATurn && won
	case OutOfTurns:
		return afterATurn && !won && r.turn == r.scenario.MaxTurns()
	default:
		return false
	}
}

// enteredUpTo reports whether the waves that have entered are those due by a turn.
func (r *restorer) enteredUpTo(turn int) bool {
	waves, entered := r.scenario.waves, r.wavesEntered
	return (entered == 0 || waves[entered-1].Turn <= turn) && (entered == len(waves) || waves[entered].Turn > turn)
}
