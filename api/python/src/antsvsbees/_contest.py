"""The command's `--contest`, which behaves as that of `ants bot` does, but tries the bot first."""

import functools
import sys
from datetime import datetime
from statistics import fmean

from ._client import Client
from ._engine import Engine, EngineChoice
from ._error import JSON, Error
from ._play import link_to, outcome, play_stored
from ._strategy_file import StrategyFile
from ._terminal import printable, say
from ._watch import StrategyError

PRACTICE_SEEDS = range(5)


def compete(
    client: Client,
    file: StrategyFile,
    contest_id: str,
    code: str | None,
    attempt: int | None,
    engine_choice: EngineChoice,
    ask: bool,
) -> None:
    """Plays what is left of one attempt."""
    contest = _join(client, contest_id, code)
    me = contest["me"]
    if attempt is None:
        attempt = _latest_attempt(contest)
    deadline = _local_time(me["closes_at"])
    say(f"Playing attempt {attempt} of {contest['id']} as {me['player']}. The deadline is {deadline}.")
    with Engine(client, contest["scenario"], engine_choice) as engine, file.ready_for(engine):
        if _can_be_played(contest, attempt):
            _practise(engine, file)
            if ask and not _totals(contest, attempt) and not _agrees_to_begin(contest, attempt):
                say("No attempt was spent.")
                return
        try:
            _play_rounds(engine, file, contest, attempt)
        except Error as error:
            if error.code == "contest_closed":
                _print_rank(contest := client.contest(contest_id))
                if contest["status"] != "closed":
                    error.detail += "\nIf you are given more time, run this again to play on."
            elif error.code == "attempt_voided" and "attempt" in error.problem:
                error.detail += f"\nTo play it, add --attempt {error.problem['attempt']}."
            raise
    _print_progress(client.contest(contest_id), attempt)


def _join(client: Client, contest_id: str, code: str | None) -> JSON:
    try:
        return client.join(contest_id, code)
    except Error as error:
        if error.code != "forbidden":
            raise
        if not code and client._send("GET", f"/v1/contests/{contest_id.strip()}", anonymous=True)["access"] == "roster":
            error.detail = f"the contest {contest_id} takes a code from its organizer; give it with --code"
            error.detail += "\nIf you joined in a browser, run `antsvsbees login` instead."
        elif "used by another player" in error.detail:
            error.detail += "\nIf you joined in a browser, run `antsvsbees login`, and then this again."
        elif client._token:
            error.detail = f"joining as {client.me()['name']}: {error}. If that is not you, give your own --name"
        raise


def _totals(contest: JSON, attempt: int) -> JSON:
    """Returns nothing for an attempt that has not begun."""
    return next((begun for begun in contest["me"]["attempts"] if begun["attempt"] == attempt), {})


def _latest_attempt(contest: JSON) -> int:
    """Attempts are few, so a new one is begun only when it is asked for. The server explains a voided one."""
    return max((begun["attempt"] for begun in contest["me"]["attempts"] if not begun.get("voided")), default=1)


def _can_be_played(contest: JSON, attempt: int) -> bool:
    """Whether to practise. For any other attempt the server plays nothing, and says why."""
    totals = _totals(contest, attempt)
    has_rounds = totals.get("rounds_finished", 0) < contest["rounds"] and not totals.get("voided")
    is_allowed = 1 <= attempt <= contest["me"]["attempts_allowed"]
    return bool(has_rounds and is_allowed) and contest["status"] not in ("grading", "closed")


def _practise(engine: Engine, file: StrategyFile) -> None:
    try:
        results = list(file.play_seeds(engine, PRACTICE_SEEDS))
    except StrategyError as error:
        raise StrategyError(f"{error}\nThat was a practice game, so the contest's rounds are untouched.") from None
    if not file.has_moved and engine.scenario["ant_types"]:
        raise StrategyError(
            f"{file.name} placed no ant in {len(results)} practice games, so the contest's rounds are untouched."
        )
    wins, mean = sum(result["status"] == "won" for result in results), fmean(result["score"] for result in results)
    say(f"In practice it won {wins} of {len(results)} games, with a mean score of {mean:,.0f}.")


def _agrees_to_begin(contest: JSON, attempt: int) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return True
    allowed = contest["me"]["attempts_allowed"]
    left = allowed - len(contest["me"]["attempts"])
    question = f"{contest['me']['player']} has {left} of {allowed} attempts left. Spend attempt {attempt} now? [y/N] "
    try:
        return input(printable(question)).strip().lower() in ("y", "yes")
    except EOFError:
        return False


def _play_rounds(engine: Engine, file: StrategyFile, contest: JSON, attempt: int) -> None:
    for game in engine.client.contest_games(contest["id"], attempt):
        where = f"round {game['round']}, at {link_to(engine.client, game)}\nRun this again to go on from there."
        ended = play_stored(engine, engine.scenario, game, functools.partial(file.load, where))
        say(f"Round {game['round']} of {contest['rounds']}: {outcome(ended)}.")


def _print_progress(contest: JSON, attempt: int) -> None:
    if "me" not in contest:  # a new code has let another player take over
        raise Error("forbidden", f"you are no longer in the contest {contest['id']}")
    totals, allowed = _totals(contest, attempt), contest["me"]["attempts_allowed"]
    say(
        f"Attempt {attempt} of {allowed}: {totals['rounds_finished']} of {contest['rounds']} "
        f"rounds finished, {totals['wins']} won, score {totals['score']:,}."
    )
    _print_rank(contest)
    if attempt < allowed:
        say(f"For the next attempt, add --attempt {attempt + 1}. The best one counts.")


def _print_rank(contest: JSON) -> None:
    me = contest.get("me", {})
    if "attempt" in me:
        best = f"{me['score']:,} in attempt {me['attempt']}"
        if "rank" in me:
            say(f"{me['player']} has rank {me['rank']:,} in {contest['id']}, with {best}.")
        else:  # the results are private
            say(f"{me['player']} has {best} of {contest['id']}.")


def _local_time(timestamp: str) -> str:
    try:
        return f"{datetime.fromisoformat(timestamp.replace('Z', '+00:00')).astimezone():%a %d %b %Y %H:%M %Z}"
    except (OverflowError, OSError, ValueError):  # too far off for this machine's calendar
        return timestamp
