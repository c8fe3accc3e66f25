package scenarios

import "cmp"

// PublishedTitleSQL is SQL for the title of the published scenario with an id. It is
// empty if there is none to show.
func PublishedTitleSQL(id string) string {
	return `coalesce((select title from scenarios where id = ` + id + ` and hidden_at is null), '')`
}

// Title returns any scenario's title, given what [PublishedTitleSQL] gave.
func Title(id, published string) string { return cmp.Or(builtinsByID()[id].Title, published) }

// IsBuiltin reports whether an id, in its canonical spelling, is a built-in scenario's.
func IsBuiltin(id string) bool {
	_, found := builtinsByID()[id]
	return found
}
