"""The command's `--seeds`: rates a bot, or compares two."""

import contextlib
import io
import sys
import time
from collections.abc import Iterator

from . import _statistics
from ._engine import Engine
from ._error import JSON
from ._play import outcome
from ._strategy_file import StrategyFile
from ._terminal import say


def rate(engine: Engine, files: list[StrategyFile], scenario: str, seeds: range) -> None:
    scores = [_rate_one(engine, file, scenario, seeds) for file in files]
    if len(files) == 2:
        say(_verdict(files[0].name, files[1].name, [a - b for a, b in zip(*scores, strict=True)]))


def _rate_one(engine: Engine, file: StrategyFile, scenario: str, seeds: range) -> list[int]:
    with file.ready_for(engine):
        results = list(_with_progress(file.play_seeds(engine, seeds), file.name, len(seeds)))
        scores, worst = [result["score"] for result in results], min(results, key=lambda result: result["score"])
        wins = _statistics.proportion(sum(result["status"] == "won" for result in results), len(seeds))
        mean = _statistics.mean(scores)
        say(f"{file.name} on {scenario}, seeds {seeds[0]} to {seeds[-1]}")
        say(f"  win rate    {wins.value:.1%} {_interval(wins, '.1%')}")
        say(f"  mean score  {mean.value:,.1f} {_interval(mean, ',.1f')}")
        say(f"  worst game  --seed {worst['seed']}: {outcome(worst)}")
        _check_that_games_repeat(engine, file, [results[0]] if worst is results[0] else [results[0], worst])
    return scores


def _check_that_games_repeat(engine: Engine, file: StrategyFile, results: list[JSON]) -> None:
    """Catches what seeding cannot: a bot that reads the clock, or whose games share an imported module's globals."""
    for result in results:
        seed = int(result["seed"])
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            [again] = file.play_seeds(engine, range(seed, seed + 1))
        if again != result:
            say(
                f"  Its games do not repeat: seed {seed} {outcome(result)}, and then {outcome(again)}.\n"
                f"  All games share the modules that it imports, so keep what it remembers in {file.name} itself."
            )
            return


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
