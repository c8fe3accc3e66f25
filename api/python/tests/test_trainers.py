"""Stable-Baselines3 needs PyTorch, which is large, so these run only with `pytest -m trainers`."""

import gymnasium
import numpy as np
import pytest

import antsvsbees.gym  # noqa: F401 (it registers Ants-v0)

pytestmark = [pytest.mark.trainers, pytest.mark.filterwarnings("default")]


def mean_score(policy, games=30):
    env, scores = gymnasium.make("Ants-v0"), []
    for seed in range(games):
        (observation, info), ended = env.reset(seed=seed), False
        while not ended:
            observation, _, ended, _, info = env.step(policy(observation))
        scores.append(info["score"])
    return np.mean(scores)


def test_the_environment_passes_its_check():
    from stable_baselines3.common.env_checker import check_env

    check_env(gymnasium.make("Ants-v0", scenario="modern.normal"))


def test_ppo_learns_as_it_comes():
    from stable_baselines3 import PPO
    from stable_baselines3.common.env_util import make_vec_env

    envs = make_vec_env("Ants-v0", n_envs=2, seed=0)
    model = PPO("MultiInputPolicy", envs, seed=0)
    before = mean_score(lambda observation: model.predict(observation)[0], 100)
    model.learn(20_000)
    assert mean_score(lambda observation: model.predict(observation)[0], 100) > before + 2000
    assert envs.render().ndim == 3


def test_dqn_trains_as_it_comes():
    from stable_baselines3 import DQN

    model = DQN("MultiInputPolicy", gymnasium.make("Ants-v0"), seed=0)
    before = model.policy.parameters_to_vector()
    model.learn(1000)
    assert not np.array_equal(before, model.policy.parameters_to_vector())


def test_each_worker_process_has_an_engine():
    from stable_baselines3.common.env_util import make_vec_env
    from stable_baselines3.common.vec_env import SubprocVecEnv

    envs = make_vec_env("antsvsbees.gym:Ants-v0", n_envs=2, vec_env_cls=SubprocVecEnv)
    envs.reset()
    assert envs.step(np.array([0, 2]))[0]["turn"].tolist() == [[1], [0]]
    envs.close()
