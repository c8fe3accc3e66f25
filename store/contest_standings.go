package store

import (
	"context"
	"fmt"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// An entrant's Place is their score negated, or else one of these.
const (
	unrankedPlace = 1
	absentPlace   = 2
)

// A StandingsQuery selects a page of a contest's standings.
type StandingsQuery struct {
	ContestID string
	Viewer    uuid.UUID
	// AfterPlace and AfterID are the Place and ID of the last entrant of the page before.
	AfterPlace int64
	AfterID    uuid.UUID
	Limit      int
}

// ContestStandings are a page of a contest's entrants, best first.
type ContestStandings struct {
	Page[Entrant]
	Contest Contest
}

// ContestStandings returns what a viewer may see of a contest's standings.
func (s *Store) ContestStandings(ctx context.Context, query StandingsQuery) (ContestStandings, error) {
	c, err := s.settledContest(ctx, query.ContestID, query.Viewer)
	if err != nil {
		return ContestStandings{}, err
	}
	standings := ContestStandings{Contest: c}
	if !c.showsRanks() {
		if c.Me != nil && query.AfterID == uuid.Nil {
			standings.Items = []Entrant{*c.Me}
		}
		return standings, nil
	}

	actions := min(query.Limit, c.EntrantCount) * actionsPerRowShown
	if query.AfterID != uuid.Nil {
		actions += c.EntrantCount // to count those above
	}
	if err := Spend(ctx, actions); err != nil {
		return ContestStandings{}, err
	}
	err = s.inSnapshot(ctx, func(tx pgx.Tx) (err error) {
		standings.Page, err = c.rankedPage(ctx, tx, query)
		return err
	})
	if err != nil {
		return ContestStandings{}, fmt.Errorf("reading standings: %w", err)
	}
	return standings, nil
}

func (c *Contest) showsRanks() bool { return !c.StandingsAtClose || c.sealed || c.viewerIsOrganizer() }

func (c *Contest) rankedPage(ctx context.Context, q querier, query StandingsQuery) (Page[Entrant], error) {
	lastPlace, isFirstPage := unrankedPlace, query.AfterID == uuid.Nil
	if c.viewerIsOrganizer() {
		lastPlace = absentPlace
	}
	if isFirstPage {
		query.AfterPlace = math.MinInt64
	}
	entrants, err := collect(ctx, q, c.scanEntrant, selectEntrants+`
		contest_id = $1 and (place, id) > ($2, $3) and place <= $4 order by place, id limit $5`,
		c.ID, query.AfterPlace, query.AfterID, lastPlace, query.Limit+1)
	page := pageOf(entrants, query.Limit)
	if err != nil || len(entrants) == 0 || !entrants[0].isRanked() {
		return page, err
	}

	// Only the page's first score needs counting: every later one begins on the page itself.
	var above, tiedBefore int
	if !isFirstPage {
		err = q.QueryRow(ctx, `
			select (select count(*) from contest_entrants where contest_id = $1 and place < $2),
			       (select count(*) from contest_entrants where contest_id = $1 and place = $2 and id < $3)`,
			c.ID, entrants[0].Place, entrants[0].ID).Scan(&above, &tiedBefore)
	}
	rank := above + 1
	for i := range page.Items {
		if i > 0 && entrants[i].Place != entrants[i-1].Place {
			rank = above + tiedBefore + i + 1
		}
		if entrants[i].isRanked() {
			page.Items[i].Rank = rank
		}
	}
	return page, err
}

func (e *Entrant) isRanked() bool { return e.Place < unrankedPlace }

func rankOf(ctx context.Context, q querier, c *Contest, e *Entrant) (rank int, err error) {
	if !e.isRanked() {
		return 0, nil
	}
	if err := Spend(ctx, c.EntrantCount); err != nil {
		return 0, err
	}
	// The entrant is left out, since they may have moved up since they were read.
	err = q.QueryRow(ctx, `select 1 + count(*) from contest_entrants where contest_id = $1 and place < $2 and id <> $3`, c.ID, e.Place, e.ID).Scan(&rank)
	if err != nil {
		return 0, fmt.Errorf("finding a rank: %w", err)
	}
	return rank, nil
}
