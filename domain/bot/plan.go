package bot

// A plan is a rule of thumb that plays a whole game, quickly enough to be run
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
}

// follow makes the moves that a plan calls for this turn.
func (h *hand) follow(p *plan) {
	alarmStep := p.alarmStep
	if h.game.Turn() >= p.rushTurn {
		alarmStep = h.longest
	}
	h.ambushWithin(alarmStep, p.urgentYield, p.evicts)
	for _, o := range p.orders {
		if !h.fill(o) {
			return // save up for it
		}
	}
	if alarmStep < h.longest {
		h.ambushWithin(h.longest, p.leisureYield, p.evicts)
	}
}

// fill places the ants that an order lacks, and reports whether it could pay for
// them all.
func (h *hand) fill(o order) bool {
	if turn := h.game.Turn(); turn < o.from || turn > o.until {
		return true
	}
	places := h.fromQueen
	if o.nearHive {
		places = h.fromHive
	}
	lacking := o.count
	for _, place := range places[o.skip:] {
		if lacking == 0 {
			break
		}
		switch outer, inner, _ := h.game.AntsAt(place); {
		case outer == o.kind || inner == o.kind:
			lacking--
		case h.hasRoom(o.kind, place) && !h.drowns(o.kind, place):
			if !h.put(placement{o.kind, place}) {
				return false
			}
			lacking--
		}
	}
	return true
}
