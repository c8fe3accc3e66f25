package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antsvsbees/ants/api/internal/wire"
)

func periodInWords(period string) string {
	if period == "all" {
		return "all time"
	}
	return period + " (UTC)"
}

func boardHeading(scenario, period string, players int) string {
	return fmt.Sprintf("%s, %s   Players: %d", scenario, periodInWords(period), players)
}

// BoardTable lays out a page of a leaderboard.
func BoardTable(scenario string, board wire.Leaderboard) []byte {
	rows := wire.Map(board.Items, func(e wire.Entry) string {
		return fmt.Sprintf("%d\t%d\t%s\t%d\t%d\t%d\t%.1f\t%s\t%s", e.Rank, e.Score, e.Status, e.Turn, e.FoodSpent, e.BeesVanquished, e.Percentile, e.FinishedAt, e.Player)
	})
	return tablePage(boardHeading(scenario, board.Period, board.PlayerCount),
		"RANK\tSCORE\tSTATUS\tTURN\tFOOD\tBEES\tPERCENTILE\tFINISHED\tPLAYER", rows, board.NextCursor)
}

// EntryHeader names the columns of [EntryRecord].
func EntryHeader() []string {
	return []string{"rank", "player", "player_id", "scenario", "score", "status", "turn", "food_spent", "bees_vanquished", "game", "finished_at", "percentile"}
}

// EntryRecord returns the cells of an entry on its board.
func EntryRecord(e wire.Entry) []string {
	return []string{
		strconv.Itoa(e.Rank), asText(e.Player), e.PlayerID, asText(e.Scenario), strconv.Itoa(e.Score), string(e.Status),
		strconv.Itoa(e.Turn), strconv.Itoa(e.FoodSpent), strconv.Itoa(e.BeesVanquished), e.Game, e.FinishedAt, strconv.FormatFloat(e.Percentile, 'f', 1, 64),
	}
}

// TimelineTable lays out entries from different periods.
func TimelineTable(heading string, entries wire.EntryList) []byte {
	rows := wire.Map(entries.Items, func(e wire.Entry) string {
		return fmt.Sprintf("%s\t%d\t%d\t%.1f\t%d\t%s", e.Period, e.Rank, e.PlayerCount, e.Percentile, e.Score, e.Player)
	})
	return tablePage(heading, "PERIOD\tRANK\tOF\tPERCENTILE\tSCORE\tPLAYER", rows, entries.NextCursor)
}

// TimelineHeader names the columns of [TimelineRecord].
func TimelineHeader() []string { return append([]string{"period", "player_count"}, EntryHeader()...) }

// TimelineRecord returns the cells of an entry apart from its board.
func TimelineRecord(e wire.Entry) []string {
	return append([]string{e.Period, strconv.Itoa(e.PlayerCount)}, EntryRecord(e)...)
}

// SummaryTable lays out a page of the list of leaderboards.
func SummaryTable(list wire.LeaderboardList) []byte {
	rows := wire.Map(list.Items, func(s wire.LeaderboardSummary) string {
		if s.Leader == nil {
			return s.Scenario + "\t0\t-\t-"
		}
		return fmt.Sprintf("%s\t%d\t%d\t%s", s.Scenario, s.PlayerCount, s.Leader.Score, s.Leader.Player)
	})
	return tablePage("Leaders, "+periodInWords(list.Period), "SCENARIO\tPLAYERS\tSCORE\tLEADER", rows, list.NextCursor)
}

// SummaryHeader names the columns of [SummaryRecord].
func SummaryHeader() []string { return TimelineHeader() }

// SummaryRecord returns the cells of a board's leader, which on an empty board are mostly blank.
func SummaryRecord(period string, s wire.LeaderboardSummary) []string {
	if s.Leader != nil {
		return TimelineRecord(*s.Leader)
	}
	known := map[string]string{"period": period, "player_count": "0", "scenario": asText(s.Scenario)}
	return wire.Map(SummaryHeader(), func(column string) string { return known[column] })
}

const longestBar = 40

// DistributionTable draws a histogram.
func DistributionTable(scenario string, d wire.Distribution) []byte {
	most := slices.Max(append(wire.Map(d.Items, func(b wire.Bucket) int { return b.Players }), 1))
	rows := wire.Map(d.Items, func(b wire.Bucket) string {
		bar := strings.Repeat("#", (longestBar*b.Players+most-1)/most) // rounded up, so that one player shows
		return strings.TrimSpace(fmt.Sprintf("%d\t%d\t%-7d  %s", b.MinScore, b.MaxScore, b.Players, bar))
	})
	return tablePage(boardHeading(scenario, d.Period, d.PlayerCount), "FROM\tTO\tPLAYERS", rows, d.NextCursor)
}

// BucketHeader names the columns of [BucketRecord].
func BucketHeader() []string { return []string{"min_score", "max_score", "players"} }

// BucketRecord returns a bucket's cells.
func BucketRecord(b wire.Bucket) []string {
	return wire.Map([]int{b.MinScore, b.MaxScore, b.Players}, strconv.Itoa)
}
