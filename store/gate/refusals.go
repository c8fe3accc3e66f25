package gate

import (
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// SpellTime writes a time for a message.
func SpellTime(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

// DeadlinePassed refuses an entrant who is out of time.
func DeadlinePassed(contest string, deadline time.Time, closed bool) error {
	remedy := "; its staff can give you an extension"
	if closed {
		remedy = ""
	}
	return domain.Errorf(codes.ContestClosed, "the deadline in the contest %s passed at %s%s", domain.Quote(contest), SpellTime(deadline), remedy)
}

// Disqualified refuses an entrant who has been disqualified.
func Disqualified(contest string) error {
	return domain.Errorf(codes.Forbidden, "this entrant has been disqualified from the contest %s; its organizer can undo that", domain.Quote(contest))
}
