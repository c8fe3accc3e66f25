package domain

import (
	"cmp"
	"slices"
)

// A recorder collects the outcomes of one event.
type recorder struct {
	outcomes  []Outcome
	condenses bool
	net       *netChanges // takes over once there are too many outcomes
}

func (r *recorder) add(outcome Outcome) { r.insert(len(r.outcomes), outcome) }

// insert puts an outcome before those from an index on. Once condensing, it puts
// it last.
func (r *recorder) insert(index int, outcome Outcome) {
	if r.net != nil {
		r.net.add(&outcome)
		return
	}
	r.outcomes = slices.Insert(r.outcomes, index, outcome)
	if r.condenses && len(r.outcomes) > MaxOutcomes {
		r.net, r.outcomes = newNetChanges(r.outcomes), nil
	}
}

func (r *recorder) result() []Outcome {
	switch {
	case r.net != nil:
		return r.net.inOrder()
	case len(r.outcomes) == 0:
		return nil
	default:
		return r.outcomes
	}
}

// netChanges keeps only the last outcome about each subject, with the damage of
// the earlier ones added to it. Outcomes give new totals, so those that are kept
// still fold to the same board.
type netChanges struct {
	changes []netChange
	indexes map[subject]int
	seen    int
}

func newNetChanges(outcomes []Outcome) *netChanges {
	n := &netChanges{indexes: make(map[subject]int)}
	for i := range outcomes {
		n.add(&outcomes[i])
	}
	return n
}

type netChange struct {
	Outcome
	order int
}

// A subject is what an outcome changes: one aspect of one insect.
type subject struct {
	aspect OutcomeType
	insect int
}

func subjectOf(o *Outcome) subject {
	switch {
	case o.Type == AntStung:
		return subject{AntDamaged, o.Ant}
	case o.Bee != 0:
		return subject{o.Type, o.Bee}
	default:
		return subject{o.Type, o.Ant}
	}
}

func (n *netChanges) add(o *Outcome) {
	if o.Type == LeafThrown || o.Type == BeeHeld {
		return // they change nothing
	}
	n.seen++
	about := subjectOf(o)
	index, found := n.indexes[about]
	if !found {
		n.indexes[about] = len(n.changes)
		n.changes = append(n.changes, netChange{*o, n.seen})
		return
	}
	change := &n.changes[index]
	damage := fromRounded(change.Amount, change.AmountExact) + fromRounded(o.Amount, o.AmountExact)
	change.Outcome, change.order = *o, n.seen
	change.Amount, change.AmountExact = damage.roundedUp(), damage.ifFraction()
}

func (n *netChanges) inOrder() []Outcome {
	slices.SortFunc(n.changes, func(a, b netChange) int { return cmp.Compare(a.order, b.order) })
	outcomes := make([]Outcome, len(n.changes))
	for i := range n.changes {
		outcomes[i] = n.changes[i].Outcome
		outcomes[i].Condensed = true
	}
	return outcomes
}
