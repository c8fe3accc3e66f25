import builtins
import os
import re
import subprocess
import sys
from datetime import datetime, timezone

import pytest
from conftest import IDLE, THROWER, unique

from antsvsbees import Client


def add_keys(organizer, contest, *keys):
    return [
        item["code"] for item in organizer.request("POST", f"/v1/contests/{contest}/entrants", {"keys": keys})["items"]
    ]


def test_a_contest_goes_on_after_a_crash(run, client, organizer, new_contest):
    contest = new_contest(access="roster", attempts=2, visibility="public")
    [code] = add_keys(organizer, contest, "s1")
    files = {"a.py": THROWER, "crash.py": THROWER + "    assert colony.time < 3 or 'id' not in colony._board\n"}
    assert "give it with --code" in run(f"a.py --contest {contest}", files, status=1)
    assert f"turn 3 of round 1, at {client.url}/#/games/" in run(
        f"crash.py --contest {contest} --code {code}", status=1
    )
    assert re.search("Round 1 of 2: won.*Round 2 of 2: won.*rank 1 .* 20,040", run(f"a.py --contest {contest}"), re.S)
    assert "add --attempt 2" in run(f"a.py --contest {contest}")
    assert [(row["score"], row["attempts_used"]) for row in client.standings(contest)] == [(20040, 1)]

    run(f"crash.py --contest {contest} --attempt 2", status=1)
    printed = run(f"a.py --contest {contest}")
    assert "Attempt 2 of 2: 2 of 2 rounds finished, 2 won, score 20,040." in printed
    assert "--attempt" not in printed

    organizer.request("POST", f"/v1/contests/{contest}/close")
    assert re.search("has rank 1 .* 20,040.*(deadline|closed)", run(f"a.py --contest {contest}", status=1), re.S)


@pytest.mark.parametrize("access", ["open", "roster"])
def test_a_contest_is_played_by_the_saved_player_who_joined_it(run, url, organizer, new_contest, access):
    contest, name = new_contest(access=access), unique("ada")
    Client(url, name=name).join(contest, *(add_keys(organizer, contest, "s1") if access == "roster" else ()))
    Client(url, name=unique("last-used")).me()
    assert f"as {name}." in run(f"a.py --contest {contest}", {"a.py": THROWER})


def test_a_roster_is_shared_with_the_built_in_bot(run, url, organizer, new_contest):
    contest, name = new_contest(access="roster", attempts=2), unique("robo")
    [code] = add_keys(organizer, contest, "s1")
    command = [os.environ["ANTS_BIN"], "bot", "--server", url, "--name", name, "--contest", contest, "--code", code]
    subprocess.run(command, capture_output=True, check=True)
    assert f"attempt 2 of {contest} as {name}." in run(f"a.py --contest {contest} --attempt 2", {"a.py": THROWER})


def test_a_deadline_is_shown_however_far_off(run, new_contest):
    assert "9999" in run(f"a.py --contest {new_contest(closes_at='9999-12-31T23:59:59Z')}", {"a.py": THROWER})


def attempts_begun(client, contest):
    return len(client.contest(contest)["me"]["attempts"])


@pytest.mark.parametrize(
    ("source", "words"),
    [(IDLE, "placed no ant in 5 practice games"), (THROWER + "    1 / (7 - colony.time)\n", "ZeroDivisionError")],
)
def test_a_bot_that_fails_in_practice_spends_no_attempt(run, client, new_contest, source, words):
    contest = new_contest()
    assert re.search(f"{words}.*rounds are untouched", run(f"a.py --contest {contest}", {"a.py": source}, 1), re.S)
    assert attempts_begun(client, contest) == 0


def test_a_terminal_is_asked_before_an_attempt_begins(run, client, new_contest, monkeypatch):
    contest, answers = new_contest(attempts=3), ["", " Yes"]
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    monkeypatch.setattr(builtins, "input", lambda question: print(question) or answers.pop(0))
    printed = run(f"a.py --contest {contest}", {"a.py": THROWER})
    assert re.search("won 5 of 5 games, with a mean score of 10,020.*3 of 3 attempts left.*No attempt", printed, re.S)
    assert attempts_begun(client, contest) == 0
    assert "Round 2 of 2: won" in run(f"a.py --contest {contest}")
    assert "Round 2 of 2: won" in run(f"a.py --contest {contest} --attempt 2 --yes")
    assert (attempts_begun(client, contest), answers) == (2, [])


def test_it_does_not_guess_among_saved_players_who_have_joined(run, url, organizer, new_contest):
    contest, names = new_contest(access="roster"), [unique("ada"), unique("bob")]
    students = [Client(url, name=name) for name in names]
    for student, code in zip(students, add_keys(organizer, contest, "s1", "s2"), strict=True):
        student.join(contest, code)
    assert f"{names[0]}, {names[1]}; give --name" in run(f"a.py --contest {contest}", {"a.py": THROWER}, status=1)
    run(f"a.py --contest {contest} --name {names[0].upper()}")
    assert [attempts_begun(student, contest) for student in students] == [1, 0]


def test_a_classmates_saved_player_does_not_take_anothers_code(run, url, organizer, new_contest):
    contest, classmate = new_contest(access="roster"), Client(url, name=unique("ada"))
    theirs, mine = add_keys(organizer, contest, "s1", "s2")
    classmate.join(contest, theirs)
    assert "give your own --name" in run(f"a.py --contest {contest} --code {mine}", {"a.py": THROWER}, status=1)
    assert "Round 2 of 2" in run(f"a.py --contest {contest} --code {mine} --name {unique('bob')}")
    assert attempts_begun(classmate, contest) == 0


def test_a_new_student_signs_up_and_joins_or_does_neither(run, organizer, new_contest, config_dir):
    contest, name = new_contest(access="roster"), unique("ada")
    [code] = add_keys(organizer, contest, "s1")
    assert "no code for" in run(f"a.py --contest {contest} --name {name} --code WRONG", {"a.py": THROWER}, status=1)
    assert list(config_dir.glob("*/players/*")) == []
    assert f"as {name}." in run(f"a.py --contest {contest} --name {name} --code {code}"), "the name is still free"


def test_a_private_contest_gives_a_score_and_no_rank_even_as_it_is_graded(run, organizer, new_contest):
    contest = new_contest(access="roster", attempts=2)
    [code] = add_keys(organizer, contest, "s1")
    score = f"has 20,040 in attempt 1 of {contest}."
    assert score in run(f"a.py --contest {contest} --code {code}", {"a.py": THROWER})
    now = datetime.now(timezone.utc).isoformat()
    assert organizer.request("PATCH", f"/v1/contests/{contest}", {"closes_at": now})["status"] == "grading"
    printed = run(f"a.py --contest {contest} --attempt 2", status=1)
    assert score in printed
    assert "given more time" in printed
    assert "practice" not in printed


def test_a_voided_attempt_is_passed_over_and_an_extra_one_is_offered(run, organizer, new_contest):
    contest = new_contest(access="roster")
    [entrant] = organizer.request("POST", f"/v1/contests/{contest}/entrants", {"keys": ["s1"]})["items"]
    run(f"a.py --contest {contest} --code {entrant['code']}", {"a.py": THROWER})
    change = {"voided_attempts": [1], "extra_attempts": 1}
    organizer.request("PATCH", f"/v1/contests/{contest}/entrants/{entrant['id']}", change)
    assert "--attempt 2" in run(f"a.py --contest {contest}", status=1)
    run(f"a.py --contest {contest} --attempt 2")
    assert "Attempt 2 of 2: 2 of 2 rounds finished" in run(f"a.py --contest {contest}")
