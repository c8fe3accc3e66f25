package wire

import (
	"slices"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/contests"
)

// Contest is a set of rounds on one scenario, which every entrant plays on seeds that nobody knows.
type Contest struct {
	ID          string `json:"id" example:"week-9"`
	Title       string `json:"title,omitempty" example:"Week 9"`
	Description string `json:"description,omitempty" example:"Your best attempt counts."`
	// The organizer's present name. Absent if their account was deleted, and in a daily challenge.
	Organizer   string `json:"organizer,omitempty" example:"grace"`
	OrganizerID string `json:"organizer_id,omitempty" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	Scenario    string `json:"scenario" example:"full"`
	// The games in one attempt.
	Rounds int `json:"rounds" example:"20"`
	// How many times each entrant may play the rounds.
	Attempts int    `json:"attempts" example:"3"`
	OpensAt  string `json:"opens_at" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	// The deadline of every entrant who has no extension.
	ClosesAt string `json:"closes_at" format:"date-time" example:"2026-03-08T12:00:00.000Z"`
	// open: anyone joins. roster: only with a code.
	Access string `json:"access" example:"roster"`
	// own: each entrant has their own. shared: all meet the same luck.
	Seeds string `json:"seeds" example:"own"`
	// When results are shown. live: as they come. at_close: until the close, only the staff see the ranks.
	Standings string `json:"standings" example:"live"`
	// Who sees an entrant's results, besides that entrant and the staff. private: nobody. entrants: the other entrants. public: anyone.
	Visibility string `json:"visibility" example:"private"`
	// The caller's, if they are on the staff: organizer or assistant.
	Role string `json:"role,omitempty" example:"organizer"`
	// upcoming, open, grading or closed. It is open until the last extension has run out. One with a roster is then grading until it is closed, or a deadline moves.
	Status string `json:"status" example:"open"`
	// For the staff: a round has been started, so scenario, rounds, opens_at and seeds are fixed.
	Started bool `json:"started,omitempty" example:"true"`
	// With a roster, this includes the keys that nobody has joined with.
	EntrantCount int `json:"entrant_count" minimum:"0" example:"30"`
	// The hex SHA-256 of the secret's text, by which anyone can check it afterwards.
	SecretSHA256 string `json:"secret_sha256" example:"73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049"`
	// Once closed, for entrants and staff, and for anyone if it is public. A game's seed is the hex HMAC-SHA-256, keyed by this text, of ATTEMPT:ROUND, with :ENTRANT added unless seeds are shared.
	Secret    string    `json:"secret,omitempty" example:"42"`
	CreatedAt string    `json:"created_at" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	Me        *Progress `json:"me,omitempty"`
}

// Progress is the caller's own part in a contest. Its totals are those of their best attempt.
type Progress struct {
	Standing
	// Their deadline, with any extension.
	ClosesAt string `json:"closes_at" format:"date-time" example:"2026-03-08T12:00:00.000Z"`
	// The highest attempt that they may play, with any extra ones.
	AttemptsAllowed int `json:"attempts_allowed" minimum:"1" example:"3"`
	// Those that do not count, and take no more moves.
	VoidedAttempts []int `json:"voided_attempts,omitempty" example:"1"`
	// The attempts that they have started.
	Attempts []Attempt `json:"attempts"`
	// Only in a daily challenge: how many days in a row they have played, up to this one. Until they finish today's, it is the run up to yesterday.
	Streak *int `json:"streak,omitempty" minimum:"0" example:"4"`
}

// Attempt is the totals of one run through a contest's rounds.
type Attempt struct {
	Attempt        int `json:"attempt" minimum:"1" example:"1"`
	Score          int `json:"score" example:"20040"`
	Wins           int `json:"wins" example:"2"`
	RoundsFinished int `json:"rounds_finished" example:"2"`
	// It does not count, and takes no more moves.
	Voided bool `json:"voided,omitempty" example:"true"`
}

// Standing is an entrant's best attempt.
type Standing struct {
	// Equal scores share a rank. Absent with no finished round, if disqualified, while standings are withheld, and in a list of contests.
	Rank int `json:"rank,omitempty" minimum:"1" example:"1"`
	// The entrant's id.
	Entrant string `json:"entrant" format:"uuid" example:"7d0c9f52-3b1e-4c8a-9f46-0a5e2d7b8c13"`
	// Only for the staff and for this entrant.
	Key string `json:"key,omitempty" example:"s1234567"`
	// Absent if nobody has joined, or their account was deleted.
	Player   string `json:"player,omitempty" example:"ada"`
	PlayerID string `json:"player_id,omitempty" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	// The sum over the attempt's finished rounds. From the entrant's deadline on, that includes the unfinished ones.
	Score int `json:"score" example:"20040"`
	// The score divided by the contest's rounds.
	MeanScore      float64 `json:"mean_score" format:"double" example:"1002"`
	Wins           int     `json:"wins" example:"2"`
	RoundsFinished int     `json:"rounds_finished" example:"2"`
	// Which attempt is the best: the earliest of equal ones. Absent with no finished round.
	Attempt int `json:"attempt,omitempty" minimum:"1" example:"1"`
	// How many attempts have been started.
	AttemptsUsed int  `json:"attempts_used" example:"1"`
	Disqualified bool `json:"disqualified,omitempty" example:"true"`
}

// Entrant is one competitor in a contest, as its staff see it.
type Entrant struct {
	ID string `json:"id" format:"uuid" example:"7d0c9f52-3b1e-4c8a-9f46-0a5e2d7b8c13"`
	// With a roster: the organizer's own name for them.
	Key string `json:"key,omitempty" example:"s1234567"`
	// Their code, until it is used. Absent too for one that an earlier release stored only as a digest.
	Code string `json:"code,omitempty" example:"K7QM-2X9D-4TBW-8HRC"`
	// Absent if nobody has joined, or their account was deleted.
	Player   string `json:"player,omitempty" example:"ada"`
	PlayerID string `json:"player_id,omitempty" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	// Whether anyone has ever joined as this entrant.
	Joined bool `json:"joined,omitempty" example:"true"`
	// Their extension, while it is later than the contest's deadline.
	ClosesAt string `json:"closes_at,omitempty" format:"date-time" example:"2026-03-10T12:00:00.000Z"`
	// Their extension, even if the contest's deadline is now later. It stays until it is taken back.
	ExtendedTo string `json:"extended_to,omitempty" format:"date-time" example:"2026-03-10T12:00:00.000Z"`
	// If so, they can neither join nor move until they get an extension.
	DeadlinePassed bool `json:"deadline_passed,omitempty" example:"true"`
	Disqualified   bool `json:"disqualified,omitempty" example:"true"`
	// How many attempts have been started.
	AttemptsUsed int `json:"attempts_used" example:"1"`
	// Beyond the contest's attempts.
	ExtraAttempts int `json:"extra_attempts,omitempty" example:"1"`
	// Those that do not count, and take no more moves.
	VoidedAttempts []int `json:"voided_attempts,omitempty" example:"1"`
}

// IssuedCode is an entrant's code.
type IssuedCode struct {
	// The entrant's id.
	ID  string `json:"id" format:"uuid" example:"7d0c9f52-3b1e-4c8a-9f46-0a5e2d7b8c13"`
	Key string `json:"key,omitempty" example:"s1234567"`
	// Absent once it has been used, and for one that an earlier release stored only as a digest.
	Code string `json:"code,omitempty" example:"K7QM-2X9D-4TBW-8HRC"`
	// If so, the code cannot join until the entrant gets an extension.
	DeadlinePassed bool `json:"deadline_passed,omitempty" example:"true"`
}

// Round is one of an entrant's rounds that has been started.
type Round struct {
	Attempt int `json:"attempt" minimum:"1" example:"1"`
	Round   int `json:"round" minimum:"1" example:"1"`
	// The game's id. Absent if it was erased, or the caller may not see it.
	Game     string `json:"game,omitempty" format:"uuid" example:"01947c2e-5a10-7c3b-9d4e-2f6a8b1c0d3e"`
	Finished bool   `json:"finished" example:"true"`
	Won      bool   `json:"won" example:"true"`
	// 0 until it is finished.
	Score int `json:"score" example:"10020"`
	// It was unfinished at the deadline, and so counts as if resigned. If the deadline moves, it can be played on.
	CutOff bool `json:"cut_off,omitempty" example:"true"`
}

// ContestList is a page of contests, newest first.
type ContestList struct {
	Items []Contest `json:"items"`
	Paging
}

// EntrantList is a page of entrants, in the order that they were added.
type EntrantList struct {
	Items []Entrant `json:"items"`
	Paging
}

// IssuedCodes has an item for each distinct key, in the order that they were sent.
type IssuedCodes struct {
	Items []IssuedCode `json:"items"`
	// How many of the keys are new.
	Added int `json:"added" minimum:"0" example:"1"`
}

// RoundList is a page of rounds, by attempt and then round.
type RoundList struct {
	Items []Round `json:"items"`
	Paging
}

// Standings is a page of a contest's standings, best first.
type Standings struct {
	Items []Standing `json:"items"`
	Paging
	// The contest's status. Once it is closed, only a disqualification changes a rank.
	Status string `json:"status" example:"closed"`
}

// NewContest converts a contest.
func NewContest(c contests.Contest) Contest {
	contest := Contest{
		ID: c.ID, Title: c.Title, Description: c.Description, Organizer: c.Organizer, OrganizerID: optionalID(c.OrganizerID),
		Scenario: c.ScenarioID, Rounds: c.Rounds, Attempts: c.Attempts, OpensAt: Timestamp(c.OpensAt), ClosesAt: Timestamp(c.ClosesAt),
		Access: accessChoice.word(c.Roster), Seeds: seedsChoice.word(c.SharedSeeds), Standings: standingsChoice.word(c.StandingsAtClose),
		Visibility: string(c.Visibility), Role: string(c.Role), Started: c.Started,
		Status: string(c.Status), EntrantCount: c.EntrantCount, SecretSHA256: c.SecretSHA256(), Secret: c.Secret(), CreatedAt: Timestamp(c.CreatedAt),
	}
	if c.Me != nil {
		contest.Me = &Progress{
			Standing: NewStanding(*c.Me, c.Rounds), ClosesAt: Timestamp(c.DeadlineOf(c.Me)),
			AttemptsAllowed: c.AttemptsOf(c.Me), VoidedAttempts: c.Me.VoidedAttempts, Streak: c.MyStreak,
			Attempts: Map(c.MyAttempts, func(a contests.Attempt) Attempt {
				return Attempt{a.Attempt, a.Score, a.Wins, a.RoundsFinished, slices.Contains(c.Me.VoidedAttempts, a.Attempt)}
			}),
		}
	}
	return contest
}

// NewStanding converts an entrant in a contest of so many rounds.
func NewStanding(e contests.Entrant, rounds int) Standing {
	return Standing{
		Rank: e.Rank, Entrant: e.ID.String(), Key: e.Key, Player: e.Player, PlayerID: optionalID(e.PlayerID),
		Score: e.Best.Score, MeanScore: float64(e.Best.Score) / float64(rounds), Wins: e.Best.Wins, RoundsFinished: e.Best.RoundsFinished,
		Attempt: e.Best.Attempt, AttemptsUsed: e.AttemptsUsed, Disqualified: e.Disqualified,
	}
}

// NewEntrant converts an entrant.
func NewEntrant(e contests.Entrant) Entrant {
	entrant := Entrant{
		ID: e.ID.String(), Key: e.Key, Code: e.Code, Player: e.Player, PlayerID: optionalID(e.PlayerID), Joined: e.Joined,
		ExtendedTo: Timestamp(e.ExtendedTo), DeadlinePassed: e.Late, Disqualified: e.Disqualified,
		AttemptsUsed: e.AttemptsUsed, ExtraAttempts: e.ExtraAttempts, VoidedAttempts: e.VoidedAttempts,
	}
	if e.Extended {
		entrant.ClosesAt = entrant.ExtendedTo
	}
	return entrant
}

// NewIssuedCode converts an entrant.
func NewIssuedCode(e *contests.Entrant) IssuedCode {
	return IssuedCode{ID: e.ID.String(), Key: e.Key, Code: e.Code, DeadlinePassed: e.Late}
}

// NewRound converts a round.
func NewRound(r contests.RoundResult) Round {
	return Round{Attempt: r.Attempt, Round: r.Round, Game: optionalID(r.GameID), Finished: r.Finished, Won: r.Won, Score: r.Score, CutOff: r.CutOff}
}

func optionalID(id uuid.UUID) string {
	if id == uuid.Nil {
		return ""
	}
	return id.String()
}
