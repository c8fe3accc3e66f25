package domain

// Advance plays out the present turn and, if the game goes on, lets the next
// turn's bees enter.
func (g *Game) Advance() error {
	if err := g.checkActive(); err != nil {
		return err
	}
	g.actions++
	g.antsAct()
	g.beesAct()
	g.turn++
	switch {
	case g.cells[g.queenPlace()].beeCount > 0:
		g.end(QueenReached)
	case g.vitalAntDied:
		g.end(QueenSlain)
	case g.beesVanquished == g.scenario.beeCount:
		g.end(BeesVanquished)
	case g.turn == g.scenario.MaxTurns():
		g.end(OutOfTurns)
	default:
		g.beesEnter()
	}
	return nil
}

func (g *Game) beesEnter() {
	for g.wavesEntered < len(g.scenario.waves) {
		wave := &g.scenario.waves[g.wavesEntered]
		if wave.Turn != g.turn {
			return
		}
		g.wavesEntered++
		g.actions += wave.Count
		for range wave.Count {
			g.beesEntered++
			id, entrance := beeID(g.beesEntered), g.scenario.tunnels[g.lanes.pick(len(g.scenario.tunnels))].entrance()
			g.bees[id].armor = armor(points(wave.Armor))
			g.addBee(entrance, id)
			if g.recording() {
				g.record(entrance, Outcome{Type: BeeEntered, Bee: int(id), BeeType: wave.BeeType, Armor: wave.Armor})
			}
		}
	}
}
