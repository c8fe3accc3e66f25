package api

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/replay"
)

const actionsPerExportedEvent = 20

// maxActionsToPlay bounds the cost of a replay that has not been played or checked. It
// supposes that every insect lives through every turn, hitting and being hit as often
// as it can, and that every bee then dies of the smallest hits that there are.
func maxActionsToPlay(file *replay.Replay) int {
	const antsPerTunnel = 2 * domain.MaxTunnelLength
	var bees, beeArmor int
	for _, wave := range file.Definition.Waves {
		count := min(clamp(wave.Count, domain.MaxBees), domain.MaxBees-bees)
		bees += count
		beeArmor += count * clamp(optional.ValueOr(wave.Armor, domain.DefaultBeeArmor), domain.MaxFigure)
	}
	ants := min(len(file.Moves), domain.MaxTunnels*antsPerTunnel)

	eachTurn := 1 + ants + 2*bees // a bee's go, and its sting
	hitsOnBees := beeArmor
	if domain.Canonical(file.Ruleset) != domain.Ruleset {
		eachTurn += ants * min(ants, antsPerTunnel) // a beam hits the ants in its way
		hitsOnBees *= 16                            // and can take a sixteenth at a time
	}
	once := bees + 2*len(file.Moves) // a bee enters, and a placed ant may drown
	return clamp(file.Turns, domain.MaxTurns)*eachTurn + hitsOnBees + once
}

func clamp(figure, limit int) int { return min(max(figure, 0), limit) }
