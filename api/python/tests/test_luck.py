import random
import re
import subprocess

import numpy as np
import pytest

from antsvsbees import evaluate, play

# It prints a draw from every source of chance that a bot is likely to use.
GAMBLER = """
import random
import numpy as np
import helper

{seeding}
own, other = random.Random(), np.random.default_rng()

def strategy(colony):
    draws = random.random(), np.random.rand(), own.random(), other.random(), helper.WEIGHT, random.gauss(0, 1)
    print("drew", colony.time, *draws, set(colony.places), set(colony.places.values()), set(colony.bees))
"""
FILES = {"helper.py": "import random, numpy\nWEIGHT = random.random() + numpy.random.rand()\n"}


def draws(printed, label=""):
    found = re.findall(f"^{re.escape(label)}drew (.*)", printed, re.M)
    assert len(found) == 10
    return found


@pytest.mark.parametrize("seeding", ["", "random.seed(7)", "random.seed()"])
def test_a_game_is_the_same_alone_and_in_any_batch(run, seeding):
    batch = run("a.py --seeds 4", {**FILES, "a.py": GAMBLER.format(seeding=seeding)})
    assert draws(batch, "[seed 3] ") != draws(batch, "[seed 2] ")
    assert draws(batch, "[seed 3] ") == draws(run("a.py --seed 3")) == draws(run("a.py --seed 3 --engine local"))
    assert draws(batch, "[seed 3] ") == draws(run("a.py --seed 3 --seeds 2 --engine server"), "[seed 3] ")
    if seeding == "random.seed(7)":
        assert draws(batch, "[seed 3] ")[0].startswith(f"0 {random.Random(7).random()} ")


def test_a_game_is_the_same_on_every_run(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    for name, source in {**FILES, "a.py": GAMBLER.format(seeding="")}.items():
        (tmp_path / name).write_text(source)
    command = ["antsvsbees", "a.py", "--seed", "3", "--engine", "local"]
    first, second = (subprocess.check_output(command, cwd=tmp_path, text=True) for _ in range(2))
    assert draws(first) == draws(second)


def test_a_ranked_game_repeats_from_its_seed_and_the_callers_generators_are_left_alone(client):
    drawn = []

    def strategy(_):
        drawn.append((random.random(), np.random.rand()))

    random.seed(1)
    np.random.seed(1)
    game = play(client, client.new_game(), strategy)
    list(evaluate(client, "default", lambda: strategy, [game["seed"]]))
    assert drawn[:10] == drawn[10:]
    assert len(set(drawn)) == 10
    assert (random.random(), np.random.rand()) == (random.Random(1).random(), np.random.RandomState(1).rand())


def test_games_that_share_a_modules_globals_are_reported(run):
    helper = "plan = ['Thrower']\ndef strategy(colony):\n    if plan: colony.deploy_ant('0_0', plan.pop())\n"
    files = {"a.py": "from helper import strategy\n", "helper.py": helper, "b.py": helper}
    assert "do not repeat: seed 0 won at turn 8 with score 10,020, and then lost" in run("a.py --seeds 3", files)
    assert "repeat" not in run("b.py --seeds 3")
