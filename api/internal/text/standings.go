package text

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// StandingsTable lays out a page of a contest's standings.
func StandingsTable(contest string, standings wire.Standings) []byte {
	return tablePage(fmt.Sprintf("%s, %s", contest, standings.Status),
		"RANK\tSCORE\tMEAN\tWINS\tROUNDS\tATTEMPT\tPLAYER", wire.Map(standings.Items, standingsRow), standings.NextCursor)
}

func standingsRow(s wire.Standing) string {
	who := cmp.Or(s.Player, "-")
	if s.Key != "" {
		who += " (" + s.Key + ")"
	}
	if s.Disqualified {
		who += ", disqualified"
	}
	return fmt.Sprintf("%s\t%d\t%.1f\t%d\t%d\t%s\t%s",
		cmp.Or(blankIfZero(s.Rank), "-"), s.Score, s.MeanScore, s.Wins, s.RoundsFinished, cmp.Or(blankIfZero(s.Attempt), "-"), who)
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
		blankIfZero(s.Rank), s.Entrant, s.Key, asText(s.Player), s.PlayerID, strconv.Itoa(s.Score), strconv.FormatFloat(s.MeanScore, 'f', -1, 64),
		strconv.Itoa(s.Wins), strconv.Itoa(s.RoundsFinished), blankIfZero(s.Attempt), strconv.Itoa(s.AttemptsUsed), strconv.FormatBool(s.Disqualified),
	}
}

// EntrantsHeader names the columns of [EntrantRecord].
func EntrantsHeader() []string {
	return []string{"key", "code", "link", "entrant", "player", "joined", "closes_at", "disqualified"}
}

// EntrantRecord returns an entrant's cells, with a link to the contest's page that joins with their code.
func EntrantRecord(e wire.Entrant, contestPage string, rawKey bool) []string {
	if !rawKey {
		e.Key = keyAsText(e.Key)
	}
	var link string
	if e.Code != "" {
		link = asText(contestPage + "?code=" + e.Code)
	}
	return []string{e.Key, e.Code, link, e.ID, asText(e.Player), strconv.FormatBool(e.Joined), e.ClosesAt, strconv.FormatBool(e.Disqualified)}
}

func blankIfZero(number int) string {
	if number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}
