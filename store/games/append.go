package games

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/internal/payload"
	"github.com/antsvsbees/ants/store/scenarios"
)

// appendOf returns the rows that take a game from an earlier version to a later
// one. If from is nil, they create it.
func appendOf(from, to *Game, key *IdempotencyKey) *gamelog.Append {
	a := &gamelog.Append{
		GameID: to.ID,
		State: gamelog.State{
			Version: to.Version, Checksum: to.checksum, Status: string(to.Status), EndReason: string(to.EndReason),
			Turn: to.Turn, Food: to.Food, FoodSpent: to.FoodSpent, BeesVanquished: to.BeesVanquished, Score: to.Score,
			TurnDeadline: to.TurnDeadline, UpdatedAt: to.UpdatedAt, FinishedAt: to.FinishedAt,
		},
		EndsRanked:  to.Ranked && to.Status != domain.Active,
		InContest:   to.InContest(),
		OnPublished: to.ScenarioID != "" && !scenarios.IsBuiltin(to.ScenarioID),
	}
	if from != nil {
		a.FromVersion, a.FromChecksum = from.Version, from.checksum
	} else {
		a.Setup = &gamelog.Setup{
			PlayerID: to.PlayerID, Ruleset: to.Ruleset, Scenario: to.ScenarioID, Seed: to.seed, Ranked: to.Ranked,
			MaxTurns: to.MaxTurns, TurnSeconds: to.TurnSeconds, CreatedAt: to.CreatedAt, ForkedFrom: to.ForkedFrom, Imported: to.Imported,
			Contest: to.Round.ContestID, EntrantID: to.Round.EntrantID, Attempt: to.Round.Attempt, Round: to.Round.Number,
		}
	}
	if key != nil {
		a.Key = &gamelog.Key{Name: key.Name, RequestSHA256: key.Request[:]}
	}
	for i, r := range to.recordsAfter(a.FromVersion) {
		a.Events = append(a.Events, gamelog.Event{
			GameID: to.ID, Version: a.FromVersion + i + 1, Type: string(r.Type), At: r.time(), Data: encodeRecord(to, r),
		})
	}
	a.Events[len(a.Events)-1].Checksum = &a.Checksum
	return a
}

// encodeRecord returns the data of one of a game's events.
func encodeRecord(g *Game, r *record) []byte {
	if r.Type != domain.GameCreated {
		return payload.MoveOf(r.Event, r.byClock).Encode()
	}
	return payload.Created{
		PlayerID: g.PlayerID, Ruleset: g.Ruleset, Scenario: g.ScenarioID, Seed: g.seed, Ranked: g.Ranked,
		ForkedFrom: g.ForkedFrom, Imported: g.Imported, Round: payload.Round(g.Round), TurnSeconds: g.TurnSeconds, Definition: payload.EncodeScenario(g.Scenario()),
	}.Encode()
}
