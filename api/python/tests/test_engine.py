import json
import random
import select
import signal
import subprocess
import sys

import numpy as np
import pytest
from conftest import THROWER, at_turn, stored_games
from gymnasium.utils.env_checker import data_equivalence

from antsvsbees import Error, evaluate, play
from antsvsbees.gym import AntsEnv, AntsVectorEnv

DRAFT = {"tunnels": ["........"], "waves": [{"turn": 2, "count": 1}]}
RICH = {"tunnels": ["..~...", "...."], "food": 150, "max_turns": 25}
CLASSIC = {**RICH, "waves": [{"turn": turn, "count": 3, "armor": 5} for turn in range(1, 9)]}
MODERN = {
    **RICH,
    "ruleset": "modern-1",
    "waves": [{"turn": 3, "count": 6, "bee_type": kind, "armor": 9} for kind in ("bee", "wasp", "boss")],
}


@pytest.mark.parametrize("scenario", [CLASSIC, MODERN, "water", "modern.normal"])
def test_both_engines_give_the_same_arrays(client, scenario):
    local, server = (AntsVectorEnv(16, scenario, client=client, engine=engine) for engine in ("local", "server"))
    assert data_equivalence(local.reset(seed=1), server.reset(seed=1), exact=True)
    chance, endings = np.random.default_rng(0), 0
    for _ in range(100):
        is_offered = local.action_masks() | (chance.random((16, len(local.moves))) < 0.1)  # some are illegal
        actions = (chance.random(is_offered.shape) * is_offered).argmax(axis=1) * (chance.random(16) < 0.7)
        result = local.step(actions)
        assert data_equivalence(result, server.step(actions), exact=True)
        assert result[0] in local.observation_space
        endings += result[2].sum()
    assert endings >= 16


@pytest.mark.parametrize("scenario", [CLASSIC, MODERN])
def test_both_engines_show_a_strategy_the_same_games(client, scenario):
    def transcript(engine):
        seen = []

        def strategy(colony):
            if free := [place for place in colony.places.values() if not (place.ant or place.is_hive)]:
                colony.deploy_ant(random.choice(free).name, random.choice(list(colony.ant_types)))
            seen.append(repr([colony, colony.simulate(turns=2) if colony.time == 3 else None]))

        return list(evaluate(client, scenario, lambda: strategy, range(10), engine=engine)), seen

    assert transcript("local") == transcript("server")


def test_it_plays_with_no_server(run, nowhere, config_dir):
    files = {"a.py": THROWER, "draft.json": "\ufeff" + json.dumps({"id": "draft", "definition": DRAFT})}
    assert "100.0%" in run(f"a.py --seeds 3 --scenario draft.json --server {nowhere}", files)
    for flags in ("--seed 4", "--scenario draft.json", "--engine local"):
        assert "a.py won at turn" in run(f"a.py {flags} --server {nowhere}")
    assert "add --engine local" in run(f"a.py --server {nowhere}", status=1)
    assert 'did you mean "full"' in run(f"a.py --seeds 3 --scenario ful --server {nowhere}", status=1)
    assert "no server is running" in run(f"a.py --seeds 3 --engine server --server {nowhere}", status=1)
    assert not config_dir.exists()


def test_a_file_is_stored_and_checked_as_a_definition_is(run, client, engine):
    files = {"a.py": THROWER, "draft.json": json.dumps(DRAFT), "bad.json": json.dumps({**DRAFT, "food": -1})}
    assert "won at turn" in run(f"a.py --scenario draft.json --engine {engine}", files)
    assert len(stored_games(client)) == (engine == "server")
    assert "definition.food must be" in run(f"a.py --scenario bad.json --engine {engine}", status=1)


def test_the_client_takes_text_as_an_id_and_opens_only_a_path(client, tmp_path):
    (file := tmp_path / "draft.json").write_text(json.dumps(DRAFT), "utf-16")
    assert client.new_game(file)["hive"]["bee_count"] == 1
    with pytest.raises(Error, match="no scenario"):
        client.new_game(str(file))


def test_a_published_scenario_is_left_to_the_server(client, publish):
    scenario = publish(**DRAFT)
    assert at_turn(client, scenario, 0, repr)["status"] == "lost"
    with pytest.raises(Error, match="built-in scenarios are"):
        at_turn(client, scenario, 0, repr, "local")


@pytest.mark.parametrize(
    ("program", "words"),
    [(None, "none on PATH"), ("exit 2", "same release"), ("echo ants engine 999", "same release")],
)
def test_without_a_matching_program_the_server_plays(client, tmp_path, monkeypatch, program, words):
    if program:
        (tmp_path / "ants").write_text(f"#!/bin/sh\n{program}\n")
        (tmp_path / "ants").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert at_turn(client, "default", 0, repr)["status"] == "lost"
    with pytest.raises(Error, match=words):
        AntsEnv(engine="local")


def test_its_death_is_a_clear_error_and_a_reset_starts_another():
    with AntsEnv() as env:
        env.reset()
        env._engine.process._child.kill()
        with pytest.raises(Error, match=r"local engine.* has died \(signal 9\)"):
            env.step(0)
        with pytest.raises(Error, match="call reset"):
            env.step(0)
        env.reset()
        assert env.step(0)[0]["turn"] == 1
        child = env._engine.process._child
    assert child.returncode is not None


ORPHANING = """
import os, signal, sys
from antsvsbees._process import EngineProcess, find_program

process = EngineProcess(find_program())
process.ask(b"V", b"")
if os.fork():
    os.kill(os.getpid(), signal.SIGKILL)
os.close(2)
sys.stdin.read()
"""


def test_it_ends_with_its_parent_even_if_that_is_killed_and_a_fork_lives_on():
    with subprocess.Popen([sys.executable, "-c", ORPHANING], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        assert parent.wait() == -signal.SIGKILL
        # The engine is the last to have this pipe open.
        assert select.select([parent.stderr], [], [], 60)[0]
        assert parent.stderr.read() == b""


def thrower(colony):
    colony.deploy_ant("0_0", "Thrower")


def test_simulating_plays_on_from_the_moves_so_far_and_leaves_the_game_alone(client, engine):
    def check(colony):
        [idle], [helped], [later] = colony.simulate(), colony.simulate(thrower), colony.simulate(thrower, 3)
        assert (idle.status, repr(idle.base.bees)) == ("lost", "[Bee(3, AntQueen)]")
        assert (helped.status, helped.score, later.status, later.time) == ("won", 10020, "active", 4)
        assert (colony.time, colony.food, colony.ants) == (1, 4, [])
        assert later.simulate()[0].score == 10020
        colony.deploy_ant("0_1", "Harvester")
        assert [ahead.food for ahead in colony.simulate(turns=3, runs=2)] == [5, 5]
        assert repr(colony.simulate(thrower, 0)) == repr([colony])
        with pytest.raises(ValueError, match="at least 1"):
            colony.simulate(runs=0)

    assert at_turn(client, "default", 1, check, engine)["status"] == "lost"


@pytest.mark.parametrize("kind", ["unstored", "ranked", "contest"])
def test_simulating_tells_nothing_of_the_games_own_chance(client, publish, new_contest, engine, kind):
    scenario, guesses, truth = publish(tunnels=["..."] * 8, waves=[{"turn": 1, "count": 20}]), [], []

    def lanes(colony):
        return [len(place.bees) for place in colony.bee_entrances], [bee.id for bee in colony.active_bees]

    def strategy(colony):
        if colony.time == 0:
            guesses.extend(repr(lanes(ahead)) for _ in range(2) for ahead in colony.simulate(turns=1, runs=5))
        elif colony.time == 1:
            truth.append(repr(lanes(colony)))

    if kind == "unstored":
        list(evaluate(client, client.scenario(scenario)["definition"], lambda: strategy, [0], engine=engine))
    elif kind == "ranked":
        play(client, client.new_game(scenario), strategy, engine=engine)
    else:
        contest = client.join(new_contest(scenario=scenario))["id"]
        play(client, next(client.contest_games(contest)), strategy, engine=engine)
    assert len({*guesses, *truth}) == 11
