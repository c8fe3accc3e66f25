package quota

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
)

// A Scope is whose limit was reached.
type Scope string

// The scopes. Only the server's is no fault of the client.
const (
	PlayerScope  Scope = "player"
	AddressScope Scope = "address"
	ServerScope  Scope = "server"
)

// A LimitError turns a request away for now. Nothing of the request was done.
type LimitError struct {
	Scope   Scope
	Seconds int // to wait

	reason  string // for the metrics
	message string
}

func refuse(scope Scope, reason string, wait time.Duration, format string, args ...any) *LimitError {
	return &LimitError{Scope: scope, Seconds: max(1, int(math.Ceil(wait.Seconds()))), reason: reason, message: fmt.Sprintf(format, args...)}
}

// Error is safe to show to the client.
func (r *LimitError) Error() string {
	return fmt.Sprintf("%s; try again in %d s", r.message, r.Seconds)
}

// RefusalIn returns the refusal that an error amounts to, or nil.
func RefusalIn(err error) *LimitError {
	if refusal, ok := errors.AsType[*LimitError](err); ok {
		return refusal
	}
	switch {
	case errors.Is(err, meter.ErrQueueFull):
		return refuse(AddressScope, "heavy_queue", 0, "your address has too many heavy requests waiting")
	case errors.Is(err, meter.ErrBusy):
		return refuse(ServerScope, "heavy_queue", 0, "this server is busy with other heavy work, such as simulations and large games")
	case errors.Is(err, games.ErrBusy):
		return refuse(ServerScope, "game_queue", 0, "earlier moves in this game have not finished, so this one was not tried")
	}
	return nil
}
