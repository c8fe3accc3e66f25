import itertools
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import IDLE, THROWER, stored_games, unique

from antsvsbees import _cli, _statistics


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


@pytest.mark.parametrize(
    ("flags", "where"), [("", "the game at http://"), ("--seeds 3 --seed 7", "the game with --seed 7")]
)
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
        (IDLE, "--scenario draft.json", "No such file or directory: 'draft.json'"),
        (IDLE, "--scenario ./a.py", "a.py is not JSON"),
    ],
)
def test_a_mistake_is_explained_before_any_game_starts(run, client, source, flags, words):
    assert words in run(f"a.py {flags}", {"a.py": source}, status=1)
    assert stored_games(client) == []


@pytest.mark.parametrize(
    "flags", ["--seeds 1", "--contest c --seeds 5", "--code x", "--yes", "--engine near", "b.py --seed x"]
)
def test_flags_that_make_no_sense_are_refused(run, flags):
    with pytest.raises(SystemExit, match="2"):
        run(f"a.py {flags}")


def test_a_server_cannot_send_escapes(run, relay, caplog, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    words = "\x1b[2Jboo"
    busy = json.dumps({"code": "rate_limited", "detail": words}).encode()
    ended = {"id": words, "player": words, "status": words, "turn": 0, "score": 0, "ranked": False}
    as_json = {"Content-Type": "application/json"}
    relay.mishaps += [(429, {**as_json, "Retry-After": "2"}, busy), None, (201, as_json, json.dumps(ended).encode())]
    monkeypatch.setattr(_cli, "play_stored", lambda engine, scenario, game, new_strategy: game)
    shown = run(f"a.py --server {relay.url}", {"a.py": IDLE}) + "".join(caplog.messages)
    assert shown.count(r"\x1b[2Jboo") == 4
    assert "\x1b" not in shown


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


def test_prints_from_games_that_run_together_say_which(run):
    source = "import sys\ndef strategy(colony):\n    if colony.time == 1:\n        print('a\\nb', end='')\n"
    source += "        print('c', file=sys.stderr)\n"
    printed = run("a.py --seeds 2", {"a.py": source})
    assert printed.startswith("[seed 0] a\n[seed 0] b\n[seed 1] a\n[seed 1] b\na.py on default")
    assert printed.endswith("[seed 0] c\n[seed 1] c\n")
    assert run("a.py --seed 1").startswith("a\nb")


def test_a_name_outside_the_consoles_encoding_does_not_end_the_run(tmp_path):
    (tmp_path / "a.py").write_text("def strategy(colony):\n    print('蜂')\n", "utf-8")
    command, env = ["antsvsbees", "a.py", "--name", unique("蟻")], {**os.environ, "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, check=True).stdout
    assert re.search(rb"\\u8702\n\\u87fb-\w+ lost at turn 10", printed)


STUCK = """
def strategy(colony):
    while colony.time == 2 and not colony.places["tunnel_0_0"].ant:
        colony.deploy_ant("tunnel_0_0", "Scuba"); tick()
"""
WHY_STUCK = (
    r'File "a.py", line 4, in strategy\n.*a.py {} at turn 2 of the game with --seed 5\n'
    "The last refused placement was at turn 2: a Scuba at tunnel_0_0 costs 5 food, and the colony had 4."
)


def test_ctrl_c_says_where_a_bot_is_stuck(run):
    source = STUCK + "def tick():\n    import signal; signal.raise_signal(signal.SIGINT)\n"
    printed = run("a.py --seed 5 --seeds 2", {"a.py": source}, status=130)
    assert re.search(WHY_STUCK.format("was interrupted"), printed, re.S)
    assert "antsvsbees" not in printed


def test_a_long_turn_is_reported_unasked_and_a_bare_except_cannot_keep_it_going(tmp_path):
    source = STUCK + "import time\ndef tick():\n    while True:\n        try: print('in', flush=True); time.sleep(99)\n"
    (tmp_path / "a.py").write_text(source + "        except: pass\n")
    script = "from antsvsbees import _cli, _watch; _watch.LONG_TURN_SECONDS = 0.2; _cli.main()"
    command, pipe = [sys.executable, "-c", script, "a.py", "--seed", "5", "--engine", "local"], subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe, text=True) as bot:
        report = ""
        while "colony had 4" not in report:
            report += next(bot.stderr)
        for _ in range(2):
            assert next(bot.stdout) == "in\n"
            bot.send_signal(signal.SIGINT)
        assert bot.wait(60) == 130
    assert re.search(WHY_STUCK.format(r"has taken over [\d.]+ s"), report, re.S)
