"""Compares the vector environment with the same loop over the game routes: python benchmark.py

Both take a random legal action at each step, and start a new game when one ends. The game routes
store their games, so use a server of your own.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from antsvsbees import Client
from antsvsbees.gym import AntsVectorEnv

Loop = Callable[[], int]  # takes some steps, and returns how many


def over_game_routes(client: Client, scenario: str) -> Loop:
    """Makes one request a step. It reads a move off the board, to spare the request for legal moves."""
    random, ant_types = np.random.default_rng(0), client.scenario(scenario)["ant_types"]
    game = client.new_game(scenario, 0)

    def step() -> int:
        nonlocal game
        if game["status"] != "active":
            game = client.new_game(scenario, int(random.integers(2**63)))
            return 1
        affordable = [t["id"] for t in ant_types if t["food_cost"] <= game["food"]]
        choices: list[dict[str, Any] | None] = [None]
        if affordable:
            empty = [place["name"] for place in game["places"] if not place["ants"]]
            choices += (
                [{"ant_type": random.choice(affordable), "place": random.choice(empty)}] * len(empty) * len(affordable)
            )
        choices += [{"action": "remove", "place": place["name"]} for place in game["places"] if place["ants"]]
        move = choices[random.integers(len(choices))]
        game = client.advance(game["id"], [move], count=0) if move else client.advance(game["id"])
        return 1

    return step


def over_vector_env(client: Client, scenario: str, games: int) -> Loop:
    random, env = np.random.default_rng(0), AntsVectorEnv(games, scenario, client=client)
    env.reset(seed=0)

    def step() -> int:
        masks = env.action_masks()
        counts = np.count_nonzero(masks, axis=1)
        legal = np.append(np.flatnonzero(masks) % masks.shape[1], 0)  # a game that has ended has none
        env.step(legal[counts.cumsum() - counts + (random.random(games) * counts).astype(int)])
        return games

    return step


def measure(name: str, loop: Loop, seconds: float) -> float:
    """Times the second half of a run, since the first may be spending the server's burst allowance."""
    for _ in range(2):
        began, cpu_began = time.perf_counter(), time.process_time()
        steps = loop()
        while (elapsed := time.perf_counter() - began) < seconds / 2:
            steps += loop()
    each, in_python = 1e6 * elapsed / steps, 1e6 * (time.process_time() - cpu_began) / steps
    print(
        f"{name:24}{steps / elapsed:9,.0f} steps/s {each:8.1f} us a step, {in_python:.1f} of them in Python", flush=True
    )
    return steps / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="full")
    parser.add_argument("--games", type=int, nargs="+", default=[1024], help="the sizes of vector environment to try")
    parser.add_argument("--seconds", type=float, default=30, help="for each loop")
    flags = parser.parse_args()
    with Client() as client:
        baseline = measure("game routes", over_game_routes(client, flags.scenario), flags.seconds)
        for games in flags.games:
            speed = measure(f"vector of {games}", over_vector_env(client, flags.scenario, games), flags.seconds)
            print(f"{'':24}{speed / baseline:9.1f} times the game routes")


if __name__ == "__main__":
    main()
