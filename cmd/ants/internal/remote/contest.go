package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain/optional"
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
	Server  *Server
	Contest *client.Contest // as it was last read
	Attempt int
}

// Enter connects to the server and joins a contest, unless a saved player has joined already.
// If the flags name none, it is the daily challenge.
func (f Flags) Enter(ctx context.Context, role Role, flags ContestFlags, notices terminal.Printer) (*Entrant, error) {
	s, err := f.newServer(role, notices)
	if err != nil {
		return nil, err
	}
	if err := s.probe(ctx, true); err != nil { // a contest's address comes from its organizer
		return nil, err
	}
	e := &Entrant{Server: s, Attempt: 1}
	if flags.Contest == "" {
		e.Contest, err = s.GetDaily(ctx, nil)
	} else {
		e.Contest, err = s.GetContest(ctx, strings.TrimSpace(flags.Contest), nil)
	}
	if err != nil {
		return nil, err
	}
	if e.Player, err = s.join(ctx, e.Contest, strings.TrimSpace(flags.Code)); err != nil {
		return nil, err
	}
	if err := e.refresh(ctx); err != nil {
		return nil, err
	}

	// Attempts are few, so a new one is begun only when it is asked for.
	for _, begun := range e.Contest.Me.Attempts {
		if !e.isVoided(begun.Attempt) {
			e.Attempt = begun.Attempt
		}
	}
	e.Attempt = optional.ValueOr(flags.Attempt, e.Attempt)
	return e, nil
}

func (s *Server) join(ctx context.Context, contest *client.Contest, code string) (*Player, error) {
	player, err := s.savedEntrant(ctx, contest)
	switch {
	case err != nil, player != nil && code == "":
		return player, err
	case player == nil && code == "" && contest.Access == "roster":
		return nil, fmt.Errorf("the contest %s takes a code from its organizer; give it with --code, or run `ants login` if you have joined in a browser", contest.ID)
	case player == nil:
		if player, err = s.LastUsed(ctx); err != nil {
			return nil, err
		}
	}
	if player == nil {
		// One call does both or neither, so a wrong code takes no name.
		return s.signUp(ctx, client.SignUpRequest{Contest: &contest.ID, Code: &code})
	}
	// For a player who has joined already, this checks that the code is theirs.
	if _, err = player.JoinContest(safeToRepeat(ctx), contest.ID, nil, client.JoinRequest{Code: &code}); err == nil {
		return player, nil
	}
	if s.name == "" && client.CodeOf(err) == "forbidden" {
		err = fmt.Errorf("%w. If you are not %s, give a name of your own with --name", err, player.Name)
	}
	return nil, fmt.Errorf("joining as %s: %w", player.Name, err)
}

// savedEntrant returns the saved player who has joined, or nil. It refuses to choose
// among several, since the wrong choice would spend a classmate's attempt.
func (s *Server) savedEntrant(ctx context.Context, contest *client.Contest) (*Player, error) {
	keyrings := []keyring{s.keyring}
	if contest.Access == "roster" { // a code joins only one player, so a person and their bot share it
		keyrings = append(keyrings, s.keyring.sibling(s.role.other()))
	}
	var entrant *Player
	joined := map[string]bool{} // by name, since a player may have several tokens
	for _, keys := range keyrings {
		_, err := s.findSaved(ctx, keys, func(p *Player) (bool, error) {
			seen, err := p.GetContest(ctx, contest.ID, nil)
			if err == nil && seen.Me != nil {
				entrant, joined[p.Name] = cmp.Or(entrant, p), true
			}
			return entrant != nil && s.name != "", err
		})
		if err != nil {
			return nil, err
		}
	}
	if len(joined) > 1 {
		return nil, fmt.Errorf("several saved players have joined the contest %s: %s; say who you are with --name",
			contest.ID, strings.Join(slices.Sorted(maps.Keys(joined)), ", "))
	}
	return entrant, nil
}

// NextRound starts or resumes the attempt's lowest unfinished round. It returns nil
// if there is none.
func (e *Entrant) NextRound(ctx context.Context) (*client.Update, error) {
	game, err := e.StartRound(safeToRepeat(ctx), e.Contest.ID, nil, client.RoundRequest{Attempt: &e.Attempt})
	if client.CodeOf(err) == "no_rounds_left" {
		return nil, nil
	}
	return game, e.Explain(ctx, err)
}

// Explain adds what the entrant can do next to a refusal by the contest.
func (e *Entrant) Explain(ctx context.Context, err error) error {
	if refusal, ok := errors.AsType[*client.Error](err); ok && refusal.Attempt != nil {
		return fmt.Errorf("%w, with --attempt %d", err, *refusal.Attempt)
	}
	if client.CodeOf(err) != "contest_closed" || e.refresh(ctx) != nil {
		return err
	}
	text := e.resultLine()
	if e.Contest.Status != "closed" {
		text += "\nIf you are given more time, run this again to play on."
	}
	return fmt.Errorf("%w%s", err, text)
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
	if contest.Me.Streak != nil {
		return fmt.Sprintf("Your streak is %d. The next challenge begins at %s.%s", *contest.Me.Streak, e.Deadline(), e.resultLine()), nil
	}
	text := fmt.Sprintf("Attempt %d of %d: %d of %d rounds finished, %d won, score %d.",
		e.Attempt, contest.Me.AttemptsAllowed, totals.RoundsFinished, contest.Rounds, totals.Wins, totals.Score)
	text += e.resultLine()
	next := e.Attempt + 1
	for e.isVoided(next) {
		next++
	}
	if !e.HasRoundsLeft() && next <= contest.Me.AttemptsAllowed {
		text += fmt.Sprintf("\nFor the next attempt, add --attempt %d. The best one counts.", next)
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

// resultLine returns a line to append to a message, or "" if no round is finished.
func (e *Entrant) resultLine() string {
	switch me := e.Contest.Me; {
	case me.Attempt == nil:
		return ""
	case me.Rank == nil: // as in a private contest
		return fmt.Sprintf("\n%s has %d in attempt %d of %s.", e.Name, me.Score, *me.Attempt, e.Contest.ID)
	default:
		return fmt.Sprintf("\n%s has rank %d in %s, with %d in attempt %d.", e.Name, *me.Rank, e.Contest.ID, me.Score, *me.Attempt)
	}
}

// HasRoundsLeft reports whether the attempt was unfinished when the contest was last read.
func (e *Entrant) HasRoundsLeft() bool { return e.totals().RoundsFinished < e.Contest.Rounds }

func (e *Entrant) isVoided(attempt int) bool {
	return slices.Contains(e.Contest.Me.VoidedAttempts, attempt)
}

func (e *Entrant) totals() client.Attempt {
	for _, attempt := range e.Contest.Me.Attempts {
		if attempt.Attempt == e.Attempt {
			return attempt
		}
	}
	return client.Attempt{}
}
