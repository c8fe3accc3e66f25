"""The `antsvsbees` command."""

import argparse
import logging
import sys
import time
from collections.abc import Iterator, Sequence

from . import _statistics
from ._client import Client
from ._contest import compete
from ._error import JSON, Error
from ._play import Strategy, evaluate, outcome, play
from ._strategy_file import StrategyError, StrategyFile
from ._terminal import printable, say

COMPARISON_SEEDS = 200


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    flags = parser.parse_intermixed_args(arguments)
    if problem := _conflict(flags):
        parser.error(problem)
    logging.basicConfig(format="%(message)s")
    try:
        files = [StrategyFile(name) for name in filter(None, (flags.file, flags.other))]
        with Client(flags.server, name=flags.name, config_dir=flags.config_dir) as client:
            _run(client, files, flags)
    except (Error, StrategyError, OSError, ValueError) as error:
        print(printable(str(error)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="antsvsbees",
        description="Play Ants Vs. SomeBees with a Python strategy(colony): one game, a contest or many seeds.",
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="a file with a function strategy(colony), or FILE.py:NAME for another function")
    add("other", metavar="OTHER", nargs="?", help="a second file, to compare with the first on the same seeds")
    add("--scenario", metavar="ID", help="the scenario to play; the one named default if left out")
    add("--seed", help="the seed of one unranked game; with --seeds, the first seed, which is 0 if left out")
    add("--seeds", metavar="N", type=int, help=f"play N seeds and store nothing; {COMPARISON_SEEDS} for two files")
    add("--contest", metavar="ID", help="join a contest and play the rounds that are left")
    add("--code", help="your code for the contest, the first time")
    add("--attempt", metavar="N", type=int, help="the attempt to play; the latest that you have begun if left out")
    add("--server", metavar="URL", help="the server; $ANTS_URL or http://127.0.0.1:8080 if left out")
    add("--name", help="the saved player to play as, or the name for a new one")
    add("--config-dir", metavar="DIR", help="where tokens are kept; where `ants play` keeps them if left out")
    return parser


def _conflict(flags: argparse.Namespace) -> str | None:
    many = flags.seeds is not None or flags.other
    if flags.contest is not None and (many or flags.scenario or flags.seed is not None):
        return "a contest sets the scenario and the seeds, and takes one file"
    if flags.contest is None and (flags.code is not None or flags.attempt is not None):
        return "--code and --attempt need --contest"
    if flags.seeds is not None and flags.seeds < 2:
        return "--seeds must be at least 2; for one game, give --seed"
    if many and flags.seed is not None and not flags.seed.isdecimal():
        return "--seed must be a whole number when it is the first of many"
    return None


def _run(client: Client, files: list[StrategyFile], flags: argparse.Namespace) -> None:
    scenario = flags.scenario or "default"
    if flags.seeds or flags.other:
        first = int(flags.seed or 0)
        _rate(client, files, scenario, range(first, first + (flags.seeds or COMPARISON_SEEDS)))
        return
    with files[0].neighbours():
        strategy = files[0].load("its game")  # for a contest too, so that a mistake shows before joining
        if flags.contest is None:
            _play_one(client, strategy, scenario, flags.seed)
        else:
            compete(client, files[0], flags.contest, flags.code, flags.attempt)


def _play_one(client: Client, strategy: Strategy, scenario: str, seed: str | None) -> None:
    game = play(client, client.new_game(scenario, seed), strategy)
    say(f"{game['player']} {outcome(game)}.")
    say(f"Watch it at {client.url}/#/games/{game['id']}/replay")
    if game["ranked"]:
        best = client.request("GET", f"/v1/leaderboards/{game['scenario']}/players/{game['player_id']}")
        say(f"Rank {best['rank']:,} on {best['scenario']}, with a best of {best['score']:,}.")


def _rate(client: Client, files: list[StrategyFile], scenario: str, seeds: range) -> None:
    scores = []
    for file in files:
        with file.neighbours():
            results = list(_with_progress(_results(client, file, scenario, seeds), file.name, len(seeds)))
        scores.append([result["score"] for result in results])
        wins = sum(result["status"] == "won" for result in results)
        rate, score = _statistics.proportion(wins, len(seeds)), _statistics.mean(scores[-1])
        worst = min(results, key=lambda result: result["score"])
        say(f"{file.name} on {scenario}, seeds {seeds[0]} to {seeds[-1]}")
        say(f"  win rate    {rate.value:.1%} {_interval(rate, '.1%')}")
        say(f"  mean score  {score.value:,.1f} {_interval(score, ',.1f')}")
        say(f"  worst game  --seed {worst['seed']}: {outcome(worst)}")
    if len(files) == 2:
        say(_verdict(files[0].name, files[1].name, [a - b for a, b in zip(*scores, strict=True)]))


def _results(client: Client, file: StrategyFile, scenario: str, seeds: range) -> Iterator[JSON]:
    waiting = iter(seeds)  # evaluate asks for the strategies in the order of the seeds
    return evaluate(client, scenario, lambda: file.load(f"the game with --seed {next(waiting)}"), seeds)


def _interval(estimate: _statistics.Estimate, style: str) -> str:
    return f"(95% interval {estimate.low:{style}} to {estimate.high:{style}})"


def _verdict(first: str, second: str, differences: list[int]) -> str:
    if not any(differences):
        return "They score the same on every seed."
    if sum(differences) < 0:
        first, second, differences = second, first, [-difference for difference in differences]
    lead = _statistics.mean(differences)
    ahead, behind = sum(d > 0 for d in differences), sum(d < 0 for d in differences)
    real = _statistics.is_real(differences)
    return (
        f"{first} scores {lead.value:,.1f} more a game than {second} {_interval(lead, ',.1f')}.\n"
        f"It is ahead on {ahead:,} seeds and behind on {behind:,}. "
        + ("The difference is real." if real else "That could be luck; more --seeds may tell.")
    )


def _with_progress(results: Iterator[JSON], name: str, total: int) -> Iterator[JSON]:
    """Rewrites one line on a terminal, and adds a line now and then to a log."""
    live = sys.stderr.isatty()
    began = shown = time.monotonic()
    line = ""
    try:
        for done, result in enumerate(results, 1):
            yield result
            if (now := time.monotonic()) - shown > (0.2 if live else 5):
                shown, line = now, f"{name}: {done:,} of {total:,} games in {now - began:.0f} s"
                print(line, end="\r" if live else "\n", file=sys.stderr, flush=True)
    finally:
        if live:
            print(" " * len(line), end="\r", file=sys.stderr)
