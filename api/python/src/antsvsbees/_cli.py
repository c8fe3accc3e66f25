"""The `antsvsbees` command."""

import argparse
import io
import logging
import os
import secrets
import sys
from collections.abc import Sequence
from typing import get_args

from ._account import COMMANDS
from ._client import Client
from ._contest import compete
from ._engine import Engine, EngineChoice
from ._error import Error
from ._luck import seeding_new_generators
from ._play import link_to, outcome, play_seeds, play_stored
from ._rating import rate
from ._strategy_file import StrategyFile
from ._terminal import printable, say
from ._watch import EXIT_INTERRUPTED, StrategyError, Watch

COMPARISON_SEEDS = 200


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows cannot take every name
    parser = _parser()
    flags = parser.parse_intermixed_args(arguments)
    if problem := _conflict(flags):
        parser.error(problem)
    try:
        with Client(flags.server, name=flags.name, config_dir=flags.config_dir) as client, Watch() as watch:
            logging.basicConfig(format="%(message)s")
            if flags.file in COMMANDS and not os.path.isfile(flags.file):
                COMMANDS[flags.file](client)
                return 0
            with seeding_new_generators():
                _run(client, [StrategyFile(name, watch) for name in filter(None, (flags.file, flags.other))], flags)
    except (Error, StrategyError, OSError, ValueError) as error:
        print(printable(str(error)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="antsvsbees",
        description="Play Ants Vs. SomeBees with a Python strategy(colony): one game, a contest or many seeds.",
        epilog="In place of FILE: login, to play as the player in your browser; logout; or whoami.",
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="a file with a function strategy(colony), or FILE.py:NAME for another function")
    add("other", metavar="OTHER", nargs="?", help="a second file, to compare with the first on the same seeds")
    add("--scenario", help="a scenario's id, or a .json file with its definition; the one named default if left out")
    add("--seed", help="the seed of one unranked game; with --seeds, the first seed, which is 0 if left out")
    add("--seeds", metavar="N", type=int, help=f"play N seeds and store nothing; {COMPARISON_SEEDS} for two files")
    add("--contest", metavar="ID", help="join a contest and play the rounds that are left")
    add("--code", help="your code for the contest, the first time")
    add("--attempt", metavar="N", type=int, help="the attempt to play; the latest that you have begun if left out")
    add("--yes", action="store_true", help="begin an attempt without asking, if the practice games go well")
    add(
        "--engine",
        choices=get_args(EngineChoice),
        default="auto",
        help="where unstored games are played; auto takes the `ants` program on PATH if it can, and else the server",
    )
    add("--server", metavar="URL", help="the server; $ANTS_URL or http://127.0.0.1:8080 if left out")
    add("--name", help="the saved player to play as, or the name for a new one")
    add("--config-dir", metavar="DIR", help="where tokens are kept; where `ants play` keeps them if left out")
    return parser


def _conflict(flags: argparse.Namespace) -> str | None:
    many = flags.seeds is not None or flags.other
    if flags.contest is not None and (many or flags.scenario or flags.seed is not None):
        return "a contest sets the scenario and the seeds, and takes one file"
    if flags.contest is None and (flags.code is not None or flags.attempt is not None or flags.yes):
        return "--code, --attempt and --yes need --contest"
    if flags.seeds is not None and flags.seeds < 2:
        return "--seeds must be at least 2; for one game, give --seed"
    if many and flags.seed is not None and not flags.seed.isdecimal():
        return "--seed must be a whole number when it is the first of many"
    return None


def _run(client: Client, files: list[StrategyFile], flags: argparse.Namespace) -> None:
    if flags.contest is not None:
        compete(client, files[0], flags.contest, flags.code, flags.attempt, flags.engine, ask=not flags.yes)
        return
    scenario = flags.scenario or "default"
    with Engine(client, scenario, flags.engine) as engine:
        if flags.seeds or flags.other:
            first = int(flags.seed or 0)
            rate(engine, files, scenario, range(first, first + (flags.seeds or COMPARISON_SEEDS)))
            return
        with files[0].ready_for(engine):
            is_ranked = flags.seed is None and "scenario" in engine.named
            if flags.engine == "local" or (not is_ranked and engine.process and client._transport.is_unreachable()):
                _play_unstored(engine, files[0], flags.seed or str(secrets.randbelow(10**6)))
            else:
                _play_stored(engine, files[0], flags.seed)


def _play_unstored(engine: Engine, file: StrategyFile, seed: str) -> None:
    [result] = play_seeds(engine, lambda _: file.load(f"the game with --seed {seed}"), [seed])
    say(f"{file.name} {outcome(result)}.")
    say(f"It played --seed {seed} on this machine, with no server, so the game is not stored.")


def _play_stored(engine: Engine, file: StrategyFile, seed: str | None) -> None:
    client = engine.client
    try:
        game = client.request("POST", "/v1/games", {**engine.named, "seed": seed})
    except Error as error:
        if error.code == "unreachable" and engine.process:
            error.detail += ". To play without a server, add --engine local"
        raise
    link = link_to(client, game)
    game = play_stored(engine, engine.scenario, game, lambda: file.load(f"the game at {link}"))
    say(f"{game['player']} {outcome(game)}.")
    say(f"Watch it at {link}")
    if game["ranked"]:
        best = client.request("GET", f"/v1/leaderboards/{game['scenario']}/players/{game['player_id']}")
        say(f"Rank {best['rank']:,} on {best['scenario']}, with a best of {best['score']:,}.")
