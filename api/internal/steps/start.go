package steps

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
)

const lookupTimeout = 5 * time.Second

// A storedGame is the game that an item last named. It is kept because a search starts
// many items from one game.
type storedGame struct {
	id     string
	latest *games.Game
	past   *games.Game // at the version last asked for
}

// start returns the position that an item begins from.
func (p *player) start(item *wire.Step) (*domain.Game, error) {
	switch {
	case item.State != nil:
		return p.restore(*item.State)
	case item.Game != nil:
		stored, err := p.find(*item.Game, item.Version)
		if err != nil {
			return nil, err
		}
		return stored.Sandbox(cmp.Or(string(item.Reseed), games.NewSeed())), nil
	default:
		return domain.NewGame(p.Scenario, string(item.Seed)), nil
	}
}

func (p *player) restore(state string) (*domain.Game, error) {
	saved, err := wire.StateEncoding.DecodeString(strings.TrimSpace(state))
	if err != nil {
		return nil, p.invalid("state", "must be the state of an earlier result, exactly as it was given")
	}
	game, err := domain.Restore(p.Scenario, saved)
	if err != nil {
		return nil, p.invalid("state", "cannot be played: %s", err)
	}
	return game, nil
}

func (p *player) find(id string, version *int) (*games.Game, error) {
	if p.stored == nil || p.stored.id != id {
		game, err := p.load(id)
		switch {
		case domain.CodeOf(err) == codes.NotFound:
			return nil, p.invalid("game", "must be the id of a game, and %s is not", domain.Quote(id))
		case err != nil:
			return nil, err
		case !game.Scenario().PlaysLike(p.Scenario):
			return nil, p.invalid("game", "is on another scenario; give that game's scenario or definition")
		}
		p.stored = &storedGame{id: id, latest: game, past: game}
		if err := p.count(game.ReplayActions()); err != nil {
			return nil, err
		}
	}
	return p.rewind(optional.ValueOr(version, p.stored.latest.Version))
}

func (p *player) rewind(version int) (*games.Game, error) {
	switch latest := p.stored.latest; {
	case version > latest.Version:
		return nil, p.invalid("version", "must be at most %d, which is the game as it stands", latest.Version)
	case version == p.stored.past.Version:
		return p.stored.past, nil
	}
	past, err := p.Store.Games.History(p.stored.latest).AtVersion(p.ctx, version)
	if err != nil {
		return nil, err
	}
	p.stored.past = past
	return past, p.count(past.ReplayActions())
}

func (p *player) load(text string) (*games.Game, error) {
	if err := p.spend(actionsPerLookup); err != nil {
		return nil, err
	}
	// A client that hangs up must not cancel a query, which would close a pooled connection.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(p.ctx), lookupTimeout)
	defer cancel()
	id, _ := uuid.Parse(strings.TrimSpace(text)) // a bad id parses as zero, which no game has
	return p.Store.Games.Get(ctx, id, p.Caller)
}

// invalid refuses a field of the item that is being played.
func (p *player) invalid(field, format string, args ...any) error {
	return codes.InvalidField(fmt.Sprintf("items[%d].%s", p.done, field), format, args...)
}
