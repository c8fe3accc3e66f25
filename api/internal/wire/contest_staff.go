package wire

import (
	"github.com/antsvsbees/ants/api/internal/sheet"
	"github.com/antsvsbees/ants/store/contests"
)

// Member is one of a contest's staff.
type Member struct {
	Player   string `json:"player" example:"alan"`
	PlayerID string `json:"player_id" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	// organizer or assistant.
	Role string `json:"role" example:"assistant"`
}

// Staff is a contest's organizer, and then its assistants by name.
type Staff struct {
	Items []Member `json:"items"`
}

// LogEntry is one change to a contest.
type LogEntry struct {
	At string `json:"at" format:"date-time" example:"2026-03-10T12:00:00.000Z"`
	// Who made it. Absent for the server's operator, and if their account was deleted.
	Player   string `json:"player,omitempty" example:"alan"`
	PlayerID string `json:"player_id,omitempty" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	// The field of the contest or the entrant that changed. Or else created, closed, entrants_added, entrant_removed, code_replaced, assistant_added, assistant_removed or organizer.
	Action string `json:"action" example:"extra_attempts"`
	// The id of the entrant that it is about.
	Entrant string `json:"entrant,omitempty" format:"uuid" example:"7d0c9f52-3b1e-4c8a-9f46-0a5e2d7b8c13"`
	// That entrant's present key.
	Key string `json:"key,omitempty" example:"s1234567"`
	// The old value as text, or the key of an entrant who was removed.
	From string `json:"from,omitempty" example:"0"`
	// The new value as text, how many entrants were added, or who joined or left the staff.
	To string `json:"to,omitempty" example:"1"`
}

// ContestLog is a page of a contest's changes, newest first.
type ContestLog struct {
	Items []LogEntry `json:"items"`
	Paging
}

// RosterImport says what a class list added, or would add.
type RosterImport struct {
	// The new keys, in the file's order.
	Items []ImportedKey `json:"items"`
	// How many of the file's keys were on the roster already.
	Existing int `json:"existing" minimum:"0" example:"148"`
	// The first 1,000 rows that gave no key.
	Skipped      []SkippedRow `json:"skipped"`
	SkippedCount int          `json:"skipped_count" minimum:"0" example:"1"`
}

// ImportedKey is a key that is new to a roster.
type ImportedKey struct {
	// The entrant's id. Absent in a dry run.
	ID  string `json:"id,omitempty" format:"uuid" example:"7d0c9f52-3b1e-4c8a-9f46-0a5e2d7b8c13"`
	Key string `json:"key" example:"s1234567"`
	// Absent in a dry run.
	Code string `json:"code,omitempty" example:"K7QM-2X9D-4TBW-8HRC"`
	// If so, the code cannot join until the entrant gets an extension.
	DeadlinePassed bool `json:"deadline_passed,omitempty" example:"true"`
}

// SkippedRow is a row of a class list that gave no key.
type SkippedRow struct {
	// Where it begins in the file.
	Line int `json:"line" minimum:"1" example:"1"`
	// title, heading, repeat or no_key.
	Reason string `json:"reason" example:"heading"`
	// The start of the row.
	Text string `json:"text,omitempty" example:"Student ID"`
}

// NewMember converts a member of the staff.
func NewMember(m contests.Member) Member {
	return Member{Player: m.Player, PlayerID: m.PlayerID.String(), Role: string(m.Role)}
}

// NewLogEntry converts an entry of a contest's log.
func NewLogEntry(e contests.LogEntry) LogEntry {
	return LogEntry{
		At: Timestamp(e.At), Player: e.Player, PlayerID: optionalID(e.PlayerID), Action: e.Action,
		Entrant: optionalID(e.Entrant), Key: e.Key, From: e.From, To: e.To,
	}
}

// NewRosterImport converts a class list and what became of its keys.
func NewRosterImport(roster sheet.Roster, enrolment contests.Enrolment) RosterImport {
	return RosterImport{
		Items: Map(enrolment.Added, func(e *contests.Entrant) ImportedKey {
			return ImportedKey{ID: optionalID(e.ID), Key: e.Key, Code: e.Code, DeadlinePassed: e.Late}
		}),
		Existing:     len(enrolment.Entrants) - len(enrolment.Added),
		Skipped:      Map(roster.Skipped, func(s sheet.Skip) SkippedRow { return SkippedRow{s.Line, string(s.Reason), s.Text} }),
		SkippedCount: roster.SkippedCount,
	}
}
