import itertools
import json
import os
import re
import shlex
import subprocess
import time
from pathlib import Path

import pytest
from conftest import unique

from antsvsbees import Client, _cli, _statistics
from antsvsbees._cli import main

THROWER = "def strategy(colony):\n    if colony.time == 0:\n        colony.deploy_ant('tunnel_0_0', 'Thrower')\n"
IDLE = "def strategy(colony):\n    pass\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(arguments, files=(), status=0):
        for name, source in dict(files).items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(source, "utf-8")
        got = main(shlex.split(arguments))
        printed = capsys.readouterr()
        assert got == status, printed
        return printed.out + printed.err

    return run


def stored_games(client):
    return client.request("GET", "/v1/games", player=client.me()["id"])["items"]


def test_one_game_is_ranked_unless_it_has_a_seed(run, client):
    assert re.search(
        r"won at turn 8 with score 10,020.*/replay\nRank \d+ on default",
        run("a.py", {"a.py": "\ufeff" + THROWER}),
        re.S,
    )
    assert "Rank" not in run("a.py:strategy --seed x")
    assert [game["ranked"] for game in stored_games(client)] == [False, True]


def test_each_seed_has_the_files_globals_to_itself_and_nothing_is_stored(run, client):
    source = "plan = ['Thrower']\ndef strategy(colony):\n    if plan: colony.deploy_ant('tunnel_0_0', plan.pop())\n"
    printed = run("a.py --seeds 110 --seed 5", {"a.py": source})
    assert "seeds 5 to 114" in printed
    assert "100.0% (95% interval 96.6% to 100.0%)" in printed
    assert "10,020.0 (95% interval 10,020.0 to 10,020.0)" in printed
    assert stored_games(client) == []


def test_two_files_are_compared_on_the_same_seeds(run, publish):
    gamble = publish(tunnels=["....", "...."], waves=[{"turn": 2, "count": 1}])
    files = {"a.py": THROWER, "mirror.py": THROWER.replace("0_0", "1_0"), "idle.py": IDLE}
    assert re.search(
        r"a.py scores .* than idle.py.*behind on 0. The difference is real",
        run(f"idle.py a.py --scenario {gamble}", files),
        re.S,
    )
    assert "could be luck" in run(f"a.py mirror.py --scenario {gamble}")
    assert "could be luck" in run("a.py --seeds 5 idle.py")
    assert "the same on every seed" in run(f"a.py a.py --scenario {gamble} --seeds 20")


def test_each_file_imports_its_own_neighbours(run):
    main_file = "from helper import strategy\n"
    files = {"a/bot.py": main_file, "a/helper.py": THROWER, "b/bot.py": main_file, "b/helper.py": IDLE}
    assert "ahead on 6 seeds" in run("a/bot.py b/bot.py --seeds 6", files)


def test_a_long_run_shows_progress(run, monkeypatch):
    monkeypatch.setattr(time, "monotonic", itertools.count(step=3).__next__)
    assert "a.py: 2 of 4 games" in run("a.py --seeds 4", {"a.py": IDLE})


@pytest.mark.parametrize(("flags", "where"), [("", "its game"), ("--seeds 3 --seed 7", "the game with --seed 7")])
def test_an_exception_shows_the_students_own_traceback(run, flags, where):
    source = "def helper(colony):\n    return 1 / (3 - colony.time)\ndef strategy(colony):\n    helper(colony)\n"
    printed = run(f"a.py {flags}", {"a.py": source}, status=1)
    assert re.findall(r'File "(.*)", line (\d+)', printed) == [("a.py", "4"), ("a.py", "2")]
    assert f"ZeroDivisionError: division by zero\na.py failed at turn 3 of {where}" in printed


@pytest.mark.parametrize(
    ("source", "flags", "words"),
    [
        ("def strategy(colony)\n", "", "SyntaxError"),
        ("import nowhere\n", "", "No module named 'nowhere'"),
        ("strategy = 1\n", "", "no function strategy(colony)"),
        (IDLE, "missing.py", "No such file"),
        (IDLE, "--scenario ful", 'did you mean "full"'),
    ],
)
def test_a_mistake_is_explained_before_any_game_starts(run, client, source, flags, words):
    assert words in run(f"a.py {flags}", {"a.py": source}, status=1)
    assert stored_games(client) == []


@pytest.mark.parametrize("flags", ["--seeds 1", "--contest c --seeds 5", "--code x", "b.py --seed x"])
def test_flags_that_make_no_sense_are_refused(run, flags):
    with pytest.raises(SystemExit, match="2"):
        run(f"a.py {flags}")


def add_keys(organizer, contest, *keys):
    return [
        item["code"] for item in organizer.request("POST", f"/v1/contests/{contest}/entrants", {"keys": keys})["items"]
    ]


def test_a_contest_goes_on_after_a_crash(run, client, organizer, new_contest):
    contest = new_contest(access="roster", attempts=2)
    [code] = add_keys(organizer, contest, "s1")
    files = {"a.py": THROWER, "crash.py": THROWER + "    assert colony.time < 3\n"}
    assert "give it with --code" in run(f"a.py --contest {contest}", files, status=1)
    assert "turn 3 of round 1" in run(f"crash.py --contest {contest} --code {code}", status=1)
    assert re.search("Round 1 of 2: won.*Round 2 of 2: won.*rank 1 .* 20,040", run(f"a.py --contest {contest}"), re.S)
    assert "add --attempt 2" in run(f"a.py --contest {contest}")
    assert [(row["score"], row["attempts_used"]) for row in client.standings(contest)] == [(20040, 1)]

    run(f"crash.py --contest {contest} --attempt 2", status=1)
    printed = run(f"a.py --contest {contest}")
    assert "Attempt 2 of 2: 2 of 2 rounds finished, 2 won, score 20,040." in printed
    assert "--attempt" not in printed

    organizer.request("PATCH", f"/v1/contests/{contest}", {"closes_at": "2000-01-01T00:00:00Z"})
    assert re.search("has rank 1 .* 20,040.*deadline .* passed", run(f"a.py --contest {contest}", status=1), re.S)


@pytest.mark.parametrize("access", ["open", "roster"])
def test_a_contest_is_played_by_the_saved_player_who_joined_it(run, url, organizer, new_contest, access):
    contest, name = new_contest(access=access), unique("ada")
    Client(url, name=name).join(contest, *(add_keys(organizer, contest, "s1") if access == "roster" else ()))
    Client(url, name=unique("last-used")).me()
    assert f"{name} has rank 1" in run(f"a.py --contest {contest}", {"a.py": THROWER})


def test_a_roster_is_shared_with_the_built_in_bot(run, url, organizer, new_contest):
    contest, name = new_contest(access="roster", attempts=2), unique("robo")
    [code] = add_keys(organizer, contest, "s1")
    command = [os.environ["ANTS_BIN"], "bot", "--server", url, "--name", name, "--contest", contest, "--code", code]
    subprocess.run(command, capture_output=True, check=True)
    assert f"attempt 2 of {contest} as {name}." in run(f"a.py --contest {contest} --attempt 2", {"a.py": THROWER})


def test_a_server_cannot_send_escapes(run, relay, caplog, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    words = "\x1b[2Jboo"
    busy = json.dumps({"code": "rate_limited", "detail": words}).encode()
    ended = {"id": words, "player": words, "status": words, "turn": 0, "score": 0, "ranked": False}
    as_json = {"Content-Type": "application/json"}
    relay.mishaps += [(429, {**as_json, "Retry-After": "2"}, busy), None, (201, as_json, json.dumps(ended).encode())]
    monkeypatch.setattr(_cli, "play", lambda client, game, strategy: game)
    shown = run(f"a.py --server {relay.url}", {"a.py": IDLE}) + "".join(caplog.messages)
    assert shown.count(r"\x1b[2Jboo") == 4
    assert "\x1b" not in shown


def test_a_deadline_is_shown_however_far_off(run, new_contest):
    assert "9999" in run(f"a.py --contest {new_contest(closes_at='9999-12-31T23:59:59Z')}", {"a.py": IDLE})


@pytest.mark.parametrize(("path", "commands"), [("README.md", 1), ("docs/bots.md", 4)])
def test_the_manuals_bots_play_as_it_shows(tmp_path, path, commands):
    page = (Path(__file__).parents[3] / path).read_text("utf-8")
    for name, source in re.findall(r"```python\n# (\w+\.py)\n(.*?)```", page, re.S):
        (tmp_path / name).write_text(source)
    examples = re.findall(r"^\$ ((?:antsvsbees|python) .*)\n((?:[^$`\n].*\n)*)", page, re.M)
    assert len(examples) == commands
    for command, shown in examples:
        printed = subprocess.run(shlex.split(command), cwd=tmp_path, capture_output=True, text=True, check=True).stdout
        assert re.fullmatch(re.escape(shown).replace("…", ".*"), printed), command


@pytest.mark.parametrize(("freedom", "tabled"), [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042), (10**6, 1.960)])
def test_students_t_matches_its_tables(freedom, tabled):
    assert _statistics.critical_t(freedom) == pytest.approx(tabled, abs=0.001)


def test_intervals():
    assert _statistics.proportion(5, 10) == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-4)
    assert _statistics.mean([1, 2, 3]) == pytest.approx((2, 2 - 2.484, 2 + 2.484), abs=1e-3)
