import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

from antsvsbees.gym import AntsEnv, AntsVectorEnv

PROJECT = Path(__file__).parents[1]
UNEVEN = {
    "tunnels": [".~..", ".."],
    "waves": [{"turn": 1, "count": 3}],
    "food": 12,
    "allowed_ants": ["bush", "thrower"],
}


@pytest.mark.parametrize("scenario", ["full-water", "modern.normal", UNEVEN])
def test_it_passes_gymnasiums_own_check(client, scenario):
    check_env(gymnasium.make("Ants-v0", scenario=scenario, client=client).unwrapped)


@pytest.mark.parametrize("scenario", ["modern.normal", UNEVEN])
def test_an_episode_is_the_stored_game_of_its_seed(client, scenario):
    env, game = AntsEnv(scenario, client=client), client.new_game(scenario, 7)
    _, info = env.reset(seed=7)
    env.action_space.seed(0)
    total, ended = 0, False
    while not ended:
        action = env.action_space.sample(info["action_mask"])
        observation, reward, ended, _, info = env.step(action)
        total += reward
        game = client.advance(game["id"], [env.moves[action]], count=0) if action else client.advance(game["id"])
        bees = observation["grid"][env.channels.index("bees")]
        assert [bees[place["tunnel"], place["step"]] for place in game["places"]] == [
            len(p["bees"]) for p in game["places"]
        ]
        assert (observation["food"], observation["turn"], total) == (game["food"], game["turn"], game["score"])
        assert ended == (game["status"] != "active")


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_the_vector_gives_what_gymnasiums_own_would(client, mode):
    client.me()  # so that forked workers inherit an open connection
    arguments = {"num_envs": 3, "scenario": UNEVEN, "client": client, "render_mode": "ansi"}
    ours, theirs = (
        gymnasium.make_vec("Ants-v0", **arguments),
        gymnasium.make_vec("Ants-v0", vectorization_mode=mode, **arguments),
    )
    assert isinstance(ours, AntsVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
    ours.action_space.seed(0)
    endings = 0
    for _ in range(40):
        actions = ours.action_space.sample()
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        assert result[0] in ours.observation_space
        endings += result[2].sum()
    assert endings > 6
    assert ours.render() == theirs.render()
    theirs.close()


def test_rendering_and_an_illegal_action(client):
    env = AntsEnv(UNEVEN, client=client, render_mode="ansi")
    env.reset(seed=1)
    for ant_type in ("thrower", "bush", "bush"):
        env.step(env.moves.index({"ant_type": ant_type, "place": "0_0"}))
    assert env.render().splitlines() == [
        "Turn 1, food 4, score 0, active",
        "QUEEN | bush/thrower | ~            | .            | 2B:6         | HIVE",
        "QUEEN | .            | 1B:3         | HIVE",
    ]


def test_misuse_is_explained(client):
    env = AntsVectorEnv(2, client=client)
    with pytest.raises(ResetNeeded):
        env.step([0, 0])
    env.reset()
    for actions in ([0], [0, -1], [0, 105], [0.0, 0.0]):
        with pytest.raises(ValueError, match="from 0 to 104"):
            env.step(actions)


def test_the_rest_of_the_package_needs_no_other():
    check = "import sys, antsvsbees._cli; assert not {'numpy', 'gymnasium'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def run_script(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=PROJECT, capture_output=True, text=True, check=True).stdout


def test_the_example_learns():
    scores = re.findall(r"unseen seeds: mean score ([\d,]+) \+/- ([\d,]+)", run_script("examples/learn.py"))
    (before, before_margin), (after, after_margin) = np.char.replace(scores, ",", "").astype(int)
    assert after - after_margin > 5 * (before + before_margin)


def test_the_benchmark_runs():
    assert "times the game routes" in run_script("benchmark.py", "--seconds", "0.4", "--games", "16")
