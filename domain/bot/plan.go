package bot

import "github.com/antsvsbees/ants/domain"

// A plan is a playout policy. It plays a whole game, quickly enough to be run
// thousands of times a turn.
type plan struct {
	orders []order // the most important first

	// An ambush puts an ant on top of bees. It is made if its yield, the armor that
	// it takes off for each food, is high enough.
	urgentYield  float64 // for bees within alarmStep, and all bees from rushTurn
	leisureYield float64 // for other bees, with the food that the orders leave
	alarmStep    int
	rushTurn     int
	evicts       bool // whether an ambush may replace an ant
}

// An order keeps a number of ants of one kind standing for a span of turns.
type order struct {
	kind, count int
	nearHive    bool // which end of the tunnels to fill from
	skip        int  // how many places to leave free at that end
	from, until int

	// If perArmor is above 0, the order depends on the bees: a tunnel gets one ant for
	// each perArmor of its bees' armor, up to count, and nearHive means next to the
	// leading bee.
	perArmor int
}

// follow makes the moves that a plan calls for this turn.
func (m *mover) follow(p *plan) {
	alarmStep := p.alarmStep
	if m.game.Turn() >= p.rushTurn {
		alarmStep = m.longest
	}
	m.ambushWithin(alarmStep, p.urgentYield, p.evicts)
	if !m.fillOrders(p.orders) {
		return // save up for what is lacking
	}
	if alarmStep < m.longest {
		m.ambushWithin(m.longest, p.leisureYield, p.evicts)
	}
}

// fillOrders places the ants that the orders lack, and reports whether it could pay for
// them all.
func (m *mover) fillOrders(orders []order) bool {
	var room [domain.MaxTunnels]front
	var fronts []front
	for i := range orders {
		switch o, turn := &orders[i], m.game.Turn(); {
		case turn < o.from || turn > o.until:
		case o.perArmor == 0:
			if !m.fill(o) {
				return false
			}
		default:
			if fronts == nil {
				fronts = m.fronts(room[:0])
			}
			for _, f := range fronts {
				if !m.reinforce(o, f) {
					return false
				}
			}
		}
	}
	return true
}

// fill places the ants that an order without perArmor lacks, and reports whether it
// could pay for them all.
func (m *mover) fill(o *order) bool {
	places := m.fromQueen
	if o.nearHive {
		places = m.fromHive
	}
	lacking := o.count
	for _, place := range places[o.skip:] {
		if lacking == 0 {
			break
		}
		switch {
		case m.hasWorkingAnt(place, o.kind):
			lacking--
		case m.isVacant(place, o.kind):
			if !m.put(placement{o.kind, place}) {
				return false
			}
			lacking--
		}
	}
	return true
}
