"""Builds the requests of the steps route, which the local engine takes too."""

import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ._error import JSON, Error

Scenario = str | os.PathLike[str] | Mapping[str, Any]
"""An id, a definition, or the path of a file with one."""

MAX_ITEMS = 1024
MAX_BODY_BYTES = 1 << 20


def choose(scenario: Scenario) -> JSON:
    """Returns the field of a request that names a scenario. Text is always an id, so a stranger's opens no file."""
    if isinstance(scenario, Mapping):
        return {"definition": scenario}
    if isinstance(scenario, str):
        return {"scenario": scenario}
    try:
        content = json.loads(Path(scenario).read_bytes())
    except ValueError as error:
        raise ValueError(f"{scenario} is not JSON: {error}") from None
    if not isinstance(content, dict):
        raise ValueError(f"{scenario} must hold a JSON object with tunnels and waves")
    return {"definition": content.get("definition", content)}  # a scenario as it is published has it inside


def step_in_parts(send: Callable[[bytes], JSON], request: JSON, items: Sequence[Mapping[str, Any]]) -> JSON:
    """Sends the items with a request's other fields, and halves a batch that is too large."""
    try:
        if len(items) <= MAX_ITEMS:
            body = encode({**request, "items": items})
            if len(body) <= MAX_BODY_BYTES or len(items) <= 1:
                return send(body)
    except Error as error:
        if len(items) <= 1 or (error.code != "too_much_work" and error.status != 413):
            raise
    half = len(items) // 2
    answer = step_in_parts(send, request, items[:half])
    try:
        answer["items"] += step_in_parts(send, request, items[half:])["items"]
    except Error as error:
        raise _renumbered(error, half) from None
    return answer


def encode(body: Mapping[str, Any]) -> bytes:
    return json.dumps(body, separators=(",", ":"), default=_plain).encode()


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # one of numpy's numbers or arrays
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} cannot be sent as JSON")


def _renumbered(error: Error, first: int) -> Error:
    """Makes an error about part of a batch name its items by their places in the whole."""

    def shift(text: str) -> str:
        return re.sub(r"\bitems\[(\d+)\]", lambda match: f"items[{first + int(match[1])}]", text)

    return Error(error.code, shift(error.detail), error.status, json.loads(shift(json.dumps(error.problem))))
