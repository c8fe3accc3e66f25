package contests

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/pg"
)

// A Role is a place on a contest's staff. It is empty for anyone else.
type Role string

// The roles. An assistant may do all that the organizer may, except change the staff, and
// delete or close the contest.
const (
	Organizer Role = "organizer"
	Assistant Role = "assistant"
)

const maxAssistants = 100

// A Member is one of a contest's staff.
type Member struct {
	PlayerID uuid.UUID
	Player   string
	Role     Role
}

// GetForStaff returns a contest, and refuses a caller who is not on its staff.
func (s *Store) GetForStaff(ctx context.Context, id string, caller uuid.UUID) (Contest, error) {
	contest, err := s.settledContest(ctx, id, caller)
	return contest, cmp.Or(err, contest.checkRole(Assistant))
}

func (c *Contest) checkRole(least Role) error {
	switch {
	case c.Role == Organizer || c.Role == least:
		return nil
	case least == Organizer:
		return domain.Errorf(codes.Forbidden, "only the organizer of the contest %s may do this", domain.Quote(c.ID))
	}
	return domain.Errorf(codes.Forbidden, "only the staff of the contest %s may do this", domain.Quote(c.ID))
}

// ListStaff lists a contest's organizer and then its assistants by name, for the staff.
func (s *Store) ListStaff(ctx context.Context, id string, caller uuid.UUID) ([]Member, error) {
	c, err := s.GetForStaff(ctx, id, caller)
	if err != nil {
		return nil, err
	}
	staff, err := pg.Collect(ctx, s.db, pgx.RowToStructByPos[Member], `
		select id, name, case when id = $2 then 'organizer' else 'assistant' end from players
		where id = any($2::uuid || array(select player_id from contest_assistants where contest_id = $1)) and removed_at is null
		order by id <> $2, name_key`, c.ID, c.OrganizerID)
	if err != nil {
		return nil, fmt.Errorf("listing staff: %w", err)
	}
	return staff, nil
}

// AddAssistant puts a player, by name or id, on the staff, for the organizer. An assistant who
// names themself accepts the place. It is safe to repeat.
func (s *Store) AddAssistant(ctx context.Context, id string, caller uuid.UUID, nameOrID string) (Member, error) {
	player, findErr := s.accounts.FindPlayer(ctx, nameOrID)
	member := Member{player.ID, player.Name, Assistant}
	err := s.asStaff(ctx, id, caller, roleToChange(player.ID, caller), func(tx pgx.Tx, c *Contest) error {
		if findErr != nil {
			return findErr
		}
		if c.Role == Assistant {
			_, err := tx.Exec(ctx, `update contest_assistants set accepted = true where contest_id = $1 and player_id = $2 and not accepted`, c.ID, caller)
			return err
		}
		theirs, err := readContest(ctx, tx, id, player.ID)
		if err != nil || theirs.Role != "" {
			member.Role = theirs.Role
			return err
		}
		if err := theirs.checkNotEntrant(); err != nil {
			return err
		}
		added, err := tx.Exec(ctx, `
			insert into contest_assistants select $1, $2::uuid where (select count(*) from contest_assistants where contest_id = $1) < $3`,
			c.ID, player.ID, maxAssistants)
		switch {
		case pg.Violates(err, "contest_assistants_player_id_fkey"):
			return domain.Errorf(codes.NotFound, "the player %s has just been deleted", domain.Quote(player.Name))
		case err != nil:
			return err
		case added.RowsAffected() == 0:
			return domain.Errorf(codes.Forbidden, "the contest %s has its limit of %d assistants", domain.Quote(c.ID), maxAssistants)
		}
		return c.record(ctx, tx, LogEntry{Action: "assistant_added", member: player.ID})
	})
	return member, err
}

// RemoveAssistant takes a player, by name or id, off the staff, for the organizer or for themself.
func (s *Store) RemoveAssistant(ctx context.Context, id string, caller uuid.UUID, nameOrID string) error {
	player, findErr := s.accounts.FindPlayer(ctx, nameOrID)
	return s.asStaff(ctx, id, caller, roleToChange(player.ID, caller), func(tx pgx.Tx, c *Contest) error {
		switch {
		case findErr != nil:
			return findErr
		case player.ID == caller && c.Role == Organizer:
			return domain.Errorf(codes.Forbidden, "the organizer cannot leave the staff; the server's operator can name another")
		}
		removed, err := tx.Exec(ctx, `delete from contest_assistants where contest_id = $1 and player_id = $2`, c.ID, player.ID)
		if err != nil || removed.RowsAffected() == 0 {
			return err
		}
		return c.record(ctx, tx, LogEntry{Action: "assistant_removed", member: player.ID})
	})
}

// roleToChange is the least role with which a caller may change a player's place on the staff.
func roleToChange(player, caller uuid.UUID) Role {
	if player == caller {
		return Assistant
	}
	return Organizer
}

func (c *Contest) checkNotEntrant() error {
	if c.Me != nil {
		return domain.Errorf(codes.Forbidden, "%s is an entrant in the contest %s, and so cannot be on its staff", domain.Quote(c.Me.Player), domain.Quote(c.ID))
	}
	return nil
}

func (c *Contest) checkNotStaff() error {
	if c.Role != "" {
		return domain.Errorf(codes.Forbidden, "you are on the staff of the contest %s, and so cannot enter it; an assistant may leave the staff first", domain.Quote(c.ID))
	}
	return nil
}
