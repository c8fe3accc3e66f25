package store

import (
	"cmp"
	"sync"

	"github.com/antsvsbees/ants/domain"
)

// A scenario's title can change or be hidden at any time, so it is never stored
// with a game. Whatever reads a game's player's name reads the title with it.

var builtinTitles = sync.OnceValue(func() map[string]string {
	titles := make(map[string]string)
	for _, builtin := range domain.Builtins() {
		titles[builtin.ID] = builtin.Title
	}
	return titles
})

// publishedTitle is SQL for the title of the published scenario with an id. It is
// empty if there is none to show.
func publishedTitle(id string) string {
	return `coalesce((select title from scenarios where id = ` + id + ` and hidden_at is null), '')`
}

// scenarioTitle returns any scenario's title, given its publishedTitle.
func scenarioTitle(id, published string) string { return cmp.Or(builtinTitles()[id], published) }
