"""Compares the local engine with a server, and both with Gymnasium's CartPole: python benchmark.py

It needs `ants` on PATH and a server at ANTS_URL with --rate-limit 0. Random legal actions are chosen
beforehand, so every environment of one size plays the same games, and only its own time counts.
"""

import argparse
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from antsvsbees.gym import AntsEnv, AntsVectorEnv

Lap = Callable[[], tuple[int, float]]  # it returns its steps and their seconds
ROUNDS = 9


def random_legal(masks: Any, random: np.random.Generator) -> Any:
    return (random.random(masks.shape, np.float32) * masks).argmax(axis=-1)


def record_single(env: AntsEnv, steps: int) -> list[int]:
    random, actions = np.random.default_rng(0), []
    env.reset(seed=0)
    for _ in range(steps):
        actions.append(int(random_legal(env.action_masks(), random)))
        if env.step(actions[-1])[2]:
            env.reset()
    return actions


def record_vector(env: AntsVectorEnv, steps: int) -> list[Any]:
    random, actions = np.random.default_rng(0), []
    env.reset(seed=0)
    for _ in range(steps):
        actions.append(random_legal(env.action_masks(), random))
        env.step(actions[-1])
    return actions


def lap_of(env: Any, actions: list[Any]) -> Lap:
    is_vector = isinstance(env, gymnasium.vector.VectorEnv)

    def lap() -> tuple[int, float]:
        env.reset(seed=0)
        began = time.perf_counter()
        for action in actions:
            ended = env.step(action)[2]
            if not is_vector and ended:
                env.reset()
        return int(np.size(actions[0])) * len(actions), time.perf_counter() - began

    return lap


def speed_of(lap: Lap, seconds: float) -> float:
    laps = [lap()]
    while sum(spent for _, spent in laps) < seconds:
        laps.append(lap())
    return sum(steps for steps, _ in laps) / sum(spent for _, spent in laps)


def compare(name: str, laps: dict[str, Lap], seconds: float) -> None:
    """The environments take turns, so that whatever else the machine is doing falls on all alike."""
    rounds = [{kind: speed_of(lap, seconds / ROUNDS) for kind, lap in laps.items()} for _ in range(ROUNDS)]
    speeds = {kind: statistics.median(speeds[kind] for speeds in rounds) for kind in laps}
    for kind, speed in speeds.items():
        print(f"{name + ', ' + kind:32}{speed:12,.0f} steps/s {1e6 / speed:9.2f} us a step", flush=True)
    print(f"The local engine makes {speeds['local'] / speeds['server']:.1f} times the server's steps.\n")


def resident_megabytes() -> str:
    """Describes this process and its engines, as `ps` sees them."""
    table = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,rss=,comm="], capture_output=True, text=True, check=True)
    rows, me = [line.split(maxsplit=3) for line in table.stdout.splitlines()], str(os.getpid())
    python = sum(int(size) for pid, _, size, _ in rows if pid == me)
    engines = sum(int(size) for _, parent, size, name in rows if parent == me and name.endswith("ants"))
    return f"Python {python / 1024:.0f} MB, engine {engines / 1024:.0f} MB"


def watch_memory(env: AntsVectorEnv, actions: list[Any], steps: int) -> None:
    env.reset(seed=0)
    rounds = max(1, steps // env.num_envs // 5)
    for fifth in range(1, 6):
        for number in range(rounds):
            env.step(actions[number % len(actions)])
        print(f"After {fifth * rounds * env.num_envs:10,} steps: {resident_megabytes()}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="full")
    parser.add_argument("--games", type=int, default=1024, help="the size of a vector")
    parser.add_argument("--seconds", type=float, default=10, help="for each environment")
    parser.add_argument("--lap", type=int, default=100, help="a vector's steps between resets")
    parser.add_argument("--memory-steps", type=int, default=10_000_000)
    flags = parser.parse_args()
    random = np.random.default_rng(0)

    with AntsEnv(flags.scenario, engine="local") as single, AntsEnv(flags.scenario, engine="server") as remote:
        script = record_single(single, 10 * flags.lap)
        laps = {"server": lap_of(remote, script), "local": lap_of(single, script)}
        laps["CartPole"] = lap_of(gymnasium.make("CartPole-v1"), random.integers(2, size=len(script)).tolist())
        compare("one game", laps, flags.seconds)

    vector = AntsVectorEnv(flags.games, flags.scenario, engine="local")
    actions = record_vector(vector, flags.lap)
    pushes = list(random.integers(2, size=(flags.lap, flags.games)))
    laps = {
        "server": lap_of(AntsVectorEnv(flags.games, flags.scenario, engine="server"), actions),
        "local": lap_of(vector, actions),
        "CartPole": lap_of(gymnasium.make_vec("CartPole-v1", flags.games), pushes),
    }
    compare(f"vector of {flags.games}", laps, flags.seconds)
    watch_memory(vector, actions, flags.memory_steps)
    vector.close()


if __name__ == "__main__":
    main()
