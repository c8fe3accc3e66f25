import re
import time

import pytest
from conftest import THROWER, unique

from antsvsbees import Client, _account


@pytest.fixture
def browser(url, tmp_path):
    with Client(url, name=unique("ada"), config_dir=tmp_path / "browser") as browser:
        yield browser


@pytest.fixture
def log_in(run, browser, monkeypatch):
    """Runs `login`, and answers in the browser once it has polled in vain."""

    def log_in(status=0, **answer):
        said, polls = [], []

        def sleep(seconds):
            polls.append(seconds)
            if len(polls) == 2:
                browser.request("POST", "/v1/me/grants", {"user_code": said[0].split()[-1], **answer})

        with monkeypatch.context() as patch:
            patch.setattr(_account, "say", said.append)
            patch.setattr(time, "sleep", sleep)
            printed = run("login", status=status)
        return "\n".join(said) + printed

    return log_in


def test_logging_in_plays_as_the_browsers_player_and_logging_out_loses_nobody(run, url, browser, log_in):
    assert "no such player is saved" in run("whoami", status=1)
    guest, name = Client(url).me()["name"], browser.me()["name"]
    assert re.search(f"Open {url}.* enter .*You now play as {name}", log_in(), re.S)
    assert f" as {name}." in run("whoami")
    assert f"{name} won" in run("a.py", {"a.py": THROWER})

    assert run("logout") == f"{name} is logged out.\nYou now play as {guest}, who is still saved here.\n"
    assert len(browser.request("GET", "/v1/me/tokens")["items"]) == 1
    assert "may be their only token" in run("logout", status=1)
    assert f" as {guest}." in run("whoami")


def test_a_login_that_is_refused_saves_nothing(log_in, config_dir):
    log_in(status=1, deny=True)
    assert not config_dir.exists()


def test_a_student_who_joined_in_a_browser_is_offered_login(run, browser, organizer, new_contest, log_in, config_dir):
    contest = new_contest(access="roster")
    [entrant] = organizer.request("POST", f"/v1/contests/{contest}/entrants", {"keys": ["s1"]})["items"]
    browser.join(contest, entrant["code"])
    command = f"a.py --contest {contest} --code {entrant['code']}"
    assert "run `antsvsbees login`" in run(command, {"a.py": THROWER}, status=1)
    assert list(config_dir.glob("*/players/*")) == []
    log_in()
    assert f"as {browser.me()['name']}." in run(command)


def test_a_login_that_has_lapsed_is_told_of_once(url, browser, log_in, caplog):
    guest = Client(url).me()["name"]
    log_in()
    [_, lent] = browser.request("GET", "/v1/me/tokens")["items"]
    browser.request("DELETE", "/v1/me/tokens/" + lent["id"])
    assert [Client(url).me()["name"] for _ in range(2)] == [guest, guest]
    assert caplog.text.count(f"run that again. You now play as {guest}.") == 1


def test_logging_out_fails_while_a_pasted_token_is_still_saved(run, browser, log_in, config_dir):
    log_in()
    [folder] = config_dir.glob("*/players")
    (folder / "pasted.token").write_text(browser._own_token() + "\r\n", "utf-16")
    assert "pasted.token may be their only token" in run("logout", status=1)
    assert len(browser.request("GET", "/v1/me/tokens")["items"]) == 1
