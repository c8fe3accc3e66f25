package games

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/gate"
)

// contestPollInterval is how soon a follower learns of a deadline or of lost access.
const contestPollInterval = 250 * time.Millisecond

// pollContestFollowers wakes the followers whose game has reached its deadline, or who
// may see it no more. Neither adds an event, so they need a poll of their own.
func (s *Store) pollContestFollowers(ctx context.Context) error {
	var followed []*Follower
	for f := range s.contestFollowers.Range {
		followed = append(followed, f.(*Follower))
	}
	if len(followed) == 0 {
		return nil
	}
	if err := s.noteRevokedTokens(ctx, followed); err != nil {
		return err
	}
	// The entrants of a deleted contest keep the zero state, which nobody may see.
	states := make(map[gate.View]gate.State)
	for _, f := range followed {
		states[gate.View{Entrant: f.entrant, Viewer: f.viewer()}] = gate.State{}
	}
	found, err := gate.States(ctx, s.db, slices.Collect(maps.Keys(states)))
	if err != nil {
		return err
	}
	for _, state := range found {
		states[gate.View{Entrant: state.ID, Viewer: state.Viewer}] = state
	}
	for _, f := range followed {
		if state := states[gate.View{Entrant: f.entrant, Viewer: f.viewer()}]; state.Late || !state.Within(f.caller.Scopes).MaySee(f.player) {
			f.mustCheckContest.Store(true)
			f.subscription.Wake()
		}
	}
	return nil
}

func (s *Store) noteRevokedTokens(ctx context.Context, followed []*Follower) error {
	var tokens []uuid.UUID
	for _, f := range followed {
		if f.caller.TokenID != uuid.Nil {
			tokens = append(tokens, f.caller.TokenID)
		}
	}
	revoked, err := accounts.RevokedAmong(ctx, s.db, tokens)
	for _, f := range followed {
		if revoked[f.caller.TokenID] || f.caller.ExpiredBy(s.db.Clock()) {
			f.tokenRevoked.Store(true)
		}
	}
	return err
}
