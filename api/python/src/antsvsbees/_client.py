import os
import re
import secrets
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import quote, urlencode

from ._address import parse_address
from ._error import JSON, Error
from ._keyring import Keyring, clean_token
from ._reports import Reports
from ._steps import Scenario, choose, encode, step_in_parts
from ._transport import Transport

# Writes that take an Idempotency-Key, and those that are safe to repeat without one.
_KEYED = re.compile(r"POST /v1/(games(/.*)?|replays)|DELETE /v1/games/.*/ants/.*")
_REPEATABLE = re.compile(r"GET .*|POST /v1/(steps|simulations|scenarios|contests(/[^/]*/(join|games|close))?)")

_PAGE_SIZE = 200
_FEED_POLL_SECONDS = 1.0

_signing_in = threading.Lock()


class Client(Reports):
    """Calls an Ants server as one player. Answers are the API's JSON, and a refusal raises `Error`.

    `url` defaults to $ANTS_URL, or else the address of a local `ants serve`. Without a `token`, the
    first call that needs one takes that of the saved player with this `name`, or of the last used,
    or else signs up. Tokens are kept in `config_dir`, which defaults to where `ants play` keeps them.
    A request that fails for now is repeated, if that is safe, for up to `patience` seconds.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        name: str | None = None,
        token: str | None = None,
        config_dir: str | os.PathLike[str] | None = None,
        patience: float = 120,
    ) -> None:
        address = parse_address(url or os.environ.get("ANTS_URL") or "http://127.0.0.1:8080")
        self._transport = Transport(address, patience)
        self._keyring = Keyring(self._transport, name, config_dir)
        self._token = None if token is None else clean_token(token)
        self._transport.expected = token is not None

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Closes its connections. It opens another if it is used again."""
        self._transport.close()

    @property
    def url(self) -> str:
        """The server's URL, without any user or password."""
        return str(self._transport.address)

    def request(self, method: str, path: str, body: Mapping[str, Any] | None = None, **query: object) -> JSON:
        """Calls any route that answers with JSON, such as `request("GET", "/v1/games", status="won")`."""
        return self._send(method.upper(), path, None if body is None else encode(body), query)

    def me(self) -> JSON:
        """Returns the client's player."""
        return self.request("GET", "/v1/me")

    def scenario(self, scenario_id: str) -> JSON:
        """Returns a scenario with its definition and its ants."""
        return self._send("GET", _path("scenarios", scenario_id), anonymous=True)

    def new_game(self, scenario: Scenario = "default", seed: str | int | None = None) -> JSON:
        """Starts a game on a scenario's id, a definition or a file's `Path`. With an id and no seed, it is ranked."""
        return self.request("POST", "/v1/games", {**choose(scenario), "seed": seed})

    def game(self, game_id: str) -> JSON:
        """Returns a game as it stands."""
        return self.request("GET", _path("games", game_id))

    def advance(
        self, game_id: str, moves: Sequence[Mapping[str, Any]] = (), count: int = 1, turn: int | None = None
    ) -> JSON:
        """Makes moves and advances, all or nothing. With `turn`, it is refused at any other turn."""
        body = {"moves": list(moves), "count": count, "turn": turn}
        return self.request("POST", _path("games", game_id, "turns"), body)

    def resign(self, game_id: str) -> JSON:
        """Ends a game as lost, with the score that it has."""
        return self.request("POST", _path("games", game_id, "resign"))

    def steps(self, scenario: Scenario, items: Sequence[Mapping[str, Any]], view: str = "board") -> JSON:
        """Steps any number of positions, storing nothing. A batch that is too large goes in parts."""
        return step_in_parts(self._send_steps, {**choose(scenario), "view": view}, items)

    def contest(self, contest_id: str) -> JSON:
        """Returns a contest. For an entrant it has their progress, in `me`."""
        return self.request("GET", _path("contests", contest_id))

    def join(self, contest_id: str, code: str | None = None) -> JSON:
        """Enters a contest, with a code if it has a roster. It is safe to repeat.

        A client that has no player yet takes the saved one who has joined, and refuses if several have
        and it has no `name` to choose by. If no player is saved, it signs up and joins, or does neither.
        """
        path, entry = _path("contests", contest_id), {"contest": contest_id.strip(), "code": code}
        self._transport.expected = True  # whoever has a contest's id was given the address with it
        with _signing_in:
            self._token = self._token or self._keyring.entrant(path) or self._keyring.find_or_sign_up(entry)
        return self.request("POST", path + "/join", {"code": code})

    def contest_games(self, contest_id: str, attempt: int = 1) -> Iterator[JSON]:
        """Yields the game of each unfinished round in turn. Finish each before asking for the next."""
        while True:
            try:
                game = self.request("POST", _path("contests", contest_id, "games"), {"attempt": attempt})
            except Error as error:
                if error.code == "no_rounds_left":
                    return
                raise
            yield game

    def standings(self, contest_id: str) -> Iterator[JSON]:
        """Yields a contest's rows from the top, fetching pages as they are needed."""
        return self._pages(_path("contests", contest_id, "standings"), {})

    def leaderboard(self, scenario_id: str, **query: object) -> Iterator[JSON]:
        """Yields a board's entries from the top. It takes the route's parameters, such as `period="week"`."""
        return self._pages(_path("leaderboards", scenario_id), query, anonymous=True)

    def feed(self, after: str | None = None, **filters: object) -> Iterator[JSON]:
        """Yields the feed's items after an id, or from now on, and waits for more. None is skipped or repeated.

        It takes the route's filters, such as `type="record"`. To go on after a restart, keep the last item's `id`,
        and until there is one, start from the `last_id` of `request("GET", "/v1/feed")` and keep that.
        """

        def items(after: str) -> Iterator[JSON]:
            while True:
                page = read(after, _PAGE_SIZE)
                yield from page["items"]
                after = page["last_id"]
                if len(page["items"]) < _PAGE_SIZE:
                    time.sleep(_FEED_POLL_SECONDS)

        def read(after: str | None, limit: int) -> JSON:
            return self._send("GET", "/v1/feed", query={**filters, "after": after, "limit": limit}, anonymous=True)

        return items(after or read(None, 1)["last_id"])

    def _send_steps(self, body: bytes) -> JSON:
        return self._send("POST", "/v1/steps", body)

    def _pages(self, path: str, query: Mapping[str, object], anonymous: bool = False) -> Iterator[JSON]:
        query = {"limit": _PAGE_SIZE, **query}
        while True:
            page = self._send("GET", path, query=query, anonymous=anonymous)
            yield from page["items"]
            if "next_cursor" not in page:
                return
            query = {**query, "cursor": page["next_cursor"], "around": None}

    def _send(
        self,
        method: str,
        path: str,
        body: bytes | None = None,
        query: Mapping[str, object] | None = None,
        anonymous: bool = False,
    ) -> JSON:
        if not path.startswith("/"):
            raise ValueError(f"a path begins with a slash, as in /v1/games, and {path!r} does not")
        path = quote(path, safe="/%?&=:,+@")  # so that it may hold a name as typed
        route = f"{method} {path.partition('?')[0].rstrip('/')}"
        key = secrets.token_hex(16) if _KEYED.fullmatch(route) else None
        if given := {name: _spell(value) for name, value in (query or {}).items() if value is not None}:
            path += ("&" if "?" in path else "?") + urlencode(given)
        token = self._token if anonymous else self._own_token()
        repeatable = bool(key or _REPEATABLE.fullmatch(route))
        return self._transport.send(method, path, body, token=token, key=key, repeatable=repeatable)

    def _own_token(self) -> str:
        if self._token is None:
            with _signing_in:
                self._token = self._token or self._keyring.find_or_sign_up()
        return self._token


def _path(collection: str, item: str, *rest: str) -> str:
    if not item.strip(". \t\r\n"):  # the path would name the whole list, or its parent
        raise ValueError(f"{item!r} is not an id")
    return "/".join(("/v1", collection, quote(item.strip(), safe=""), *rest))


def _spell(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
