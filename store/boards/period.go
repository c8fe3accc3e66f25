package boards

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A Period is the span of time that a leaderboard covers, in UTC.
type Period string

// The periods. Weeks are ISO weeks.
const (
	AllTime Period = "all"
	Month   Period = "month"
	Week    Period = "week"
	Day     Period = "day"
)

// NameAt names the period that holds a moment, as period_of does in SQL: all, 2026-03,
// 2026-W09 or 2026-03-01.
func (p Period) NameAt(moment time.Time) string {
	switch moment = moment.UTC(); p {
	case Month:
		return moment.Format("2006-01")
	case Week:
		year, week := moment.ISOWeek()
		return fmt.Sprintf("%04d-W%02d", year, week)
	case Day:
		return moment.Format(time.DateOnly)
	default:
		return string(AllTime)
	}
}

// End returns when the month, week or day that begins at start is over.
func (p Period) End(start time.Time) time.Time {
	switch p {
	case Month:
		return start.AddDate(0, 1, 0)
	case Week:
		return start.AddDate(0, 0, 7)
	default:
		return start.AddDate(0, 0, 1)
	}
}

var weekName = regexp.MustCompile(`^(\d{4})-?[Ww](\d\d?)$`)

// ParsePeriod reads what [Period.NameAt] wrote, in any letter case and with or without the
// zeros before a month, week or day. It returns the period's kind and its first moment.
func ParsePeriod(name string) (kind Period, start time.Time, ok bool) {
	if strings.EqualFold(name, string(AllTime)) {
		return AllTime, time.Time{}, true
	}
	if match := weekName.FindStringSubmatch(name); match != nil {
		year, _ := strconv.Atoi(match[1]) // both are digits
		week, _ := strconv.Atoi(match[2])
		inFirstWeek := time.Date(year, time.January, 4, 0, 0, 0, 0, time.UTC)
		monday := inFirstWeek.AddDate(0, 0, 7*(week-1)-(int(inFirstWeek.Weekday())+6)%7)
		_, found := monday.ISOWeek()
		return Week, monday, found == week
	}
	if first, err := time.Parse("2006-1", name); err == nil {
		return Month, first, true
	}
	day, err := time.Parse("2006-1-2", name)
	return Day, day, err == nil
}
