"""The tests need a server of their own, named in ANTS_URL, and the `ants` program, named in ANTS_BIN."""

import http.client
import json
import os
import secrets
import shlex
import socket
import threading
from datetime import datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from antsvsbees import Client, evaluate
from antsvsbees._cli import main

REPOSITORY = Path(__file__).parents[3]
THROWER = "def strategy(colony):\n    if colony.time == 0:\n        colony.deploy_ant('tunnel_0_0', 'Thrower')\n"
IDLE = "def strategy(colony):\n    pass\n"


def unique(prefix):
    return f"{prefix}-{secrets.token_hex(4)}"


@pytest.fixture(scope="session")
def url():
    return os.environ["ANTS_URL"]


@pytest.fixture(autouse=True)
def config_dir(tmp_path, monkeypatch):
    monkeypatch.setenv("ANTS_CONFIG_DIR", str(tmp_path / "config"))
    return tmp_path / "config"


@pytest.fixture(scope="session", autouse=True)
def ants_on_path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bin")
    (folder / "ants").symlink_to(Path(os.environ["ANTS_BIN"]).resolve())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(folder), prepend=os.pathsep)
        yield


@pytest.fixture(params=["local", "server"])
def engine(request):
    return request.param


@pytest.fixture
def nowhere():
    """A URL on this machine at which nothing listens."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unheard.getsockname()[1]}"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Writes files, runs the command in this process, and returns all that it printed."""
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


def shared_cases(name):
    """Reads a file of cases that the Go commands are tested against too."""
    return json.loads((REPOSITORY / "cmd/ants/internal/remote/testdata" / name).read_bytes())["cases"]


def at_turn(client, scenario, turn, check, engine="auto"):
    """Runs a check as the strategy of one turn."""
    ran = []

    def strategy(colony):
        if colony.time == turn:
            check(colony)
            ran.append(turn)

    [result] = evaluate(client, scenario, lambda: strategy, [1], engine=engine)
    assert ran
    return result


@pytest.fixture
def client(url):
    with Client(url) as client:
        yield client


@pytest.fixture
def organizer(url, tmp_path):
    with Client(url, config_dir=tmp_path / "organizer") as organizer:
        yield organizer


@pytest.fixture
def new_contest(organizer):
    def create(**fields):
        closes_at = (datetime.now(timezone.utc) + timedelta(hours=1)).isoformat()
        body = {"id": unique("cup"), "scenario": "default", "rounds": 2, "closes_at": closes_at, **fields}
        return organizer.request("POST", "/v1/contests", body)["id"]

    return create


@pytest.fixture
def publish(client):
    def create(**definition):
        return client.request("POST", "/v1/scenarios", {"id": unique("s"), "definition": definition})["id"]

    return create


class Relay(BaseHTTPRequestHandler):
    """A proxy that serves the real server under /ants. Each write takes the next of its mishaps, if any."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.command, self.path, self.headers))
        mishap = self.server.mishaps.pop(0) if self.server.mishaps and self.command != "GET" else None
        if isinstance(mishap, tuple):
            self.answer(*mishap)
            return
        upstream = http.client.HTTPConnection(self.server.upstream)
        upstream.request(self.command, self.path.removeprefix("/ants"), body, dict(self.headers))
        response = upstream.getresponse()
        content = response.read()
        upstream.close()
        if mishap == "lose the answer":
            self.close_connection = True
        else:
            kept = {name: value for name, value in response.getheaders() if name in ("Content-Encoding", "Retry-After")}
            self.answer(response.status, kept, content)

    do_GET = do_POST = do_PATCH = do_DELETE = relay

    def answer(self, status, headers, content=b"<html>A proxy's page</html>"):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def relay(url):
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        server.upstream, server.seen, server.mishaps = urlsplit(url).netloc, [], []
        server.url = f"http://127.0.0.1:{server.server_port}/ants"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
