"""Learns a scenario from its scores alone, by REINFORCE: python learn.py [SCENARIO]

The policy is linear. Each place has a few features, and each kind of move has a weight for each
feature, which all places share.
"""

import sys
import time

import numpy as np
from numpy.typing import NDArray

from antsvsbees.gym import AntsVectorEnv

GAMES, STEPS, STEPS_PER_UPDATE, LEARNING_RATE = 256, 600, 10, 0.25
FEATURES = 10
UNSEEN_SEEDS = 1_000_000  # training begins on 0 to GAMES, and goes on with 64-bit ones

Floats = NDArray[np.float32]
Observation = dict[str, NDArray[np.generic]]


def describe(env: AntsVectorEnv, observation: Observation) -> Floats:
    """Returns features by game, place and feature."""
    grid = observation["grid"].astype(np.float32)
    ground, ants, bees = (grid[:, env.channels.index(name)] for name in ("ground", "ant_type", "bees"))
    step = np.linspace(0, 1, ground.shape[2], dtype=np.float32)
    turn = observation["turn"].astype(np.float32)[:, :, None]
    bees_ahead = bees.sum(axis=2, keepdims=True) - bees.cumsum(axis=2)
    features = [
        1,
        step,
        ground == 2,
        ants > 0,
        bees > 0,
        bees > 1,
        (bees > 0) * step,
        bees_ahead > 0,
        turn < 4,
        turn / 10,
    ]
    return np.stack(np.broadcast_arrays(*features), axis=-1, dtype=np.float32).reshape(env.num_envs, -1, FEATURES)


def choose(
    weights: Floats, features: Floats, legal: NDArray[np.bool_], random: np.random.Generator
) -> tuple[NDArray[np.intp], Floats]:
    """Draws an action for each game, and returns with it the gradient of its log-probability."""
    games = np.arange(len(features))
    logits = np.zeros(legal.shape, np.float32)  # that of ending the turn stays 0
    logits[:, 1:] = np.where(legal[:, 1:], (features @ weights).reshape(len(games), -1), -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    totals = odds.cumsum(axis=1)
    actions = (totals <= random.random((len(games), 1)) * totals[:, -1:]).sum(axis=1)
    surprise = -odds / totals[:, -1:]
    surprise[games, actions] += 1
    return actions, features.transpose(0, 2, 1) @ surprise[:, 1:].reshape(len(games), -1, weights.shape[1])


def train(env: AntsVectorEnv, weights: Floats, random: np.random.Generator) -> None:
    observation, _ = env.reset(seed=0)
    traces = np.zeros((env.num_envs, *weights.shape), np.float32)  # each game's gradients so far
    finished_traces, scores = [], []
    scale = np.zeros_like(weights)
    for step in range(1, STEPS + 1):
        actions, gradients = choose(weights, describe(env, observation), env.action_masks(), random)
        traces += gradients
        observation, _, ended, _, info = env.step(actions)
        finished_traces += list(traces[ended])
        scores += list(info["score"][ended])
        traces[ended] = 0
        if step % STEPS_PER_UPDATE == 0 and len(scores) > 1:
            worth = np.log(100.0 + np.array(scores))  # so that a rare win does not drown out all else
            gradient = np.tensordot((worth - worth.mean()) / (worth.std() + 1e-6), finished_traces, 1) / len(scores)
            scale += 0.1 * (gradient**2 - scale)  # as in RMSProp
            weights += LEARNING_RATE * gradient / (np.sqrt(scale) + 1e-3)
            if step % (STEPS // 10) == 0:
                print(f"after {step * env.num_envs:7,} steps: mean score {np.mean(scores):6,.0f}", flush=True)
            finished_traces, scores = [], []


def report(name: str, env: AntsVectorEnv, weights: Floats, random: np.random.Generator) -> None:
    """Plays one game on each of the unseen seeds."""
    observation, _ = env.reset(seed=UNSEEN_SEEDS)
    scores, won, playing = np.zeros(env.num_envs), np.zeros(env.num_envs, bool), np.ones(env.num_envs, bool)
    while playing.any():
        actions, _ = choose(weights, describe(env, observation), env.action_masks(), random)
        observation, rewards, ended, _, info = env.step(actions)
        scores += rewards * playing
        won |= info["won"] & playing
        playing &= ~ended
    margin = 1.96 * scores.std(ddof=1) / np.sqrt(len(scores))
    print(
        f"{name} on unseen seeds: mean score {scores.mean():,.0f} +/- {margin:,.0f}, won {won.mean():.0%}", flush=True
    )


def main(scenario: str = "full") -> None:
    began, random = time.monotonic(), np.random.default_rng(0)
    env = AntsVectorEnv(GAMES, scenario)
    weights = np.zeros((FEATURES, len(env.ant_types) + 1), np.float32)  # all legal actions are equally likely
    report("Random play", env, weights, random)
    train(env, weights, random)
    report("Learned play", env, weights, random)
    print(f"It took {time.monotonic() - began:.0f} s.")
    env.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
