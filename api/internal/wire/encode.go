package wire

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

// Games and events are written straight from the store's types, since building
// the structs and reflecting over them would be a third of the server's work on a
// move. The structs still define the format: the API's tests require each
// response to be byte for byte what its struct encodes to.

// GameOf encodes a [Game].
func GameOf(game *store.Game) Encoding {
	return func(w *writer) { w.game(game) }
}

// UpdateOf encodes an [Update].
func UpdateOf(update store.Update) Encoding {
	return func(w *writer) {
		w.game(update.Game)
		writeList(w, "events", update.Events, (*writer).event)
		w.flag("more_events", update.More)
	}
}

// GameListOf encodes a [GameList].
func GameListOf(games []store.Summary, paging Paging) Encoding {
	return pageOf(games, paging, (*writer).summary)
}

// EventListOf encodes an [EventList].
func EventListOf(events []store.Event, paging Paging) Encoding {
	return pageOf(events, paging, (*writer).event)
}

func pageOf[T any](items []T, paging Paging, fields func(*writer, *T)) Encoding {
	return func(w *writer) {
		writeList(w, "items", items, fields)
		w.optionalText("next_cursor", paging.NextCursor)
	}
}

// BeeCount returns the number of bees in some waves.
func BeeCount(waves []domain.Wave) (count int) {
	for _, wave := range waves {
		count += wave.Count
	}
	return count
}

func (w *writer) summary(s *store.Summary) {
	w.id("id", s.ID)
	w.text("player", s.Player)
	w.id("player_id", s.PlayerID)
	w.text("ruleset", s.Ruleset)
	w.optionalText("scenario", s.ScenarioID)
	w.optionalText("scenario_title", s.ScenarioTitle)
	w.optionalID("forked_from", s.ForkedFrom)
	w.text("status", string(s.Status))
	w.optionalText("end_reason", string(s.EndReason))
	w.number("version", s.Version)
	w.number("turn", s.Turn)
	w.number("max_turns", s.MaxTurns)
	w.number("food", s.Food)
	w.number("food_spent", s.FoodSpent)
	w.number("bees_vanquished", s.BeesVanquished)
	w.number("score", s.Score)
	w.boolean("ranked", s.Ranked)
	if s.InContest() {
		w.text("contest", s.Round.ContestID)
		w.id("entrant", s.Round.EntrantID)
		w.number("attempt", s.Round.Attempt)
		w.number("round", s.Round.Number)
	}
	w.optionalText("seed", s.Seed())
	w.text("seed_sha256", s.SeedSHA256())
	w.optionalNumber("turn_seconds", s.TurnSeconds)
	w.optionalTime("turn_deadline", s.TurnDeadline)
	w.optionalTime("created_at", s.CreatedAt)
	w.optionalTime("updated_at", s.UpdatedAt)
	w.optionalTime("finished_at", s.FinishedAt)
}

func (w *writer) game(game *store.Game) {
	position := game.Position()
	w.summary(&game.Summary)
	w.board(&position)
}

func (w *writer) board(position *domain.Position) {
	w.object("hive", func() {
		w.number("bee_count", BeeCount(position.Hive))
		writeList(w, "waves", position.Hive, (*writer).wave)
	})
	w.object("queen", func() { writeList(w, "bees", position.Queen, (*writer).bee) })
	writeList(w, "places", position.Places, (*writer).place)
}

func (w *writer) wave(wave *domain.Wave) {
	w.number("turn", wave.Turn)
	w.number("count", wave.Count)
	w.number("armor", wave.Armor)
	w.optionalText("bee_type", wave.BeeType)
}

func (w *writer) place(s *domain.Square) {
	w.text("name", s.Name)
	w.number("tunnel", s.Tunnel)
	w.number("step", s.Step)
	w.boolean("water", s.Water)
	writeList(w, "ants", s.Ants, (*writer).ant)
	writeList(w, "bees", s.Bees, (*writer).bee)
}

func (w *writer) ant(a *domain.Ant) {
	w.number("id", a.ID)
	w.text("type", a.Type)
	w.number("armor", a.Armor)
	w.optionalFraction("armor_exact", a.ArmorExact)
	w.optionalNumber("digesting", a.Digesting)
	w.flag("doubled", a.Doubled)
	w.optionalNumber("shots", a.Shots)
}

func (w *writer) bee(b *domain.Bee) {
	w.number("id", b.ID)
	w.optionalText("type", b.Type)
	w.number("armor", b.Armor)
	w.optionalFraction("armor_exact", b.ArmorExact)
	w.effects(b.Effects, b.EffectCount)
	w.flag("was_scared", b.WasScared)
}

func (w *writer) effects(listed []domain.Effect, count int) {
	writeList(w, "effects", listed, func(w *writer, e *domain.Effect) {
		w.text("type", string(e.Type))
		w.number("turns_left", e.TurnsLeft)
	})
	if count > len(listed) {
		w.number("effect_count", count)
	}
}

func (w *writer) event(e *store.Event) {
	w.number("version", e.Version)
	w.text("type", string(e.Type))
	w.number("turn", e.Turn)
	w.optionalTime("at", e.At)
	w.optionalText("ant_type", e.AntType)
	w.optionalText("place", e.Place)
	if e.ByClock {
		w.text("by", "clock")
	} else if e.Type == domain.TurnAdvanced {
		w.text("by", "player")
	}
	writeList(w, "outcomes", e.Outcomes, (*writer).outcome)
	w.flag("condensed", len(e.Outcomes) > 0 && e.Outcomes[0].Condensed)
}

func (w *writer) outcome(o *domain.Outcome) {
	w.text("type", string(o.Type))
	w.optionalNumber("ant", o.Ant)
	w.optionalNumber("bee", o.Bee)
	w.optionalText("ant_type", o.AntType)
	w.optionalText("bee_type", o.BeeType)
	if o.To == "" {
		w.optionalText("place", o.Place)
	} else {
		w.text("from", o.Place)
		w.text("to", o.To)
	}
	// For these fields zero is a value, so the type decides which are there.
	switch o.Type {
	case domain.AntAppeared:
		w.number("armor", o.Armor)
		w.boolean("outer", o.Outer)
	case domain.AntStung, domain.AntDamaged, domain.BeeDamaged:
		w.number("amount", o.Amount)
		w.optionalFraction("amount_exact", o.AmountExact)
		w.number("armor", o.Armor)
		w.optionalFraction("armor_exact", o.ArmorExact)
	case domain.BeamFired:
		w.number("shots", o.Shots)
	case domain.DigestingChanged:
		w.number("digesting", o.Digesting)
	case domain.FoodChanged:
		w.number("amount", o.Amount)
		w.number("food", o.Food)
	case domain.BeeEntered:
		w.number("armor", o.Armor)
	case domain.EffectsChanged:
		w.effects(o.Effects, o.EffectCount)
		w.flag("was_scared", o.WasScared)
	case domain.GameEnded:
		w.text("status", string(o.EndReason.Status()))
		w.text("end_reason", string(o.EndReason))
		w.number("score", o.Score)
	}
	w.optionalText("cause", string(o.Cause))
	w.optionalText("effect", string(o.Effect))
}
