"""Finds or makes a player, with the token in the folder that `ants play` uses."""

import codecs
import contextlib
import json
import os
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, quote_plus

from ._address import Address
from ._error import JSON, Error
from ._terminal import printable
from ._transport import Transport, log

# A token is pending until its sign-up is known to have worked.
_PENDING, _CONFIRMED = ".pending", ".token"
# The folders of `ants play`, which this package shares, and of `ants bot`.
_PLAYERS, _BOTS = "players", "bots"
_LAPSED = "This server no longer knows a token saved in %s. If it came from `antsvsbees login`, run that again."


class SavedPlayer(NamedTuple):
    path: Path
    token: str
    player: JSON


class Keyring:
    """The saved players of one server. With a `name` it looks for that player alone."""

    def __init__(self, transport: Transport, name: str | None, config_dir: str | os.PathLike[str] | None) -> None:
        self._transport = transport
        self._name = name and name.strip()
        self._config_dir = config_dir

    def players(self) -> Iterator[SavedPlayer]:
        """Yields those that the server knows, the last used first. It warns if one who was used later is gone."""
        has_lapsed = has_found = False
        for path, token in _saved_tokens(self._folder()):
            player = self._read_as(token, "/v1/me")
            has_lapsed |= player is None and path.suffix == _CONFIRMED
            if player and self._is_wanted(player["name"]):
                if has_lapsed and not has_found and not self._name:
                    log.warning(_LAPSED + " You now play as %s.", self._folder(), printable(player["name"]))
                has_found = True
                yield SavedPlayer(path, token, player)
        if has_lapsed and not has_found:
            log.warning(_LAPSED, self._folder())

    def find_or_sign_up(self, entry: JSON | None = None) -> str:
        """Returns the token of the last used player. If there is none it signs one up, with any contest and code."""
        for saved in self.players():
            _mark_used(saved.path)
            return saved.token
        return self._sign_up(entry or {})

    def add(self, token: str) -> None:
        """Saves a token as the last used."""
        _confirm(_save(clean_token(token), self._folder()))

    def entrant(self, contest_path: str) -> str | None:
        """Returns the token of the saved player who has joined a contest, if there is one.

        A code joins only one player, so on a roster this may be the player of `ants bot`.
        """
        contest = self._transport.send("GET", contest_path)
        joined: dict[str, tuple[Path, str]] = {}  # by name, since a player may have several tokens
        for role in (_PLAYERS, _BOTS) if contest["access"] == "roster" else (_PLAYERS,):
            for path, token in _saved_tokens(self._folder(role)):
                me = (self._read_as(token, contest_path) or {}).get("me")
                if me and self._is_wanted(me["player"]):
                    joined.setdefault(me["player"], (path, token))
        if len(joined) > 1:  # to guess would spend another student's attempt
            names = ", ".join(sorted(joined))
            raise Error("several_players", f"several players saved here are in {contest['id']}: {names}; give --name")
        for path, token in joined.values():
            _mark_used(path)
            return token
        return None

    def _folder(self, role: str = _PLAYERS) -> Path:
        return _folder_for(self._transport.address, self._config_dir) / role

    def _is_wanted(self, player: str) -> bool:
        """Only the server knows which spellings are one name, such as Straße and STRASSE."""
        if not self._name or player == self._name:
            return True
        try:
            return bool(self._transport.send("GET", "/v1/players/" + quote(self._name, safe=""))["name"] == player)
        except Error as error:
            if error.code == "not_found":
                return False
            raise

    def _read_as(self, token: str, path: str) -> JSON | None:
        """Returns None if the server does not know the token."""
        self._transport.expected = True  # since a token was saved for this address
        try:
            return self._transport.send("GET", path, token=token)
        except Error as error:
            if error.code == "unauthenticated":
                return None
            raise

    def _sign_up(self, entry: JSON) -> str:
        if not entry:  # so that a wrong address leaves no file behind; a contest has been read already
            self._transport.send("GET", "/v1/ant-types?limit=1")
        # The token is saved before it is sent, so that no lost answer or crash costs the name.
        token = "ants_" + "".join(secrets.choice("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") for _ in range(26))
        path = _save(token, self._folder())
        body = json.dumps({"name": self._name or None, "token": token, **entry}).encode()
        try:
            player = self._transport.send("POST", "/v1/players", body)
        except Error as error:
            if error.problem and error.status < 429:  # the server refused it, so no player has it
                path.unlink()
            raise
        log.warning("Signed up as %s. The token is in %s", printable(player["name"]), _confirm(path))
        return token


def _mark_used(path: Path) -> None:
    with contextlib.suppress(OSError):  # a read-only token still plays
        os.utime(_confirm(path))


def _saved_tokens(folder: Path) -> list[tuple[Path, str]]:
    """Lists the tokens, the most recently used first."""
    found = []
    for path in (*folder.glob("*" + _PENDING), *folder.glob("*" + _CONFIRMED)):
        with contextlib.suppress(FileNotFoundError):  # another program has just confirmed it
            found.append((path.stat().st_mtime_ns, path, _read_token(path)))
    return [(path, token) for _, path, token in sorted(found, reverse=True)]


def _read_token(path: Path) -> str:
    content = path.read_bytes()
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # as PowerShell saves it
    return clean_token(content.decode("utf-16" if is_wide else "utf-8", errors="replace"))


def _confirm(path: Path) -> Path:
    confirmed = path.with_suffix(_CONFIRMED)
    with contextlib.suppress(FileNotFoundError):  # another program was first
        path.replace(confirmed)
    return confirmed


def clean_token(text: str) -> str:
    """Leaves a real token as it is, and makes a damaged one fit for a header."""
    return quote(text.removeprefix("\ufeff").strip(), safe="")


def _save(token: str, folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / (secrets.token_hex(6) + _PENDING)
    with open(path, "x", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(token + "\n")
        file.flush()
        os.fsync(file.fileno())
    return path


def _folder_for(address: Address, config_dir: str | os.PathLike[str] | None) -> Path:
    root = config_dir or os.environ.get("ANTS_CONFIG_DIR") or _user_config_dir() / "ants"
    server = str(address)
    if address.hostname == "localhost":
        server = server.replace("localhost", "127.0.0.1", 1)
    return Path(root, quote_plus(server))


def _user_config_dir() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
