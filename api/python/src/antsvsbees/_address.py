"""Reads a server's URL as the `ants` command does, so that both find the same tokens."""

import ipaddress
from base64 import b64encode
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, unquote_to_bytes, urlsplit


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str  # with any port
    hostname: str
    path: str  # escaped, with no slash at its end
    basic_auth: str | None = field(repr=False)  # for a proxy in front of the server

    def __str__(self) -> str:
        """Leaves out the user and password, so that it may be shown."""
        return f"{self.scheme}://{self.host}{self.path}"

    @property
    def is_local(self) -> bool:
        try:
            return ipaddress.ip_address(self.hostname).is_loopback
        except ValueError:
            return self.hostname == "localhost"


def parse_address(text: str) -> Address:
    """Takes a URL, or a bare host and port."""
    text = text.strip()
    address = _parse(text if "://" in text else "http://" + text)
    if address:
        return address
    if "@" in text:  # it may hold a password, so it is not repeated
        raise ValueError(
            "the server must be a URL such as https://USER:PASSWORD@HOST, with special characters percent-encoded"
        )
    raise ValueError(f"the server must be a URL such as http://127.0.0.1:8080, not {text!r}")


def _parse(text: str) -> Address | None:
    try:
        url = urlsplit(text)
        _ = url.port  # reading it checks it
    except ValueError:
        return None
    credentials, at, host = url.netloc.rpartition("@")
    # An @ that does not end a user and password is likely to follow a misread password.
    if url.scheme not in ("http", "https") or not url.hostname or "@" in url.path + url.query + url.fragment:
        return None
    if " " in host or not host.isprintable():
        return None
    user, _colon, password = credentials.partition(":")
    basic_auth = "Basic " + b64encode(unquote_to_bytes(f"{user}:{password}")).decode() if at else None
    path = quote(unquote(url.path).rstrip("/"), safe="/$&+,:;=@")
    return Address(url.scheme, host.lower(), url.hostname, path, basic_auth)
