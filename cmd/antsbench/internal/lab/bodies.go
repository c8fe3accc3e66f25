package lab

import (
	"fmt"
	"strings"
	"time"
)

// Calm is a definition with no bee until its last turn and food for thousands of ants,
// so that a game's log can grow while its board stays the same.
const Calm = `{"tunnels":["........"],"waves":[{"turn":499,"count":1}],"food":100000,"max_turns":500}`

// GameOn is the request for a game on a definition.
func GameOn(definition string) string { return `{"definition":` + definition + `}` }

// TimedGameOn is [GameOn] with turns of one second.
func TimedGameOn(definition string) string {
	return `{"turn_seconds":1,"definition":` + definition + `}`
}

// PlaceAndRemove is the request to make pairs of moves that cancel out, and then advance.
func PlaceAndRemove(pairs, turns int) string {
	const pair = `{"ant_type":"wall","place":"0_0"},{"action":"remove","place":"0_0"}`
	return fmt.Sprintf(`{"moves":%s,"count":%d}`, Repeated(pairs, pair), turns)
}

// Contest is the request for a contest with a roster, which is open for an hour.
func Contest(id string, rounds int) string {
	closes := time.Now().Add(time.Hour).Format(time.RFC3339)
	return fmt.Sprintf(`{"id":%q,"scenario":"full","rounds":%d,"access":"roster","closes_at":%q}`, id, rounds, closes)
}

// List returns a JSON array.
func List(count int, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

// Repeated is [List] of one item.
func Repeated(count int, item string) string { return List(count, func(int) string { return item }) }
