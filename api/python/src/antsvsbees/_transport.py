"""Sends requests, and repeats those that a busy server or a lost connection got in the way of."""

import contextlib
import gzip
import http.client
import json
import logging
import os
import random
import ssl
import time
import weakref
import zlib
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import Any
from urllib.parse import urlencode

from ._address import Address
from ._error import JSON, Error
from ._terminal import printable

log = logging.getLogger("antsvsbees")

REQUEST_TIMEOUT, PROBE_TIMEOUT = 60, 5
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 5.0
# The most that it waits for a server that has not answered yet: enough for a restart.
FIRST_ANSWER_PATIENCE = 20


@dataclass
class _Failure:
    error: Error
    retry_after: float = 0
    was_sent: bool = True


class Transport:
    """Keeps connections open between requests. Threads may share it, and it survives a fork.

    It never follows a redirect, which would turn a move into a GET and might take the token to
    another host.
    """

    def __init__(self, address: Address, patience: float) -> None:
        self.address = address
        self.patience = patience
        self.expected = False  # whether there is reason to think that the address is right
        self._reached = False
        self._idle: dict[int, list[http.client.HTTPConnection]] = {}  # by process
        weakref.finalize(self, _close_all, self._idle)

    def __reduce__(self) -> tuple[Any, ...]:
        """Leaves connections out of a copy."""
        return Transport, (self.address, self.patience)

    def close(self) -> None:
        _close_all(self._idle)

    def send(
        self,
        method: str,
        path: str,
        body: bytes | None = None,
        *,
        token: str | None = None,
        key: str | None = None,
        repeatable: bool = True,
        content_type: str = "application/json",
    ) -> JSON:
        headers = self._headers(token, key) | {"Content-Type": content_type}
        pause, failed_at = FIRST_PAUSE, None
        while True:
            outcome = self._attempt(method, path, body, headers, repeatable)
            if not isinstance(outcome, _Failure):
                return outcome
            failed_at = failed_at or time.monotonic()
            give_up_at = failed_at + (self.patience if self._reached else min(self.patience, FIRST_ANSWER_PATIENCE))
            # The shared generator is left alone, since a strategy may have seeded it.
            wait = max(outcome.retry_after, pause * random.SystemRandom().uniform(0.5, 1))
            if not self._is_worth_repeating(outcome, repeatable) or time.monotonic() + wait > give_up_at:
                raise outcome.error
            level = logging.WARNING if wait > 1 else logging.DEBUG
            log.log(level, "Waiting %.0f s: %s", wait, printable(str(outcome.error)))
            time.sleep(wait)
            pause = min(2 * pause, LONGEST_PAUSE)

    def send_form(self, path: str, **fields: str) -> JSON:
        """Calls one of OAuth's routes."""
        return self.send("POST", path, urlencode(fields).encode(), content_type="application/x-www-form-urlencoded")

    def _headers(self, token: str | None, key: str | None) -> dict[str, str]:
        headers = {"Accept": "application/json", "User-Agent": "antsvsbees-python"}
        if not self.address.is_local:  # where compressing takes longer than sending
            headers["Accept-Encoding"] = "gzip"
        if key:
            headers["Idempotency-Key"] = key
        if self.address.basic_auth:
            headers["Authorization"] = self.address.basic_auth
            if token:
                headers["X-Ants-Token"] = token
        elif token:
            headers["Authorization"] = "Bearer " + token
        return headers

    def is_unreachable(self) -> bool:
        """Tries to connect once, without waiting for a server that is restarting."""
        with contextlib.closing(self._connect()) as connection:
            connection.timeout = PROBE_TIMEOUT
            try:
                connection.connect()
            except OSError:
                return True
        return False

    def _is_worth_repeating(self, failure: _Failure, repeatable: bool) -> bool:
        error = failure.error
        if error.status == 429:  # nothing was done
            return True
        if error.code == "unreachable":
            return (self.expected or self._reached) and (repeatable or not failure.was_sent)
        return repeatable and error.status >= 500 and error.status != 501 and error.code != "internal"

    def _attempt(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str], repeatable: bool
    ) -> JSON | _Failure:
        idle = self._idle.setdefault(os.getpid(), [])
        try:
            # The server may have closed an idle connection, so a write that cannot be repeated gets a new one.
            connection = idle.pop() if repeatable else self._connect()
        except IndexError:
            connection = self._connect()
        was_sent = False
        try:
            if connection.sock is None:
                connection.connect()
            was_sent = True
            connection.request(method, self.address.path + path, body, headers)
            response = connection.getresponse()
            content = response.read()
            if content and response.getheader("Content-Encoding") == "gzip":
                content = gzip.decompress(content)
        except ssl.SSLCertVerificationError as cause:  # which waiting will not mend
            connection.close()
            raise Error("unreachable", self._describe_no_answer(cause)) from None
        except (OSError, EOFError, zlib.error, http.client.HTTPException) as cause:
            connection.close()
            return _Failure(Error("unreachable", self._describe_no_answer(cause)), was_sent=was_sent)
        except BaseException:
            connection.close()
            raise
        if repeatable:
            idle.append(connection)
        else:
            connection.close()
        self._reached = True
        return self._interpret(response, content)

    def _connect(self) -> http.client.HTTPConnection:
        if self.address.scheme == "https":
            context = ssl.create_default_context()
            return http.client.HTTPSConnection(self.address.host, timeout=REQUEST_TIMEOUT, context=context)
        return http.client.HTTPConnection(self.address.host, timeout=REQUEST_TIMEOUT)

    def _describe_no_answer(self, cause: Exception) -> str:
        if isinstance(cause, ConnectionRefusedError) and self.address.is_local:
            return f"no server is running at {self.address}; start one with `ants serve`, or name one in ANTS_URL"
        return f"no answer from {self.address}: {cause!r}"

    def _interpret(self, response: http.client.HTTPResponse, content: bytes) -> JSON | _Failure:
        status = response.status
        try:
            answer = {} if status == 204 else json.loads(content)
        except ValueError:
            answer = None
        if isinstance(answer, dict) and 200 <= status < 300:
            return answer
        if isinstance(answer, dict) and status >= 400 and "code" in answer and "detail" in answer:
            error = Error(str(answer["code"]), str(answer["detail"]), status, answer)
        elif isinstance(answer, dict) and status in (400, 429) and "error" in answer:  # as OAuth refuses
            error = Error(str(answer["error"]), str(answer.get("error_description", answer["error"])), status, answer)
        else:
            error = Error("bad_response", self._describe_bad_response(response), status)
        return _Failure(error, _seconds_until(response.getheader("Retry-After", "")))

    def _describe_bad_response(self, response: http.client.HTTPResponse) -> str:
        address = self.address
        if 300 <= response.status < 400:
            return f"{address} redirects to {response.getheader('Location')!r}; give the server's own URL"
        if response.status == 401:
            wanted = f"{address.scheme}://USER:PASSWORD@{address.host}{address.path}"
            return f"{address} wants a valid user and password; give them in the URL, as {wanted}"
        return f"{address} answered with status {response.status}, and not as an Ants server does"


def _seconds_until(retry_after: str) -> float:
    """Reads a number of seconds, or the date that a proxy may give instead."""
    if retry_after.strip().isdecimal():
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return mktime_tz(date) - time.time() if date else 0


def _close_all(idle: dict[int, list[http.client.HTTPConnection]]) -> None:
    while idle:
        for connection in idle.popitem()[1]:
            connection.close()
