"""The command's `login`, `logout` and `whoami`."""

import time
from collections.abc import Callable

from ._client import Client
from ._error import Error
from ._keyring import SavedPlayer
from ._terminal import say

_CLIENT_ID = "antsvsbees"
_SCOPES = "play compete publish"
_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
_SLOWER_BY = 5  # seconds, as RFC 8628 asks


def login(client: Client) -> None:
    """Has a browser's player approve this machine. Any player who is saved already stays."""
    transport = client._transport
    grant = transport.send_form("/oauth/device", client_id=_CLIENT_ID, scope=_SCOPES)
    say(f"Open {grant['verification_uri']} in the browser where you play, and enter {grant['user_code']}")
    interval, answer = grant["interval"], None
    while not answer:
        time.sleep(interval)
        try:
            answer = transport.send_form(
                "/oauth/token", grant_type=_DEVICE_GRANT, device_code=grant["device_code"], client_id=_CLIENT_ID
            )
        except Error as error:
            if error.code == "slow_down":
                interval += _SLOWER_BY
            elif error.code != "authorization_pending":
                raise
    client._keyring.add(answer["access_token"])
    say(f"You now play as {transport.send('GET', '/v1/me', token=answer['access_token'])['name']}.")


def logout(client: Client) -> None:
    """Revokes what `login` gave. A token that never expires is kept, since it may be its player's only one."""
    saved = list(client._keyring.players())
    current = _current(client, saved)
    theirs = [one for one in saved if one.player["id"] == current.player["id"]]
    lent = [one for one in theirs if "expires_at" in one.player]
    for one in lent:
        try:
            client._transport.send("DELETE", "/v1/me/tokens/current", token=one.token)
        except Error as error:
            if error.code != "unauthenticated":  # as it is for a repeat after a lost answer
                raise
        one.path.unlink()
    name, kept = current.player["name"], " and ".join(str(one.path) for one in theirs if one not in lent)
    if kept:
        raise Error("last_token", f"{name} is still saved here, since {kept} may be their only token")
    say(f"{name} is logged out.")
    if others := [one for one in saved if one not in lent]:
        say(f"You now play as {others[0].player['name']}, who is still saved here.")


def whoami(client: Client) -> None:
    current = _current(client, list(client._keyring.players()))
    say(f"You play on {client.url} as {current.player['name']}. The token is in {current.path}")


def _current(client: Client, saved: list[SavedPlayer]) -> SavedPlayer:
    if not saved:
        raise Error("unauthenticated", f"no such player is saved for {client.url}; `antsvsbees login` adds yours")
    return saved[0]


COMMANDS: dict[str, Callable[[Client], None]] = {"login": login, "logout": logout, "whoami": whoami}
