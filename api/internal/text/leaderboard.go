package text

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"text/tabwriter"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// Table lays out a page of a leaderboard under a heading.
func Table(heading string, board wire.Leaderboard) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s   Players: %d\n\n", heading, board.PlayerCount)
	// The name goes last, since letters of other widths would push columns out of line.
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RANK\tSCORE\tSTATUS\tTURN\tFOOD\tBEES\tFINISHED\tPLAYER")
	for _, e := range board.Items {
		fmt.Fprintf(table, "%d\t%d\t%s\t%d\t%d\t%d\t%s\t%s\n", e.Rank, e.Score, e.Status, e.Turn, e.FoodSpent, e.BeesVanquished, e.FinishedAt, e.Player)
	}
	_ = table.Flush() // a buffer takes every write
	if board.NextCursor != "" {
		fmt.Fprintf(&out, "\nNext page: cursor=%s\n", board.NextCursor)
	}
	return out.Bytes()
}

// CSVHeader names the columns of [CSVRecord].
func CSVHeader() []string {
	return []string{"rank", "player", "player_id", "scenario", "score", "status", "turn", "food_spent", "bees_vanquished", "game", "finished_at"}
}

// CSVRecord returns an entry's cells.
func CSVRecord(e wire.Entry) []string {
	return []string{
		strconv.Itoa(e.Rank), asText(e.Player), e.PlayerID, asText(e.Scenario), strconv.Itoa(e.Score), string(e.Status),
		strconv.Itoa(e.Turn), strconv.Itoa(e.FoodSpent), strconv.Itoa(e.BeesVanquished), e.Game, e.FinishedAt,
	}
}

const months = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`

// notText matches what a spreadsheet would take for a formula, a truth value, a
// number or a date.
var notText = regexp.MustCompile(`(?i)^([=+@-].*|true|false|\pN[\pN.e-]*|\d+[.-]?(` + months + `)[\d.-]*|(` + months + `)[\d.-]+)$`)

// asText puts an apostrophe before such a cell. No name begins with one, so a
// program can take it off again.
func asText(cell string) string {
	if notText.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
