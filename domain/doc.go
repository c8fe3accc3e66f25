// Package domain is the rules engine of Ants Vs. SomeBees.
//
// It is pure: a [Scenario], a seed and a list of [Event] values decide a [Game]
// completely, on every machine and in every release. It has no clock and does
// no I/O, so the server, offline tools and bots all play through the same code.
package domain

// The names of the rulesets. Stored games replay under them for ever, so a change
// to the rules needs a new name.
const (
	Ruleset       = "classic-1" // the game of 2012, and the default
	ModernRuleset = "modern-1"  // the game as the course has set it since 2024
)

// The limits on scenarios and games.
const (
	MaxTunnels      = 8
	MaxTunnelLength = 32
	MaxWaves        = 200
	MaxBees         = 1000
	MaxFood         = 100_000
	MaxTurns        = 500
	MaxCustomAnts   = 16
	MaxFigure       = 1000 // any armor, cost, range or strength
	MaxEffectTurns  = 10
	MaxMoves        = 5000 // placements and removals in one game

	// MaxShownEffects bounds the effects that a [Bee] or an [Outcome] lists. A
	// bee can carry thousands.
	MaxShownEffects = 16
	// MaxOutcomes is the most outcomes that a modern event has before they are
	// condensed. See [Outcome].
	MaxOutcomes = 20_000
)

// The limits on text, in characters.
const (
	MaxIDLength          = 32
	MaxSeedLength        = 128
	MaxTitleLength       = 100
	MaxDescriptionLength = 2000
)
