"""Games that are stepped together, as arrays."""

import json
import math
from binascii import a2b_base64
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._engine import Engine
from ._error import JSON, Error
from ._process import EngineProcess
from ._steps import encode

# The action that replaces a game with a new one.
RESTART = -1
NUMBER = np.dtype("<i4")

# The rows of Arrays.numbers, and the values of the last.
FOOD, TURN, SCORE, STATUS = range(4)
STATUSES = ("active", "won", "lost")
ACTIVE, WON = 0, 1


class Arrays(NamedTuple):
    """Every game as it stands."""

    numbers: NDArray[np.int32]  # by row and game
    grids: NDArray[np.uint8]  # by game, channel, tunnel and step
    masks: NDArray[np.uint8]  # by game, with a bit for each action


def list_moves(layout: JSON) -> list[JSON | None]:
    """Returns the move that each action makes."""
    moves: list[JSON | None] = [None]
    for tunnel, step in np.ndindex(layout["tunnels"], layout["length"]):
        moves += [{"ant_type": ant_type, "place": f"{tunnel}_{step}"} for ant_type in layout["ant_types"]]
        moves.append({"action": "remove", "place": f"{tunnel}_{step}"})
    return moves


def grid_shape(layout: JSON) -> tuple[int, int, int]:
    return len(layout["channels"]), layout["tunnels"], layout["length"]


class LocalBatch:
    """Games that the local engine holds."""

    def __init__(self, engine: Engine, process: EngineProcess, count: int) -> None:
        self._engine, self._process, self._count = engine, process, count
        self._grids_shape = (count, *grid_shape(engine.layout))
        self._masks_shape = (count, (engine.layout["action_count"] + 7) // 8)
        self._grids_at = 4 * count * NUMBER.itemsize
        self._masks_at = self._grids_at + math.prod(self._grids_shape)
        self._is_held = False

    def __getstate__(self) -> tuple[JSON, list[JSON] | None]:
        """A copy has a process of its own, so it needs the games' states."""
        return vars(self), json.loads(self._process.ask(b"V", b"")) if self._has_games() else None

    def __setstate__(self, state: tuple[JSON, list[JSON] | None]) -> None:
        vars(self).update(state[0], _is_held=False)
        if state[1]:
            self._hold(state[1])

    def start(self, seeds: Sequence[str]) -> Arrays:
        if not self._has_games():
            self._hold([{"seed": seed} for seed in seeds])
        return self.act(np.full(self._count, RESTART, NUMBER).tobytes(), seeds)

    def act(self, actions: bytes, seeds: Sequence[str] = ()) -> Arrays:
        """Takes a NUMBER for each game, and a seed for each RESTART."""
        if not self._has_games():
            raise Error("engine_stopped", "the games ended with their engine, or are in another process; call reset()")
        answer = self._process.ask(b"A", actions + "\n".join(seeds).encode())
        return Arrays(
            np.ndarray((4, self._count), NUMBER, answer),
            np.ndarray(self._grids_shape, np.uint8, answer, self._grids_at),
            np.ndarray(self._masks_shape, np.uint8, answer, self._masks_at),
        )

    def _has_games(self) -> bool:
        return self._is_held and self._process.is_running

    def _hold(self, games: list[JSON]) -> None:
        self._is_held = False
        self._process.ask(b"H", encode({**self._engine.named, "games": games}))
        self._process.make_room_for(self._masks_at + math.prod(self._masks_shape))
        self._is_held = True


class ServerBatch:
    """Games that are sent to a server, as states, at each step. It has the methods of a `LocalBatch`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._moves = list_moves(engine.layout)

    def start(self, seeds: Sequence[str]) -> Arrays:
        return self._send([{"seed": seed, "count": 0} for seed in seeds])

    def act(self, actions: bytes, seeds: Sequence[str] = ()) -> Arrays:
        wanted = np.frombuffer(actions, NUMBER)
        # An illegal action ends the turn, so that an agent which ignores the mask still ends its games.
        is_legal = self._masks[np.arange(len(wanted)), wanted // 8] >> (7 - wanted % 8) & 1
        items: list[JSON] = [
            {"state": state, "moves": (self._moves[action],), "count": 0} if action else {"state": state}
            for state, action in zip(self._states, (wanted * is_legal).tolist(), strict=True)
        ]
        for game, seed in zip(np.flatnonzero(wanted == RESTART).tolist(), seeds, strict=True):
            items[game] = {"seed": seed, "count": 0}
        return self._send(items)

    def _send(self, items: list[JSON]) -> Arrays:
        results = self._engine.steps(items, "grid")
        self._states, self._masks = [result["state"] for result in results], _stack(results, "mask")
        numbers = [[result[field] for result in results] for field in ("food", "turn", "score")]
        numbers.append([STATUSES.index(result["status"]) for result in results])
        grids = _stack(results, "grid").reshape(-1, *grid_shape(self._engine.layout))
        return Arrays(np.array(numbers, NUMBER), grids, self._masks)


def _stack(results: list[JSON], field: str) -> NDArray[Any]:
    packed = bytearray().join([a2b_base64(result[field]) for result in results])
    return np.frombuffer(packed, np.uint8).reshape(len(results), -1)
