// Package wire holds the JSON types of the API, apart from the engine's and the
// store's so that neither can change a response by accident.
//
// Their comments and tags are the source of the OpenAPI schemas. A field is
// required unless it says omitempty. A set of values that may grow is described
// in words, because an enum would break generated clients when it did.
package wire

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
)

// GameSummary is a game without its board.
type GameSummary struct {
	ID string `json:"id" format:"uuid" example:"01947c2e-5a10-7c3b-9d4e-2f6a8b1c0d3e"`
	// The player's present name.
	Player   string `json:"player" example:"ada"`
	PlayerID string `json:"player_id" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	// classic-1 or modern-1. More may be added.
	Ruleset string `json:"ruleset" example:"classic-1"`
	// Absent for an inline definition.
	Scenario string `json:"scenario,omitempty" example:"default"`
	// The scenario's present title, if it has one.
	ScenarioTitle string `json:"scenario_title,omitempty" example:"First Steps"`
	// For a fork, the id of the game that it came from, which may since have been deleted.
	ForkedFrom string `json:"forked_from,omitempty" format:"uuid" example:"01947c2e-0c41-7d02-8b57-91d3a6e4f7c8"`
	// Whether it began as a replay file, whose moves may be anyone's.
	Imported bool          `json:"imported,omitempty" example:"true"`
	Status   domain.Status `json:"status"`
	// Once the game is over: bees_vanquished, queen_reached, queen_slain, out_of_turns or resigned. More may be added.
	EndReason string `json:"end_reason,omitempty" example:"bees_vanquished"`
	// The number of events so far; game_created is 1.
	Version        int `json:"version" minimum:"1" example:"1"`
	Turn           int `json:"turn" minimum:"0" example:"0"`
	MaxTurns       int `json:"max_turns" minimum:"1" example:"200"`
	Food           int `json:"food" minimum:"0" example:"4"`
	FoodSpent      int `json:"food_spent" minimum:"0" example:"0"`
	BeesVanquished int `json:"bees_vanquished" minimum:"0" example:"0"`
	Score          int `json:"score" minimum:"0" example:"0"`
	// Whether the game counts on leaderboards: it is on a named scenario, the server chose its seed, and it is neither a contest's nor on a daily challenge's scenario.
	Ranked bool `json:"ranked" example:"true"`
	// In a contest game: the contest's id.
	Contest string `json:"contest,omitempty" example:"week-9"`
	// In a contest game: the entrant's id.
	Entrant string `json:"entrant,omitempty" format:"uuid" example:"7d0c9f52-3b1e-4c8a-9f46-0a5e2d7b8c13"`
	Attempt int    `json:"attempt,omitempty" minimum:"1" example:"1"`
	Round   int    `json:"round,omitempty" minimum:"1" example:"1"`
	// Hidden in every position of a ranked game but its last. A contest game never shows it; after the close, its replay does.
	Seed string `json:"seed,omitempty" example:"42"`
	// The hex SHA-256 of the seed, by which anyone can check it afterwards.
	SeedSHA256 string `json:"seed_sha256" example:"73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049"`
	// In a timed game, the length of a turn.
	TurnSeconds int `json:"turn_seconds,omitempty" example:"3"`
	// When the server will advance the turn. The clock starts at the player's first move or advance.
	TurnDeadline string `json:"turn_deadline,omitempty" format:"date-time" example:"2026-03-01T12:00:03.000Z"`
	CreatedAt    string `json:"created_at" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	UpdatedAt    string `json:"updated_at" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	FinishedAt   string `json:"finished_at,omitempty" format:"date-time" example:"2026-03-01T12:01:00.000Z"`
}

// Game is a game with its board.
type Game struct {
	GameSummary
	Hive  Hive  `json:"hive"`
	Queen Queen `json:"queen"`
	// Every place: each tunnel in turn, from the queen to the hive.
	Places []Place `json:"places"`
}

// Hive holds the bees that are yet to enter.
type Hive struct {
	BeeCount int        `json:"bee_count" minimum:"0" example:"1"`
	Waves    []HiveWave `json:"waves"`
}

// HiveWave is a group of bees that will enter together.
type HiveWave struct {
	Turn  int `json:"turn" example:"3"`
	Count int `json:"count" example:"1"`
	Armor int `json:"armor" example:"3"`
	// In a modern game: the id of one of the scenario's bee types.
	BeeType string `json:"bee_type,omitempty" example:"wasp"`
}

// Queen holds the bees that have reached her.
type Queen struct {
	Bees []Bee `json:"bees"`
}

// Place is one step of one tunnel.
type Place struct {
	Name   string `json:"name" example:"tunnel_0_0"`
	Tunnel int    `json:"tunnel" minimum:"0" example:"0"`
	// 0 is next to the queen.
	Step  int  `json:"step" minimum:"0" example:"0"`
	Water bool `json:"water" example:"false"`
	// The outer ant first.
	Ants []Ant `json:"ants"`
	// In order of arrival.
	Bees []Bee `json:"bees"`
}

// Ant is one ant in the colony.
type Ant struct {
	ID int `json:"id" example:"1"`
	// The id of one of the scenario's ant types.
	Type string `json:"type" example:"thrower"`
	// Rounded up.
	Armor int `json:"armor" example:"1"`
	// The true armor, if it is a fraction: a multiple of 1/16.
	ArmorExact float64 `json:"armor_exact,omitempty" format:"double" example:"0.75"`
	// Turns until it can eat again, if any.
	Digesting int `json:"digesting,omitempty" example:"3"`
	// Whether an inspiring ant has doubled its damage.
	Doubled bool `json:"doubled,omitempty" example:"false"`
	// The hits that its beam has made, if any. Each takes 1/16 off the later ones.
	Shots int `json:"shots,omitempty" example:"4"`
}

// Bee is one bee in the colony.
type Bee struct {
	ID int `json:"id" example:"1"`
	// In a modern game: the id of one of the scenario's bee types.
	Type string `json:"type,omitempty" example:"wasp"`
	// Rounded up.
	Armor int `json:"armor" example:"3"`
	// The true armor, if it is a fraction: a multiple of 1/16.
	ArmorExact float64 `json:"armor_exact,omitempty" format:"double" example:"2.25"`
	// In a classic game, the newest 16, newest first. In a modern one, any stun, slow and scare, in that order.
	Effects []Effect `json:"effects"`
	// How many effects there are, if more than are listed.
	EffectCount int `json:"effect_count,omitempty" example:"17"`
	// Whether it has ever been scared, and so cannot be again.
	WasScared bool `json:"was_scared,omitempty" example:"false"`
}

// Effect is something that holds a bee back.
type Effect struct {
	// slow, stun or scare. More may be added.
	Type      string `json:"type" example:"slow"`
	TurnsLeft int    `json:"turns_left" example:"2"`
}

// NewGameSummary converts a game's summary.
func NewGameSummary(s games.Summary) GameSummary {
	summary := GameSummary{
		ID: s.ID.String(), Player: s.Player, PlayerID: s.PlayerID.String(),
		Ruleset: s.Ruleset, Scenario: s.ScenarioID, ScenarioTitle: s.ScenarioTitle, ForkedFrom: optionalID(s.ForkedFrom),
		Status: s.Status, EndReason: string(s.EndReason), Version: s.Version, Turn: s.Turn, MaxTurns: s.MaxTurns,
		Food: s.Food, FoodSpent: s.FoodSpent, BeesVanquished: s.BeesVanquished, Score: s.Score,
		Ranked: s.Ranked, Imported: s.Imported, Seed: s.Seed(), SeedSHA256: s.SeedSHA256(),
		TurnSeconds: s.TurnSeconds, TurnDeadline: Timestamp(s.TurnDeadline),
		CreatedAt: Timestamp(s.CreatedAt), UpdatedAt: Timestamp(s.UpdatedAt), FinishedAt: Timestamp(s.FinishedAt),
	}
	if s.InContest() {
		summary.Contest, summary.Entrant = s.Round.ContestID, s.Round.EntrantID.String()
		summary.Attempt, summary.Round = s.Round.Attempt, s.Round.Number
	}
	return summary
}

// NewGame converts a game.
func NewGame(game *games.Game) Game {
	hive, queen, places := NewBoard(game.Position())
	return Game{GameSummary: NewGameSummary(game.Summary), Hive: hive, Queen: queen, Places: places}
}

// NewBoard converts the insects of a position.
func NewBoard(position domain.Position) (Hive, Queen, []Place) {
	return NewHive(position.Hive), Queen{Bees: Map(position.Queen, newBee)}, Map(position.Places, newPlace)
}

// NewHive converts the waves that are yet to enter.
func NewHive(waves []domain.Wave) Hive {
	hive := Hive{Waves: Map(waves, func(w domain.Wave) HiveWave { return HiveWave(w) })}
	for _, wave := range waves {
		hive.BeeCount += wave.Count
	}
	return hive
}

func newPlace(s domain.Square) Place {
	return Place{Name: s.Name, Tunnel: s.Tunnel, Step: s.Step, Water: s.Water, Ants: Map(s.Ants, newAnt), Bees: Map(s.Bees, newBee)}
}

func newAnt(a domain.Ant) Ant {
	return Ant{
		ID: a.ID, Type: a.Type, Armor: a.Armor, ArmorExact: a.ArmorExact.Float64(),
		Digesting: a.Digesting, Doubled: a.Doubled, Shots: a.Shots,
	}
}

func newBee(b domain.Bee) Bee {
	bee := Bee{ID: b.ID, Type: b.Type, Armor: b.Armor, ArmorExact: b.ArmorExact.Float64(), WasScared: b.WasScared}
	bee.Effects, bee.EffectCount = newEffects(b.Effects, b.EffectCount)
	return bee
}

// newEffects returns the effects, and their count only if some are not listed.
func newEffects(listed []domain.Effect, count int) ([]Effect, int) {
	if count <= len(listed) {
		count = 0
	}
	return Map(listed, func(e domain.Effect) Effect { return Effect{Type: string(e.Type), TurnsLeft: e.TurnsLeft} }), count
}
