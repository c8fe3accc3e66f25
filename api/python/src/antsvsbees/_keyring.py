"""Finds or makes a player, with the token in the folder that `ants play` uses."""

import contextlib
import json
import os
import secrets
import sys
import unicodedata
from pathlib import Path
from urllib.parse import quote, quote_plus

from ._address import Address
from ._error import JSON, Error
from ._terminal import printable
from ._transport import Transport, log

# A token is pending until its sign-up is known to have worked.
_PENDING, _CONFIRMED = ".pending", ".token"
# The folders of `ants play`, which this package shares, and of `ants bot`.
_PLAYERS, _BOTS = "players", "bots"


def sign_in(transport: Transport, name: str | None, config_dir: str | os.PathLike[str] | None) -> str:
    """Returns the token of the saved player with a name, or else the last used. If there is none it signs one up."""
    folder = _folder_for(transport.address, config_dir) / _PLAYERS
    unknown = 0
    for path, token in _saved_tokens(folder):
        player = _read_as(transport, "/v1/me", token)
        if player is None:
            unknown += path.suffix == _CONFIRMED
        elif _is_wanted(player["name"], name):
            _mark_used(path)
            return token
    if unknown:
        log.warning("This server no longer knows a token saved in %s. It stays there.", folder)
    return _sign_up(transport, name, folder)


def saved_entrant(
    transport: Transport, contest_path: str, name: str | None, config_dir: str | os.PathLike[str] | None
) -> str | None:
    """Returns the token of a saved player who has joined a contest, if there is one.

    A code joins only one player, so on a roster this may be the player of `ants bot`.
    """
    has_roster = transport.send("GET", contest_path)["access"] == "roster"
    for role in (_PLAYERS, _BOTS) if has_roster else (_PLAYERS,):
        for path, token in _saved_tokens(_folder_for(transport.address, config_dir) / role):
            contest = _read_as(transport, contest_path, token)
            if contest and "me" in contest and _is_wanted(contest["me"]["player"], name):
                _mark_used(path)
                return token
    return None


def _read_as(transport: Transport, path: str, token: str) -> JSON | None:
    """Returns None if the server does not know the token."""
    try:
        return transport.send("GET", path, token=token)
    except Error as error:
        if error.code == "unauthenticated":
            return None
        raise


def _is_wanted(player: str, name: str | None) -> bool:
    return not name or _fold(player) == _fold(name)


def _mark_used(path: Path) -> None:
    with contextlib.suppress(OSError):  # a read-only token still plays
        os.utime(_confirm(path))


def _saved_tokens(folder: Path) -> list[tuple[Path, str]]:
    """Lists the tokens, the most recently used first."""
    found = []
    for path in (*folder.glob("*" + _PENDING), *folder.glob("*" + _CONFIRMED)):
        with contextlib.suppress(FileNotFoundError):  # another program has just confirmed it
            found.append((path.stat().st_mtime_ns, path, clean_token(path.read_text("utf-8", errors="replace"))))
    return [(path, token) for _, path, token in sorted(found, reverse=True)]


def _confirm(path: Path) -> Path:
    confirmed = path.with_suffix(_CONFIRMED)
    with contextlib.suppress(FileNotFoundError):  # another program was first
        path.replace(confirmed)
    return confirmed


def clean_token(text: str) -> str:
    """Leaves a real token as it is, and makes a damaged one fit for a header."""
    return quote(text.removeprefix("\ufeff").strip(), safe="")


def _sign_up(transport: Transport, name: str | None, folder: Path) -> str:
    transport.send("GET", "/healthz")  # so that a wrong address leaves no file behind
    # The token is saved before it is sent, so that no lost answer or crash costs the name.
    token = "ants_" + "".join(secrets.choice("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") for _ in range(26))
    path = _save(token, folder)
    try:
        player = transport.send("POST", "/v1/players", json.dumps({"name": name or None, "token": token}).encode())
    except Error as error:
        if error.code in ("name_taken", "invalid_request"):
            path.unlink()
        raise
    log.warning("Signed up as %s. The token is in %s", printable(player["name"]), _confirm(path))
    return token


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


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).casefold()
