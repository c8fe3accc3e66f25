#!/bin/sh
# Announces each new record, in shell, curl and jq. It keeps its place in a file, so it can be
# stopped for up to 30 days, and goes on with nothing missed or repeated.
#
#   ANTS_URL=http://127.0.0.1:8080 docs/examples/announcer.sh last-id.txt
set -u

server=${ANTS_URL:-http://127.0.0.1:8080}
place=${1:?name the file in which to keep the place}
after=$(touch "$place" && cat "$place") || exit

# A signal ends the loop, and so cannot come between announcing and keeping the place.
stopping=
trap 'stopping=yes' INT TERM

pick() { printf '%s\n' "$page" | jq --raw-output "$1"; }

while [ -z "$stopping" ]; do
	page=$(curl --silent --show-error --max-time 10 "${server%/}/v1/feed?type=record&after=$after")
	if [ "$(pick .code)" = feed_expired ]; then
		echo "Records may have been missed. Delete $place to begin again." >&2
		exit 1
	fi
	# Any other failure is tried again. The first page only finds the end of the feed.
	if last=$(pick '.last_id // empty') && [ -n "$last" ] &&
		news=$(pick '.items[].game | "\(.player) set a record of \(.score) on \(.scenario)"'); then
		[ -z "$after" ] || [ -z "$news" ] || printf '%s\n' "$news"
		after=$last
		echo "$after" >"$place" || exit
	fi
	[ -n "$stopping" ] || sleep 1
done
