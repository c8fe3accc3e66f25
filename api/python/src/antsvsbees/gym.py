"""Gymnasium environments, which store nothing. They need no server if the `ants` program is on PATH.

Action 0 ends the turn. Any other is one placement or removal, and leaves the turn open for more.
An illegal action counts as 0. The reward is the change in score.
"""

import copy
import operator
from collections.abc import Sequence
from typing import Any

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("antsvsbees.gym needs Gymnasium: pip install gymnasium") from error
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._batch import (
    ACTIVE,
    FOOD,
    NUMBER,
    RESTART,
    SCORE,
    STATUS,
    TURN,
    WON,
    Arrays,
    LocalBatch,
    ServerBatch,
    grid_shape,
    list_moves,
)
from ._client import Client
from ._drawing import draw_picture, draw_text
from ._engine import Engine, EngineChoice
from ._error import JSON
from ._play import MAX_TURNS
from ._steps import Scenario

__all__ = ["AntsEnv", "AntsVectorEnv"]

Observation = dict[str, NDArray[Any]]

_RENDER_MODES = ["ansi", "human", "rgb_array"]
_METADATA = {"render_modes": _RENDER_MODES, "render_fps": 4}


class _Games:
    """What both environments have."""

    metadata: dict[str, Any]
    render_mode: str | None
    _engine: Engine | None = None  # a vector is closed even if it could not be made
    _arrays: Arrays | None = None

    def _connect(
        self, count: int, scenario: Scenario, client: Client | None, choice: EngineChoice, render_mode: str | None
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be 'ansi', 'human', 'rgb_array' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.metadata = copy.deepcopy(self.metadata)  # Gymnasium's vectors write their autoreset mode in it
        self._engine = engine = Engine(client or Client(), scenario, choice)
        self._layout: JSON = engine.layout
        self._moves = list_moves(self._layout)
        self._batch = LocalBatch(engine, engine.process, count) if engine.process else ServerBatch(engine)

    @property
    def channels(self) -> list[str]:
        """The names of the grid's channels, in order."""
        return list(self._layout["channels"])

    @property
    def ant_types(self) -> list[str]:
        """The ids of the ants, in the order that the grid and the actions number them."""
        return list(self._layout["ant_types"])

    @property
    def moves(self) -> list[JSON | None]:
        """For each action, the move that makes it in a stored game. Action 0 has None."""
        return self._moves

    def _observation_space(self) -> spaces.Dict:
        # Trainers take a box of bytes from 0 to 255 for a photograph, so each channel has its own bound.
        kinds = max(1, len(self.ant_types))
        bounds = {"ground": 2, "ant_type": kinds, "inner_type": kinds, "doubled": 2}
        highest = np.empty(grid_shape(self._layout), np.uint8)
        highest.T[:] = [bounds.get(channel, 255) for channel in self.channels]
        return spaces.Dict(
            grid=spaces.Box(0, highest, dtype=np.uint8),
            food=spaces.Box(0, np.iinfo(np.int32).max - 1, (1,), np.int32),
            turn=spaces.Box(0, MAX_TURNS, (1,), np.int32),
        )

    def _keep(self, arrays: Arrays) -> None:
        # The caller may change an observation in place, which must not change what is drawn.
        self._arrays = copy.deepcopy(arrays) if self.render_mode else arrays
        self._print_if_watched()

    def _latest(self) -> Arrays:
        if self._arrays is None:
            raise ResetNeeded("call reset() first")
        return self._arrays

    def _unpack_masks(self) -> NDArray[np.uint8]:
        return np.unpackbits(self._latest().masks, axis=1, count=len(self._moves))

    def _draw(self, game: int) -> Any:
        draw = draw_picture if self.render_mode == "rgb_array" else draw_text
        return draw(self._layout, self._latest(), game)

    def _print_if_watched(self) -> None:
        if self.render_mode == "human":
            print(self._draw(0))

    def _disconnect(self) -> None:
        if self._engine:
            self._engine.close()
            self._engine.client.close()


class AntsEnv(_Games, gymnasium.Env[Observation, Any]):
    """One game, on a scenario's id, a definition or a file. `reset(seed=42)` gives the game of the seed "42"."""

    metadata = _METADATA

    def __init__(
        self,
        scenario: Scenario = "default",
        *,
        client: Client | None = None,
        render_mode: str | None = None,
        engine: EngineChoice = "auto",
    ) -> None:
        self._connect(1, scenario, client, engine, render_mode)
        self.observation_space = self._observation_space()
        self.action_space = spaces.Discrete(len(self._moves))

    def reset(self, *, seed: int | None = None, options: JSON | None = None) -> tuple[Observation, JSON]:
        super().reset(seed=seed)
        return self._report(self._batch.start([_next_seed(self.np_random) if seed is None else str(seed)]))

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, JSON]:
        before = self._latest().numbers.item(SCORE)
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self._moves):
            raise ValueError(f"an action is a whole number from 0 to {len(self._moves) - 1}, not {action!r}")
        arrays = self._batch.act(number.to_bytes(NUMBER.itemsize, "little"))
        observation, info = self._report(arrays)
        return observation, float(info["score"] - before), arrays.numbers.item(STATUS) != ACTIVE, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal. `info["action_mask"]` has the same, as `Discrete.sample` takes it."""
        return self._unpack_masks()[0].view(np.bool_)  # type: ignore[no-any-return]

    def render(self) -> Any:
        self._print_if_watched()
        return self._draw(0) if self.render_mode in ("ansi", "rgb_array") else None

    def close(self) -> None:
        self._disconnect()

    def _report(self, arrays: Arrays) -> tuple[Observation, JSON]:
        self._keep(arrays)
        numbers = arrays.numbers
        observation = {"grid": arrays.grids[0], "food": numbers[FOOD], "turn": numbers[TURN]}
        mask = np.unpackbits(arrays.masks, count=len(self._moves)).view(np.int8)
        return observation, {"action_mask": mask, "score": numbers.item(SCORE), "won": numbers.item(STATUS) == WON}


class AntsVectorEnv(_Games, VectorEnv[Observation, NDArray[Any], NDArray[Any]]):
    """Many games, stepped at once. It gives what a `SyncVectorEnv` of `AntsEnv` would.

    The step after a game's last starts a new one, and ignores its action. A game that has taken
    `max_episode_steps` is truncated.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int,
        scenario: Scenario = "default",
        *,
        client: Client | None = None,
        render_mode: str | None = None,
        engine: EngineChoice = "auto",
        max_episode_steps: int | None = None,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        if max_episode_steps == -1:  # which `gymnasium.make` takes for no limit
            max_episode_steps = None
        if max_episode_steps is not None and max_episode_steps < 1:
            raise ValueError(f"max_episode_steps must be at least 1, not {max_episode_steps}")
        self._connect(num_envs, scenario, client, engine, render_mode)
        self.num_envs = num_envs
        self.single_observation_space = self._observation_space()
        self.single_action_space = spaces.Discrete(len(self._moves))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._generators = [np_random()[0] for _ in range(num_envs)]
        self._step_limit = max_episode_steps or np.iinfo(np.int64).max
        self._steps_taken = np.zeros(num_envs, np.int64)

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
        self._steps_taken[:] = 0
        return self._report(self._batch.start([self._seed_game(game, given) for game, given in enumerate(seeds)]))

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], JSON]:
        before, numbers = self._latest().numbers, self._checked(np.asarray(actions))
        over = np.flatnonzero((before[STATUS] != ACTIVE) | (self._steps_taken >= self._step_limit))
        numbers[over] = RESTART
        arrays = self._batch.act(numbers.tobytes(), [_next_seed(self._generators[game]) for game in over.tolist()])
        rewards = np.subtract(arrays.numbers[SCORE], before[SCORE], dtype=np.float64)
        self._steps_taken += 1
        rewards[over] = self._steps_taken[over] = 0
        observation, info = self._report(arrays)
        return observation, rewards, arrays.numbers[STATUS] != ACTIVE, self._steps_taken >= self._step_limit, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game. `info["action_mask"]` has the same."""
        return self._unpack_masks().view(np.bool_)

    def render(self) -> Any:
        self._print_if_watched()
        return tuple(map(self._draw, range(self.num_envs))) if self.render_mode in ("ansi", "rgb_array") else None

    def close_extras(self, **_: Any) -> None:
        self._disconnect()

    def _checked(self, actions: NDArray[Any]) -> NDArray[np.int32]:
        count, limit = self.num_envs, len(self._moves)
        if actions.shape != (count,) or actions.dtype.kind not in "iu" or actions.min() < 0 or actions.max() >= limit:
            raise ValueError(f"each of the {count} games needs a whole number from 0 to {limit - 1}, not {actions!r}")
        return actions.astype(NUMBER)

    def _seed_game(self, game: int, seed: int | None) -> str:
        if seed is None:
            return _next_seed(self._generators[game])
        self._generators[game] = np_random(int(seed))[0]
        return str(seed)

    def _report(self, arrays: Arrays) -> tuple[Observation, JSON]:
        self._keep(arrays)
        numbers = arrays.numbers
        observation: Observation = {
            "grid": arrays.grids,
            "food": numbers[FOOD, :, None],
            "turn": numbers[TURN, :, None],
        }
        info = {
            "action_mask": self._unpack_masks().view(np.int8),
            "score": numbers[SCORE].astype(int),
            "won": numbers[STATUS] == WON,
        }
        # Gymnasium's convention is a second key that says which games have the first.
        return observation, info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}


def _next_seed(generator: np.random.Generator) -> str:
    return str(generator.bit_generator.random_raw())


gymnasium.register(
    "Ants-v0",
    entry_point="antsvsbees.gym:AntsEnv",
    vector_entry_point="antsvsbees.gym:AntsVectorEnv",
    # These wrappers would hide `channels` and `action_masks`, and the environment does their checks itself.
    order_enforce=False,
    disable_env_checker=True,
)
