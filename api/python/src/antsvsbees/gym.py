"""Gymnasium environments, which store nothing on the server.

Action 0 ends the turn. Any other is one placement or removal, and leaves the turn open for more.
An illegal action counts as 0. The reward is the change in score.
"""

from collections.abc import Mapping, Sequence
from typing import Any

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("antsvsbees.gym needs the gym extra: pip install './api/python[gym]'") from error
import numpy as np
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._batch import Batch, Observation
from ._client import Client
from ._error import JSON

__all__ = ["AntsEnv", "AntsVectorEnv"]

_METADATA = {"render_modes": ["ansi", "human"], "render_fps": 4}


class _Games:
    """What both environments have."""

    render_mode: str | None

    def _connect(self, scenario: str | Mapping[str, Any], client: Client | None, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self._client = client or Client()
        self._batch = Batch(self._client, scenario)

    @property
    def channels(self) -> list[str]:
        """The names of the grid's channels, in order."""
        return self._batch.channels

    @property
    def ant_types(self) -> list[str]:
        """The ids of the ants, in the order that the grid and the actions number them."""
        return self._batch.ant_types

    @property
    def moves(self) -> list[JSON | None]:
        """For each action, the move that makes it in a stored game. Action 0 has None."""
        return self._batch.moves

    def _print_if_watched(self) -> None:
        if self.render_mode == "human":
            print(self._batch.draw(0))


class AntsEnv(_Games, gymnasium.Env[Observation, Any]):
    """One game, on a scenario's id or on a definition. `reset(seed=42)` gives the game of the seed "42"."""

    metadata = _METADATA

    def __init__(
        self,
        scenario: str | Mapping[str, Any] = "default",
        *,
        client: Client | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._connect(scenario, client, render_mode)
        self.observation_space = self._batch.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))

    def reset(self, *, seed: int | None = None, options: JSON | None = None) -> tuple[Observation, JSON]:
        super().reset(seed=seed)
        self._batch.start([_next_seed(self.np_random) if seed is None else str(seed)])
        return self._report()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, JSON]:
        rewards = self._batch.step(np.array([action]), {})
        observation, info = self._report()
        return observation, float(rewards[0]), bool(self._batch.ended[0]), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal. `info["action_mask"]` has the same, as `Discrete.sample` takes it."""
        return np.array(self._batch.legal()[0])

    def render(self) -> Any:
        self._print_if_watched()
        return self._batch.draw(0) if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._client.close()

    def _report(self) -> tuple[Observation, JSON]:
        self._print_if_watched()
        observation = {name: values[0] for name, values in self._batch.observe().items()}
        info = {
            "action_mask": self.action_masks().view(np.int8),
            "score": int(self._batch.scores[0]),
            "won": bool(self._batch.won[0]),
        }
        return observation, info


class AntsVectorEnv(_Games, VectorEnv[Observation, NDArray[Any], NDArray[Any]]):
    """Many games, stepped in one request. It gives what a `SyncVectorEnv` of `AntsEnv` would.

    The step after a game's last starts a new one, and ignores its action.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int,
        scenario: str | Mapping[str, Any] = "default",
        *,
        client: Client | None = None,
        render_mode: str | None = None,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        self._connect(scenario, client, render_mode)
        self.num_envs = num_envs
        self.single_observation_space = self._batch.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._generators = [np_random()[0] for _ in range(num_envs)]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: JSON | None = None
    ) -> tuple[Observation, JSON]:
        """Starts every game. One seed gives the games of that number and of those after it."""
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported, since games start again by themselves")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need as many seeds, not {len(seeds)}")
        self._batch.start([self._seed_game(game, given) for game, given in enumerate(seeds)])
        return self._report()

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], JSON]:
        ended = np.flatnonzero(~self._batch.legal()[:, 0]).tolist()
        rewards = self._batch.step(np.asarray(actions), {game: self._seed_game(game, None) for game in ended})
        observation, info = self._report()
        return observation, rewards, self._batch.ended, np.zeros(self.num_envs, np.bool_), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game. `info["action_mask"]` has the same."""
        return self._batch.legal().copy()

    def render(self) -> Any:
        self._print_if_watched()
        return tuple(map(self._batch.draw, range(self.num_envs))) if self.render_mode == "ansi" else None

    def close_extras(self, **_: Any) -> None:
        self._client.close()

    def _seed_game(self, game: int, seed: int | None) -> str:
        if seed is None:
            return _next_seed(self._generators[game])
        self._generators[game] = np_random(int(seed))[0]
        return str(seed)

    def _report(self) -> tuple[Observation, JSON]:
        self._print_if_watched()
        info = {
            "action_mask": self.action_masks().view(np.int8),
            "score": self._batch.scores.astype(int),
            "won": self._batch.won,
        }
        # Gymnasium's convention is a second key that says which games have the first.
        return self._batch.observe(), info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}


def _next_seed(generator: np.random.Generator) -> str:
    return str(generator.bit_generator.random_raw())


gymnasium.register("Ants-v0", entry_point="antsvsbees.gym:AntsEnv", vector_entry_point="antsvsbees.gym:AntsVectorEnv")
