package bot

import "slices"

const maxOrders = 8

// vary returns a copy of a plan with one change or a few.
func (s *search) vary(p plan) plan {
	p.orders = slices.Clone(p.orders)
	for again := true; again; again = s.random.IntN(2) == 0 {
		if s.random.IntN(3) == 0 {
			s.varyAmbushes(&p)
		} else {
			p.orders = s.varyOrders(p.orders)
		}
	}
	return p
}

func (s *search) varyAmbushes(p *plan) {
	switch s.random.IntN(5) {
	case 0:
		p.urgentYield = s.randomYield()
	case 1:
		p.leisureYield = s.randomYield()
	case 2:
		p.alarmStep = s.random.IntN(s.longest)
	case 3:
		p.rushTurn = s.nudge(p.rushTurn, s.lastWave+s.longest)
	default:
		p.evicts = !p.evicts
	}
}

func (s *search) varyOrders(orders []order) []order {
	if len(orders) == 0 || len(orders) < maxOrders && s.random.IntN(4) == 0 {
		return slices.Insert(orders, s.random.IntN(len(orders)+1), s.randomOrder())
	}
	i := s.random.IntN(len(orders))
	switch o := &orders[i]; s.random.IntN(10) {
	case 0:
		return slices.Delete(orders, i, i+1)
	case 1:
		other := &orders[s.random.IntN(len(orders))]
		*o, *other = *other, *o
	case 2:
		o.kind = s.random.IntN(len(s.ants))
	case 3:
		o.nearHive = !o.nearHive
	case 4:
		o.skip = s.nudge(o.skip, s.room(o)-1)
	case 5:
		o.from = s.nudge(o.from, s.lastWave)
	case 6:
		o.until = s.nudge(o.until, s.lastWave+s.longest)
	case 7:
		o.perArmor = s.nudge(o.perArmor, s.toughestWave)
	default:
		o.count = max(1, s.nudge(o.count, s.room(o)))
	}
	return orders
}

// room returns how many places an order's count and skip range over.
func (s *search) room(o *order) int {
	if o.perArmor > 0 {
		return s.longest
	}
	return len(s.places)
}

// nudge returns a number from 0 to most, as a rule one that is near n.
func (s *search) nudge(n, most int) int {
	if s.random.IntN(3) == 0 {
		return s.random.IntN(most + 1)
	}
	changes := [...]int{-2, -1, 1, 2}
	return max(0, min(most, n+changes[s.random.IntN(len(changes))]))
}
