#!/bin/sh
# A bot in shell, curl and jq. It asks for the legal moves, simulates each, and
# makes the one that ends best. It exits with 0 only if it wins.
#
#   ANTS_URL=http://127.0.0.1:8080 docs/examples/bot.sh
set -eu

server=${ANTS_URL:-http://127.0.0.1:8080}
token=

# api PATH gets, and api PATH BODY posts. A refusal is shown and stops the bot.
api() {
	reply=$(curl --silent --show-error --fail-with-body ${token:+--oauth2-bearer "$token"} \
		${2:+--data "$2"} "${server%/}/v1$1") || {
		printf '%s\n' "$reply" >&2
		return 1
	}
	printf '%s\n' "$reply"
}

# pick JSON FILTER
pick() { printf '%s\n' "$1" | jq --raw-output --compact-output "$2"; }

# worth MOVES is the mean score if the bot makes these moves and then no more.
worth() {
	simulation=$(api /simulations "{\"game\": \"$id\", \"moves\": $1, \"runs\": 10, \"seed\": 1}") &&
		pick "$simulation" '.mean_score | floor'
}

account=$(api /players '{}')
token=$(pick "$account" .token)
game=$(api /games '{"scenario": "default"}')
id=$(pick "$game" .id)

while [ "$(pick "$game" .status)" = active ]; do
	best='[]'
	best_worth=$(worth "$best")
	legal=$(api "/games/$id/legal-moves")
	for moves in $(pick "$legal" '.items[] | select(.drowns | not) | [.]'); do
		moves_worth=$(worth "$moves")
		if [ "$moves_worth" -gt "$best_worth" ]; then
			best=$moves best_worth=$moves_worth
		fi
	done
	game=$(api "/games/$id/turns" "{\"moves\": $best}")
	pick "$game" '.events[] | select(.type == "ant_placed") | "turn \(.turn): \(.ant_type) on \(.place)"'
done

pick "$game" '"\(.status) at turn \(.turn) with score \(.score)"'
[ "$(pick "$game" .status)" = won ]
