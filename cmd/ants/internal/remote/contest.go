package remote

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/api/client"
)

// ContestFlags say which contest to play in.
type ContestFlags struct {
	Contest string `placeholder:"ID" help:"Join a contest, and play on from where you stopped."`
	Code    string `placeholder:"CODE" help:"Your code for the contest, the first time."`
	Attempt *int   `placeholder:"N" help:"The attempt to play; the latest that you have begun if left out."`
}

// Check refuses flags that mean nothing without a contest.
func (f ContestFlags) Check() error {
	if f.Contest == "" && (f.Code != "" || f.Attempt != nil) {
		return errors.New("--code and --attempt need --contest")
	}
	return nil
}

// An Entrant is a player in a contest, with the attempt that they are playing.
type Entrant struct {
	*Player
	Contest *client.Contest // as it was last read
	Attempt int
}

// Enter joins a contest. It prefers a saved player who is in it already.
func (s *Server) Enter(ctx context.Context, flags ContestFlags) (*Entrant, error) {
	contest, err := s.GetContest(ctx, strings.TrimSpace(flags.Contest), nil)
	if err != nil {
		return nil, err
	}
	player, err := s.savedEntrant(ctx, contest)
	if player == nil && err == nil {
		if contest.Access == "roster" && strings.TrimSpace(flags.Code) == "" {
			return nil, fmt.Errorf("the contest %s takes a code from its organizer; give it with --code", contest.ID)
		}
		player, err = s.SignIn(ctx)
	}
	if err != nil {
		return nil, err
	}
	if contest, err = player.JoinContest(safeToRepeat(ctx), contest.ID, nil, client.JoinRequest{Code: &flags.Code}); err != nil {
		return nil, fmt.Errorf("joining as %s: %w", player.Name, err)
	}

	// Attempts are few, so a new one is begun only when it is asked for.
	e := &Entrant{Player: player, Contest: contest, Attempt: 1}
	if flags.Attempt != nil {
		e.Attempt = *flags.Attempt
	} else if begun := contest.Me.Attempts; len(begun) > 0 {
		e.Attempt = begun[len(begun)-1].Attempt
	}
	return e, nil
}

// savedEntrant returns nil if no saved player has joined. A code joins only one
// player, so on a roster a person and their bot share whichever of them joined.
func (s *Server) savedEntrant(ctx context.Context, contest *client.Contest) (*Player, error) {
	keyrings := []keyring{s.keyring}
	if contest.Access == "roster" {
		keyrings = append(keyrings, s.keyring.sibling(s.role.other()))
	}
	return s.firstSaved(keyrings, func(api *client.API, _ *savedToken) (string, error) {
		seen, err := api.GetContest(ctx, contest.ID, nil)
		if err != nil || seen.Me == nil || !s.wantsName(*seen.Me.Player) {
			return "", err
		}
		return *seen.Me.Player, nil
	})
}

// FindGame reads a game. A contest hides its games from others, so one that is not
// found is asked for again as each saved player.
func (s *Server) FindGame(ctx context.Context, id string) (game *client.Game, err error) {
	game, missing := s.GetGame(ctx, id, nil)
	if client.CodeOf(missing) != "not_found" {
		return game, missing
	}
	reader, err := s.firstSaved([]keyring{s.keyring}, func(api *client.API, _ *savedToken) (name string, err error) {
		if game, err = api.GetGame(ctx, id, nil); err != nil {
			return "", err
		}
		return game.Player, nil
	})
	if reader == nil && err == nil {
		err = missing
	}
	return game, err
}

// NextRound starts or resumes the attempt's lowest unfinished round. It returns nil
// if there is none.
func (e *Entrant) NextRound(ctx context.Context) (*client.Update, error) {
	game, err := e.StartRound(safeToRepeat(ctx), e.Contest.ID, nil, client.RoundRequest{Attempt: &e.Attempt})
	if client.CodeOf(err) == "no_rounds_left" {
		return nil, nil
	}
	return game, e.AddRankIfClosed(ctx, err)
}

// AddRankIfClosed adds the entrant's rank to an error that says their deadline has passed.
func (e *Entrant) AddRankIfClosed(ctx context.Context, err error) error {
	if client.CodeOf(err) != "contest_closed" || e.refresh(ctx) != nil {
		return err
	}
	return fmt.Errorf("%w%s", err, e.rankLine())
}

// Deadline describes the entrant's deadline, in this machine's time zone.
func (e *Entrant) Deadline() string {
	return e.Contest.Me.ClosesAt.Local().Format("Mon 2 Jan 2006 15:04 MST")
}

// Progress reads the contest again, and describes how the entrant stands.
func (e *Entrant) Progress(ctx context.Context) (string, error) {
	if err := e.refresh(ctx); err != nil {
		return "", err
	}
	contest, totals := e.Contest, e.totals()
	text := fmt.Sprintf("Attempt %d of %d: %d of %d rounds finished, %d won, score %d.",
		e.Attempt, contest.Attempts, totals.RoundsFinished, contest.Rounds, totals.Wins, totals.Score)
	text += e.rankLine()
	if !e.HasRoundsLeft() && e.Attempt < contest.Attempts {
		text += fmt.Sprintf("\nFor the next attempt, add --attempt %d. The best one counts.", e.Attempt+1)
	}
	return text, nil
}

func (e *Entrant) refresh(ctx context.Context) error {
	contest, err := e.GetContest(ctx, e.Contest.ID, nil)
	if err != nil {
		return err
	}
	if contest.Me == nil {
		return fmt.Errorf("%s is no longer in the contest %s", e.Name, contest.ID)
	}
	e.Contest = contest
	return nil
}

// rankLine returns a line to append to a message, or "" if the entrant has no rank.
func (e *Entrant) rankLine() string {
	me := e.Contest.Me
	if me.Rank == nil {
		return ""
	}
	return fmt.Sprintf("\n%s has rank %d in %s, with %d in attempt %d.", e.Name, *me.Rank, e.Contest.ID, me.Score, *me.Attempt)
}

// HasRoundsLeft reports whether the attempt was unfinished when the contest was last read.
func (e *Entrant) HasRoundsLeft() bool { return e.totals().RoundsFinished < e.Contest.Rounds }

func (e *Entrant) totals() client.Attempt {
	for _, attempt := range e.Contest.Me.Attempts {
		if attempt.Attempt == e.Attempt {
			return attempt
		}
	}
	return client.Attempt{}
}
