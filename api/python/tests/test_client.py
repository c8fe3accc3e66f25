import copy
import http.client
import json
import os
import secrets
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import shared_cases, unique

from antsvsbees import Client, Error
from antsvsbees._address import Address, parse_address
from antsvsbees._transport import Transport

THROWER = {"ant_type": "thrower", "place": "0_0"}


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    return waits


def refusal(call, *arguments):
    with pytest.raises(Error) as raised:
        call(*arguments)
    return raised.value


def test_a_ranked_game_reaches_the_leaderboard(client, organizer, publish):
    scenario = publish(tunnels=["........"], waves=[{"turn": 2, "count": 1}])
    won = client.advance(client.new_game(scenario)["id"], [THROWER], count=100)
    lost = organizer.resign(organizer.new_game(scenario)["id"])
    assert client.game(won["id"])["status"] == "won"
    assert [entry["game"] for entry in client.leaderboard(scenario, limit=1)] == [won["id"], lost["id"]]
    assert [entry["rank"] for entry in client.leaderboard(scenario, players=[lost["player"], "nobody"])] == [2]


def test_a_refusal_has_the_servers_problem(client):
    error = refusal(client.advance, client.new_game()["id"], [{"ant_type": "throwr", "place": "0_0"}])
    assert (error.code, error.status, error.problem["suggestion"]) == ("unknown_ant_type", 422, "thrower")
    assert "throwr" in str(error)
    assert copy.deepcopy(error).problem == error.problem
    assert refusal(client.game, "../me?x").code == "not_found"


@pytest.mark.parametrize("text", ["", " ", ".", ".."])
def test_an_id_that_would_name_another_route_is_refused(client, text):
    with pytest.raises(ValueError, match="is not an id"):
        client.game(text)


def test_a_lost_answer_makes_no_second_move_or_player(relay, config_dir):
    name = unique("ada")
    relay.mishaps += ["lose the answer", None] * 3
    with Client(relay.url, name=name) as client:
        game = client.advance(client.new_game()["id"], [THROWER])
        assert (game["player"], game["version"], relay.mishaps) == (name, 3, [])
        assert len(client.request("GET", "/v1/games", player=name)["items"]) == 1
    assert [path.suffix for path in config_dir.glob("*/players/*")] == [".token"]


def test_a_sign_up_that_was_never_answered_is_found_by_the_next_run(relay):
    name = unique("ada")
    relay.mishaps.append("lose the answer")
    assert refusal(Client(relay.url, name=name, patience=0).me).code == "unreachable"
    assert Client(relay.url, name=name).me()["name"] == name


def test_a_write_without_a_key_is_repeated_only_after_a_429(relay, waits):
    with Client(relay.url) as client:
        client.me()
        relay.mishaps += [(429, {}), "lose the answer"]
        assert refusal(client.request, "POST", "/v1/me/tokens").code == "unreachable"
        assert len(client.request("GET", "/v1/me/tokens")["items"]) == 2


def test_a_path_may_hold_a_name_as_typed(url):
    name = unique("José")
    with Client(url, name=name) as client:
        assert client.request("GET", f"/v1/players/{name}")["name"] == name
        assert refusal(client.request, "GET", "/v1/players/no one").code == "not_found"


def test_it_waits_out_a_busy_server_and_a_proxys_pages(relay, waits):
    with Client(relay.url, patience=60) as client:
        client.me()
        relay.mishaps += [(429, {"Retry-After": "7"}), (502, {}), (500, {}), (503, {"Retry-After": "soon"})]
        assert client.new_game()["version"] == 1
        assert (len(waits), waits[0]) == (4, 7)
        relay.mishaps.append((503, {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}))
        assert (refusal(client.new_game).status, len(waits)) == (503, 4)


@pytest.mark.parametrize("status", [200, 301, 307, 401, 404])
def test_another_sites_answer_is_no_success(relay, status):
    with Client(relay.url) as client:
        client.me()
        relay.seen.clear()
        relay.mishaps.append((status, {"Location": relay.url + "/v1/games"}))
        assert refusal(client.new_game).code == "bad_response"
        assert len(relay.seen) == 1


def test_a_proxys_password_moves_the_token_to_its_own_header(relay, config_dir):
    with Client(relay.url.replace("//", "//class:p%40ss@") + "/") as client:
        client.me()
        _, path, headers = relay.seen[-1]
        assert (path, headers["Authorization"]) == ("/ants/v1/me", "Basic Y2xhc3M6cEBzcw==")
        assert headers["X-Ants-Token"].startswith("ants_")
        assert client.url == relay.url
    assert "class" not in next(config_dir.iterdir()).name


def test_a_distant_server_is_asked_to_compress(relay, monkeypatch):
    monkeypatch.setattr(Address, "is_local", False)
    with Client(relay.url) as client:
        assert len(client.scenario("modern.normal")["ant_types"]) == 15
        assert relay.seen[-1][2]["Accept-Encoding"] == "gzip"


def test_a_wrong_address_fails_at_once_and_saves_nothing(nowhere, config_dir, waits):
    assert "ants serve" in str(refusal(Client(nowhere).me))
    assert (waits, config_dir.exists()) == ([], False)


@pytest.fixture
def refusals(monkeypatch):
    """A list of errors, each of which fails one attempt to connect."""
    errors, connect = [], http.client.HTTPConnection.connect

    def connect_unless_refused(connection):
        if errors:
            raise errors.pop()
        connect(connection)

    monkeypatch.setattr(http.client.HTTPConnection, "connect", connect_unless_refused)
    return errors


@pytest.mark.parametrize("case", shared_cases("retries.json"), ids=lambda case: case["name"])
def test_it_repeats_what_the_other_clients_do(relay, refusals, waits, case):
    if case["failure"] == "refused":
        refusals.append(ConnectionRefusedError())
    elif case["failure"] == "lost":
        relay.mishaps.append("lose the answer")
    else:
        headers = {"Retry-After": case["retry_after"]} if "retry_after" in case else {}
        problem = [json.dumps({"code": case["code"], "detail": "no"}).encode()] if "code" in case else []
        relay.mishaps.append((case["status"], headers, *problem))
    relay.mishaps.append((200, {}, b"{}"))
    transport = Transport(parse_address(relay.url), patience=60)
    transport.expected = case["expected"]
    if case["repeats"]:
        assert transport.send("POST", "/v1/games", repeatable=case["repeatable"]) == {}
        assert waits[0] >= case.get("wait", 0)
    else:
        with pytest.raises(Error):
            transport.send("POST", "/v1/games", repeatable=case["repeatable"])


def test_a_restarting_server_is_waited_for_by_a_new_entrant_and_by_a_saved_player(url, new_contest, refusals, waits):
    contest = new_contest()
    refusals += [ConnectionRefusedError()] * 3
    name = Client(url).join(contest)["me"]["player"]
    refusals += [ConnectionRefusedError()] * 3
    assert (Client(url).me()["name"], len(waits)) == (name, 6)


def test_it_asks_only_for_v1_routes(relay):
    """Some hosts answer /healthz themselves."""
    Client(relay.url).me()
    assert {path[:9] for _, path, _ in relay.seen} == {"/ants/v1/"}


@pytest.mark.parametrize("case", shared_cases("names.json"), ids=lambda case: case["name"])
def test_names_are_compared_as_the_server_compares_them(url, client, case):
    number = str(secrets.randbelow(10**9))
    client.request("PATCH", "/v1/me", {"name": number + case["saved"]})
    typed = number + case["typed"].strip()
    assert (Client(url, name=typed).me()["id"] == client.me()["id"]) == case["same"]


@pytest.mark.parametrize("text", ["ftp://127.0.0.1", "http://", "127.0.0.1:port", "a b", "http://me:se/cret@127.0.0.1"])
def test_a_bad_url_is_refused_without_its_password(text):
    with pytest.raises(ValueError, match="must be a URL") as raised:
        Client(text)
    assert "cret" not in str(raised.value)


def test_it_shares_its_players_with_ants_play(url, config_dir):
    def ants_play(name):
        command = [os.environ["ANTS_BIN"], "play", "--server", url, "--name", name]
        subprocess.run(command, input=b"quit\n", capture_output=True, check=True)

    first, second = unique("ada"), unique("grace")
    ants_play(first)
    assert Client(url.replace("127.0.0.1", "localhost")).me()["name"] == first
    assert Client(url, name=second).me()["name"] == second
    ants_play(second)  # it would be refused as taken if the token were not found
    assert Client(url, name=f" {first.upper()} ").me()["name"] == first
    assert [path.stat().st_mode & 0o777 for path in config_dir.glob("*/players/*")] == [0o600] * 2


def test_a_taken_name_leaves_no_token(url, organizer, config_dir):
    assert refusal(Client(url, name=organizer.me()["name"]).me).code == "name_taken"
    assert list(config_dir.glob("*/players/*")) == []


def test_threads_share_a_client_and_one_player(client):
    with ThreadPoolExecutor(4) as pool:
        games = list(pool.map(lambda seed: client.new_game(seed=seed), range(12)))
    assert [game["seed"] for game in games] == [str(seed) for seed in range(12)]
    assert len({game["player"] for game in games}) == 1


def test_a_batch_with_too_many_items_goes_in_parts(client):
    items = [{"seed": 1, "count": number % 7} for number in range(2100)]
    assert [result["turn"] for result in client.steps("full", items, "none")["items"]] == [
        item["count"] for item in items
    ]
    items[2000] = {"state": "broken"}
    error = refusal(client.steps, "full", items, "none")
    assert error.problem["errors"][0]["field"] == "items[2000].state"
    assert "items[2000]" in str(error)


def test_a_batch_with_too_many_bytes_or_too_much_work_goes_in_parts(client):
    swarm = {"tunnels": ["." * 32], "waves": [{"turn": 0, "count": 1000}]}
    state = client.steps(swarm, [{"seed": 1}], "none")["items"][0]["state"]
    assert len(state) * 200 > 2**20
    assert len(client.steps(swarm, [{"state": state}] * 200, "none")["items"]) == 200
    assert len(client.steps(swarm, [{"seed": 1, "count": 40}] * 700, "none")["items"]) == 700


def test_the_feed_goes_on_from_now_or_from_an_id(client):
    def end_game():
        return client.resign(client.new_game()["id"])["id"]

    filters = {"player": client.me()["name"], "type": ["game_finished", "contest_closed"]}
    items = client.feed(**filters)
    ended = [end_game(), end_game()]
    first = next(items)
    assert [first["game"]["id"], next(items)["game"]["id"]] == ended
    ended.append(end_game())
    resumed = client.feed(first["id"], **filters)
    assert [next(resumed)["game"]["id"] for _ in range(2)] == ended[1:]
    assert refusal(next, client.feed("1-00000000")).code == "feed_expired"
