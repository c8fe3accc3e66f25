package text

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf8"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// StandingsTable lays out a page of a contest's standings.
func StandingsTable(contest string, standings wire.Standings) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s, %s\n\n", contest, standings.Status)
	// Names and keys go last, since letters of other widths would push columns out of line.
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RANK\tSCORE\tMEAN\tWINS\tROUNDS\tATTEMPT\tPLAYER")
	for _, s := range standings.Items {
		who := cmp.Or(s.Player, "-")
		if s.Key != "" {
			who += " (" + s.Key + ")"
		}
		if s.Disqualified {
			who += ", disqualified"
		}
		fmt.Fprintf(table, "%s\t%d\t%.1f\t%d\t%d\t%s\t%s\n",
			cmp.Or(optional(s.Rank), "-"), s.Score, s.MeanScore, s.Wins, s.RoundsFinished, cmp.Or(optional(s.Attempt), "-"), who)
	}
	_ = table.Flush() // a buffer takes every write
	if standings.NextCursor != "" {
		fmt.Fprintf(&out, "\nNext page: cursor=%s\n", standings.NextCursor)
	}
	return out.Bytes()
}

// StandingsHeader names the columns of [StandingsRecord].
func StandingsHeader() []string {
	return []string{"rank", "entrant", "key", "player", "player_id", "score", "mean_score", "wins", "rounds_finished", "attempt", "attempts_used", "disqualified"}
}

// StandingsRecord returns an entrant's cells. A raw key is not guarded against spreadsheets.
func StandingsRecord(s wire.Standing, rawKey bool) []string {
	if !rawKey {
		s.Key = keyAsText(s.Key)
	}
	return []string{
		optional(s.Rank), s.Entrant, s.Key, asText(s.Player), s.PlayerID, strconv.Itoa(s.Score), strconv.FormatFloat(s.MeanScore, 'f', -1, 64),
		strconv.Itoa(s.Wins), strconv.Itoa(s.RoundsFinished), optional(s.Attempt), strconv.Itoa(s.AttemptsUsed), strconv.FormatBool(s.Disqualified),
	}
}

var dateSeparators = strings.NewReplacer(" ", "-", "/", "-", ",", "-", ":", "-")

// keyAsText is asText for a key, which may hold anything. It guards all that do not
// begin with a letter, apostrophes included, so one can always be taken off again.
func keyAsText(key string) string {
	first, _ := utf8.DecodeRuneInString(key)
	if key != "" && !unicode.IsLetter(first) || notText.MatchString(dateSeparators.Replace(key)) {
		return "'" + key
	}
	return key
}

func optional(number int) string {
	if number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}
