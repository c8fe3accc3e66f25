"""The tests need a server of their own, named in ANTS_URL, and the `ants` program, named in ANTS_BIN."""

import http.client
import os
import secrets
import threading
from datetime import datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from antsvsbees import Client


def unique(prefix):
    return f"{prefix}-{secrets.token_hex(4)}"


@pytest.fixture(scope="session")
def url():
    return os.environ["ANTS_URL"]


@pytest.fixture(autouse=True)
def config_dir(tmp_path, monkeypatch):
    monkeypatch.setenv("ANTS_CONFIG_DIR", str(tmp_path / "config"))
    return tmp_path / "config"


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
