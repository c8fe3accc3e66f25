"""Games that are stepped together, as arrays."""

from binascii import a2b_base64
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._client import Client
from ._error import JSON

Observation = dict[str, NDArray[Any]]

MAX_TURNS = 500


class Batch:
    """Holds the latest result of each game."""

    def __init__(self, client: Client, scenario: str | Mapping[str, Any]) -> None:
        self._client, self._scenario = client, scenario
        layout = client.steps(scenario, [], "grid")["layout"]
        self.channels: list[str] = layout["channels"]
        self.ant_types: list[str] = layout["ant_types"]
        self._shape = (len(self.channels), layout["tunnels"], layout["length"])
        self.moves: list[JSON | None] = [None]
        for tunnel, step in np.ndindex(self._shape[1:]):
            place = f"{tunnel}_{step}"
            self.moves += [{"ant_type": ant_type, "place": place} for ant_type in self.ant_types]
            self.moves.append({"action": "remove", "place": place})
        self.results: list[JSON] = []

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            grid=spaces.Box(0, 255, self._shape, np.uint8),
            food=spaces.Box(0, np.iinfo(np.int32).max - 1, (1,), np.int32),
            turn=spaces.Box(0, MAX_TURNS, (1,), np.int32),
        )

    def start(self, seeds: Sequence[str]) -> None:
        self._send([{"seed": seed, "count": 0} for seed in seeds])

    def step(self, actions: NDArray[Any], restarts: Mapping[int, str]) -> NDArray[np.float64]:
        """Takes an action in each game, or starts it again from a seed. It returns the rewards."""
        self._require_start()
        count, limit = len(self.results), len(self.moves)
        if actions.shape != (count,) or actions.dtype.kind not in "iu" or actions.min() < 0 or actions.max() >= limit:
            raise ValueError(f"each of the {count} games needs a whole number from 0 to {limit - 1}, not {actions!r}")
        # An illegal action ends the turn, so that an agent which ignores the mask still ends its games.
        legal_actions = (actions * self._masks[np.arange(count), actions]).tolist()
        items: list[JSON] = [
            {"state": result["state"], "moves": (self.moves[action],), "count": 0}
            if action
            else {"state": result["state"]}
            for result, action in zip(self.results, legal_actions, strict=True)
        ]
        before = self.scores.copy()
        for game, seed in restarts.items():
            items[game], before[game] = {"seed": seed, "count": 0}, 0
        self._send(items)
        return (self.scores - before).astype(np.float64)

    def legal(self) -> NDArray[np.bool_]:
        self._require_start()
        return self._masks

    def observe(self) -> Observation:
        return {
            "grid": self._bytes("grid").reshape(-1, *self._shape),
            "food": self._numbers("food")[:, None],
            "turn": self._numbers("turn")[:, None],
        }

    def draw(self, game: int) -> str:
        self._require_start()
        result = self.results[game]
        grid = np.frombuffer(a2b_base64(result["grid"]), np.uint8).reshape(self._shape)
        tunnels = [
            [self._draw_place(dict(zip(self.channels, place, strict=True))) for place in tunnel if any(place)]
            for tunnel in grid.transpose(1, 2, 0).tolist()
        ]
        width = max(len(place) for tunnel in tunnels for place in tunnel)
        lines = [f"Turn {result['turn']}, food {result['food']}, score {result['score']}, {result['status']}"]
        lines += ["QUEEN | " + " | ".join(place.ljust(width) for place in tunnel) + " | HIVE" for tunnel in tunnels]
        return "\n".join(lines) + "\n"

    def _draw_place(self, place: dict[str, int]) -> str:
        ants = "/".join(self.ant_types[place[layer] - 1] for layer in ("ant_type", "inner_type") if place[layer])
        bees = f"{place['bees']}B:{place['bee_armor']}" if place["bees"] else ""
        return " ".join(filter(None, ("~" if place["ground"] == 2 else "", ants, bees))) or "."

    def _require_start(self) -> None:
        if not self.results:
            raise ResetNeeded("call reset() first")

    def _send(self, items: list[JSON]) -> None:
        self.results = self._client.steps(self._scenario, items, "grid")["items"]
        self.scores = self._numbers("score")
        self.won = np.array([result["status"] == "won" for result in self.results])
        self._masks = np.unpackbits(self._bytes("mask"), axis=1, count=len(self.moves)).view(np.bool_)
        self.ended = ~self._masks[:, 0]

    def _numbers(self, field: str) -> NDArray[np.int32]:
        return np.array([result[field] for result in self.results], np.int32)

    def _bytes(self, field: str) -> NDArray[np.uint8]:
        packed = bytearray().join([a2b_base64(result[field]) for result in self.results])
        return np.frombuffer(packed, np.uint8).reshape(len(self.results), -1)
