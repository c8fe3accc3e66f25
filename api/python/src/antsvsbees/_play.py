"""Runs a strategy through games."""

import contextlib
import functools
import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from ._client import Client
from ._colony import Colony, Strategy
from ._engine import Engine, EngineChoice
from ._error import JSON, Error
from ._luck import Luck
from ._own_classes import OwnClasses
from ._piece import Playing, playing
from ._steps import Scenario

GAMES_AT_ONCE = 100
MAX_TURNS = 500


def play(client: Client, game: JSON, strategy: Strategy, *, engine: EngineChoice = "auto") -> JSON:
    """Plays a stored game to its end from where it stands, and returns it as it ended.

    An exception in the strategy passes through, and leaves the game unfinished. `engine` says where
    `Colony.simulate` plays.
    """
    scenario = client.request("GET", f"/v1/games/{game['id']}/scenario")
    with Engine(client, scenario["definition"], engine) as simulating:
        return play_stored(simulating, scenario, game, lambda: strategy)


def evaluate(
    client: Client,
    scenario: Scenario,
    new_strategy: Callable[[], Strategy],
    seeds: Iterable[str | int],
    *,
    engine: EngineChoice = "auto",
) -> Iterator[JSON]:
    """Plays a game on each seed, storing nothing, and yields the results in order.

    Many games go on at once, so `new_strategy` is called for each. For a strategy that remembers
    nothing, pass `lambda: strategy`. A result has `seed`, `status`, `end_reason`, `turn` and `score`.
    """
    with Engine(client, scenario, engine) as chosen:
        yield from play_seeds(chosen, lambda _: new_strategy(), seeds)


def play_stored(engine: Engine, scenario: JSON, game: JSON, new_strategy: Callable[[], Strategy]) -> JSON:
    player = Player(engine, scenario, game["seed_sha256"], f"at {link_to(engine.client, game)}", new_strategy)
    while game["status"] == "active":
        player.colony._show(game)
        player.decide()
        game = _send_turn(engine.client, game, player.colony._take_moves())
    return game


def play_seeds(engine: Engine, new_strategy: Callable[[str], Strategy], seeds: Iterable[str | int]) -> Iterator[JSON]:
    """It is `evaluate`, but tells `new_strategy` the seed."""
    remaining = iter(seeds)
    while batch := [str(seed) for seed in islice(remaining, GAMES_AT_ONCE)]:
        boards = engine.steps([{"seed": seed, "count": 0} for seed in batch])
        players = [
            Player(engine, engine.scenario, _digest(seed), f"of seed {seed}", functools.partial(new_strategy, seed))
            for seed in batch
        ]
        _play_together(engine, [(player.colony, player.decide) for player in players], boards, MAX_TURNS)
        for seed, player in zip(batch, players, strict=True):
            board = player.colony._board
            yield {"seed": seed} | {name: board[name] for name in ("status", "end_reason", "turn", "score")}


def outcome(game: JSON) -> str:
    return f"{game['status']} at turn {game['turn']} with score {game['score']:,}"


def link_to(client: Client, game: JSON) -> str:
    return f"{client.url}/#/games/{game['id']}/replay"


class Player:
    """A strategy in one game. All its chance follows from the digest of the game's seed, which is public."""

    def __init__(
        self, engine: Engine, scenario: JSON, digest: str, where: str, new_strategy: Callable[[], Strategy]
    ) -> None:
        self.colony = Colony(scenario)
        self.colony._simulator = Simulator(engine, scenario, digest)
        self._where = where
        self._luck = Luck(digest)
        self._playing = Playing(self.colony.ant_types, OwnClasses())
        with self._in_game():
            self._strategy = new_strategy()
        self._playing.own_classes.look_from(self._strategy)

    def decide(self) -> None:
        self._playing.own_classes.refresh()
        with self._in_game():
            self._strategy(self.colony)

    @contextlib.contextmanager
    def _in_game(self) -> Iterator[None]:
        outer = playing.set(self._playing)
        try:
            with self._luck:
                yield
        except BaseException as error:
            note = f"It happened at turn {self.colony.time} of the game {self._where}\n{self.colony._last_refusal}"
            vars(error).setdefault("__notes__", []).append(note.rstrip())  # shown from Python 3.11 on
            raise
        finally:
            playing.reset(outer)


class Simulator:
    """Plays ahead from one game's positions, each time on seeds that it has not used before."""

    def __init__(self, engine: Engine, scenario: JSON, digest: str) -> None:
        self._engine, self._scenario, self._digest = engine, scenario, digest
        self._runs = 0

    def __deepcopy__(self, _: Any) -> "Simulator":
        return self

    def play_ahead(self, start: Colony, strategy: Strategy | None, turns: int | None, runs: int) -> list[Colony]:
        turns = MAX_TURNS if turns is None else min(turns, MAX_TURNS)
        state = start._board["state"] = self._engine.state_of(start._board)
        item = {"state": state, "moves": start._moves, "count": 0 if strategy else turns}
        numbers, self._runs = range(self._runs, self._runs + runs), self._runs + runs
        boards = self._engine.steps([{**item, "reseed": f"{self._digest}:{number}"} for number in numbers])
        colonies = [Colony(self._scenario) for _ in boards]
        for colony in colonies:
            colony._simulator = self
        if strategy:
            _play_together(self._engine, [(c, functools.partial(strategy, c)) for c in colonies], boards, turns)
        else:
            for colony, board in zip(colonies, boards, strict=True):
                colony._show(board)
        return colonies


def _play_together(
    engine: Engine, games: Sequence[tuple[Colony, Callable[[], object]]], boards: list[JSON], turns: int
) -> None:
    """Plays colonies on from their boards, with one request a turn. Each comes with what makes its moves."""
    for turns_left in range(turns, -1, -1):
        for (colony, _), board in zip(games, boards, strict=True):
            colony._show(board)
        games = [(colony, decide) for colony, decide in games if colony.status == "active"]
        if not games or not turns_left:
            return
        for _, decide in games:
            decide()
        boards = engine.steps([{"state": colony._board["state"], "moves": colony._take_moves()} for colony, _ in games])


def _digest(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def _send_turn(client: Client, game: JSON, moves: list[JSON]) -> JSON:
    try:
        return client.advance(game["id"], moves, turn=game["turn"])
    except Error as error:
        if error.code in ("too_many_moves", "game_over") and "move_index" in error.problem:
            return _send_turn(client, game, moves[: error.problem["move_index"]])  # skip the rest, as a step does
        if error.code in ("wrong_turn", "game_over"):  # the clock or another program has moved it on
            return client.game(game["id"])
        raise
