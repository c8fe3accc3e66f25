"""The command's `--contest`, which behaves as that of `ants bot` does."""

from datetime import datetime

from ._client import Client
from ._error import JSON, Error
from ._play import outcome, play
from ._strategy_file import StrategyFile
from ._terminal import say


def compete(client: Client, file: StrategyFile, contest_id: str, code: str | None, attempt: int | None) -> None:
    """Plays what is left of one attempt."""
    contest = _join(client, contest_id, code)
    me = contest["me"]
    if attempt is None:  # attempts are few, so a new one is begun only when it is asked for
        attempt = max((begun["attempt"] for begun in me["attempts"]), default=1)
    deadline = _local_time(me["closes_at"])
    say(f"Playing attempt {attempt} of {contest['id']} as {me['player']}. The deadline is {deadline}.")
    try:
        for game in client.contest_games(contest_id, attempt):
            ended = play(client, game, file.load(f"round {game['round']}; run this again to go on from there"))
            say(f"Round {game['round']} of {contest['rounds']}: {outcome(ended)}.")
    except Error as error:
        if error.code == "contest_closed":
            _print_rank(client.contest(contest_id))
        raise
    _print_progress(client.contest(contest_id), attempt)


def _join(client: Client, contest_id: str, code: str | None) -> JSON:
    try:
        return client.join(contest_id, code)
    except Error as error:
        if error.code != "forbidden":
            raise
        if not code and client.contest(contest_id)["access"] == "roster":
            detail = f"the contest {contest_id} takes a code from its organizer; give it with --code"
        else:
            detail = f"joining as {client.me()['name']}: {error}"
        raise Error(error.code, detail) from None


def _print_progress(contest: JSON, attempt: int) -> None:
    if "me" not in contest:  # a new code has let another player take over
        raise Error("forbidden", f"you are no longer in the contest {contest['id']}")
    [totals] = [begun for begun in contest["me"]["attempts"] if begun["attempt"] == attempt]
    say(
        f"Attempt {attempt} of {contest['attempts']}: {totals['rounds_finished']} of {contest['rounds']} "
        f"rounds finished, {totals['wins']} won, score {totals['score']:,}."
    )
    _print_rank(contest)
    if attempt < contest["attempts"]:
        say(f"For the next attempt, add --attempt {attempt + 1}. The best one counts.")


def _print_rank(contest: JSON) -> None:
    if "rank" in (me := contest.get("me", {})):
        best = f"{me['score']:,} in attempt {me['attempt']}"
        say(f"{me['player']} has rank {me['rank']:,} in {contest['id']}, with {best}.")


def _local_time(timestamp: str) -> str:
    try:
        return f"{datetime.fromisoformat(timestamp.replace('Z', '+00:00')).astimezone():%a %d %b %Y %H:%M %Z}"
    except (OverflowError, OSError, ValueError):  # too far off for this machine's calendar
        return timestamp
