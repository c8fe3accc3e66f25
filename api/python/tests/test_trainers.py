"""Stable-Baselines3 needs PyTorch, which is large, so these run only with `pytest -m trainers`."""

import gymnasium
import numpy as np
import pytest

import antsvsbees.gym  # noqa: F401 (it registers Ants-v0)

pytestmark = [pytest.mark.trainers, pytest.mark.filterwarnings("default")]


def test_the_environment_passes_its_check():
    from stable_baselines3.common.env_checker import check_env

    check_env(gymnasium.make("Ants-v0", scenario="modern.normal"))


@pytest.mark.parametrize("algorithm", ["PPO", "DQN"])
def test_it_trains_as_it_comes(algorithm):
    import stable_baselines3
    from stable_baselines3.common.env_util import make_vec_env

    envs = make_vec_env("Ants-v0", n_envs=2, seed=0)
    model = getattr(stable_baselines3, algorithm)("MultiInputPolicy", envs, seed=0)
    before = model.policy.parameters_to_vector()
    after = model.learn(1000).policy.parameters_to_vector()
    assert np.isfinite(after).all()
    assert not np.array_equal(before, after)
    assert len(model.ep_info_buffer) > 10
    assert envs.render().ndim == 3

    env = gymnasium.make("Ants-v0")
    assert env.step(model.predict(env.reset()[0])[0])[0] in env.observation_space


def test_each_worker_process_has_an_engine():
    from stable_baselines3.common.env_util import make_vec_env
    from stable_baselines3.common.vec_env import SubprocVecEnv

    envs = make_vec_env("antsvsbees.gym:Ants-v0", n_envs=2, vec_env_cls=SubprocVecEnv)
    envs.reset()
    assert envs.step(np.array([0, 2]))[0]["turn"].tolist() == [[1], [0]]
    envs.close()
