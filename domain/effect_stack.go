package domain

// Where effects stack, a bee carries a list of them, which can be thousands long.

// An effectID is an index into the pool, plus one. 0 is no effect.
type effectID int32

// An effectNode is one link of a bee's effects, which run from newest to oldest.
type effectNode struct {
	stun      bool
	turnsLeft int8
	older     effectID
}

func (n *effectNode) effectType() EffectType {
	if n.stun {
		return Stun
	}
	return Slow
}

// An effectPool holds the effects of every bee, and reuses those that are spent.
type effectPool struct {
	nodes []effectNode
	spent effectID
}

func (p *effectPool) node(id effectID) *effectNode { return &p.nodes[id-1] }

// push gives a bee a new effect.
func (p *effectPool) push(b *bee, effect Effect) {
	id := p.spent
	if id == 0 {
		p.nodes = append(p.nodes, effectNode{})
		id = effectID(len(p.nodes))
	}
	p.spent = p.node(id).older
	*p.node(id) = effectNode{stun: effect.Type == Stun, turnsLeft: int8(effect.TurnsLeft), older: b.newestEffect}
	b.newestEffect = id
	b.effectCount++
}

// drop takes from a bee the effect that one of its links points to.
func (p *effectPool) drop(b *bee, link *effectID) {
	id := *link
	*link, p.node(id).older, p.spent = p.node(id).older, p.spent, id
	b.effectCount--
}

// tick goes through a bee's effects from the newest, taking a turn from each,
// until one holds the bee. It returns that effect's type, or "".
func (p *effectPool) tick(b *bee, slowHolds bool) EffectType {
	for link := &b.newestEffect; *link != 0; {
		n := p.node(*link)
		if n.turnsLeft--; n.turnsLeft == 0 {
			p.drop(b, link)
		} else {
			link = &n.older
		}
		if n.stun || slowHolds {
			return n.effectType()
		}
	}
	return ""
}

// newest returns up to MaxShownEffects of a bee's effects, newest first.
func (p *effectPool) newest(b *bee) []Effect {
	var effects []Effect
	for id := b.newestEffect; id != 0 && len(effects) < MaxShownEffects; id = p.node(id).older {
		effects = append(effects, Effect{Type: p.node(id).effectType(), TurnsLeft: int(p.node(id).turnsLeft)})
	}
	return effects
}
