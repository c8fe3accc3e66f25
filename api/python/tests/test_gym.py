import copy
import gc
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
def test_it_passes_gymnasiums_own_check(client, scenario, engine):
    check_env(gymnasium.make("Ants-v0", scenario=scenario, client=client, engine=engine))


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
def test_the_vector_gives_what_gymnasiums_own_would(client, mode, engine):
    client.me()  # so that forked workers inherit an open connection
    arguments = {"num_envs": 3, "scenario": UNEVEN, "client": client, "render_mode": "ansi", "engine": engine}
    arguments["max_episode_steps"] = 5
    ours, theirs = (
        gymnasium.make_vec("Ants-v0", **arguments),
        gymnasium.make_vec("Ants-v0", vectorization_mode=mode, **arguments),
    )
    assert isinstance(ours, AntsVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
    ours.action_space.seed(0)
    endings = truncations = 0
    for _ in range(40):
        actions = ours.action_space.sample()
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        assert result[0] in ours.observation_space
        endings, truncations = endings + result[2].sum(), truncations + result[3].sum()
    assert min(endings, truncations) > 2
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


def test_a_picture_shows_each_change():
    env = gymnasium.make("Ants-v0", scenario=UNEVEN, render_mode="rgb_array")
    env.reset(seed=1)
    pictures = [env.render()]
    for move in ({"ant_type": "thrower", "place": "0_0"}, {"ant_type": "bush", "place": "0_0"}, None, None):
        env.step(env.moves.index(move))
        pictures.append(env.render())
    assert {(picture.shape, picture.dtype.name) for picture in pictures} == {((112, 208, 3), "uint8")}
    assert len({picture.tobytes() for picture in pictures}) == 5


def test_the_manuals_names_work_after_make():
    env = gymnasium.make("Ants-v0")
    env.reset()
    assert (env.channels[0], env.ant_types[0], env.action_masks().shape) == ("ground", "harvester", (105,))


@pytest.mark.parametrize("arguments", [{"num_envs": 0}, {"max_episode_steps": 0}, {"engine": "near"}, {"colour": 1}])
def test_a_vector_that_cannot_be_made_raises_only_once(arguments):
    with pytest.raises((ValueError, TypeError), match=next(iter(arguments))):
        gymnasium.make_vec("Ants-v0", **{"num_envs": 2, **arguments})
    gc.collect()  # pytest fails on an exception in a destructor


def test_a_limit_of_minus_one_is_none_as_in_gymnasiums_own_vector():
    env = gymnasium.make_vec("Ants-v0", max_episode_steps=-1)
    env.reset()
    assert not env.step(np.zeros(1, int))[3].any()


def test_each_of_gymnasiums_vectors_keeps_its_own_autoreset_mode():
    modes = list(gymnasium.vector.AutoresetMode)
    vectors = [gymnasium.make_vec("Ants-v0", 1, "sync", {"autoreset_mode": mode}) for mode in modes]
    assert [vector.metadata["autoreset_mode"] for vector in vectors] == modes


def test_an_observation_is_the_callers_to_change():
    env = AntsEnv(render_mode="ansi")
    observation, _ = env.reset()
    drawn = env.render()
    for part in observation.values():
        part[:] = 0
    assert env.render() == drawn


def test_a_copy_plays_on_apart(client, engine):
    env = AntsEnv("full", client=client, engine=engine)
    env.reset(seed=1)
    env.step(2)
    twin = copy.deepcopy(env)
    assert data_equivalence([env.step(0) for _ in range(6)], [twin.step(0) for _ in range(6)], exact=True)


def test_misuse_is_explained(client):
    env = AntsVectorEnv(2, client=client)
    with pytest.raises(ResetNeeded):
        env.step([0, 0])
    env.reset()
    for actions in ([0], [0, -1], [0, 105], [0.0, 0.0]):
        with pytest.raises(ValueError, match="from 0 to 104"):
            env.step(actions)
    single = AntsEnv(client=client)
    single.reset()
    for action in (-1, 105, 0.0, [0]):
        with pytest.raises(ValueError, match="from 0 to 104"):
            single.step(action)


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
    printed = run_script("benchmark.py", "--seconds", "0", "--lap", "10", "--games", "4", "--memory-steps", "100")
    assert printed.count("times the server's steps") == 2
    assert re.search(r"100 steps: Python [1-9]\d* MB, engine [1-9]", printed)
