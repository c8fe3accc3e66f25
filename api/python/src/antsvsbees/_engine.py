"""Chooses where unstored games are played: by the `ants` program on this machine, or by a server."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, get_args

from ._client import Client
from ._error import JSON, Error
from ._process import EngineProcess, find_program
from ._steps import Scenario, choose, encode, step_in_parts

EngineChoice = Literal["auto", "local", "server"]

# Refusals by the local engine that a server may not share.
_NOT_HERE = ("no_engine", "unknown_scenario", "unknown_ruleset")


class Engine:
    """Steps one scenario's positions. It chooses where when it is first used."""

    def __init__(self, client: Client, scenario: Scenario, choice: EngineChoice) -> None:
        if choice not in get_args(EngineChoice):
            raise ValueError(f"engine must be 'auto', 'local' or 'server', not {choice!r}")
        if isinstance(scenario, str) and re.search(r"[/\\]|\.json$", scenario, re.IGNORECASE):  # no id has these
            scenario = Path(scenario)
        self.client = client
        self.named = choose(scenario)  # the field of a request that names the scenario
        self._choice = choice
        self._process: EngineProcess | None = None

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._process:
            self._process.close()

    @property
    def scenario(self) -> Any:
        """The scenario as the API gives it."""
        return self._description["scenario"]

    @property
    def layout(self) -> Any:
        return self._description["layout"]

    @property
    def process(self) -> EngineProcess | None:
        """The local engine, or None if the server plays."""
        _ = self._description
        return self._process

    def steps(self, items: Sequence[Mapping[str, Any]], view: str = "board") -> list[JSON]:
        send = self._send_locally if self.process else self.client._send_steps
        results: list[JSON] = step_in_parts(send, {**self.named, "view": view}, items)["items"]
        return results

    def state_of(self, board: JSON) -> Any:
        """Returns the state of a step's result, or of a stored game without its own chance."""
        if "state" in board:
            return board["state"]
        item = {"game": board["id"], "version": board["version"], "count": 0}
        return self.client._send_steps(encode({**self.named, "view": "none", "items": [item]}))["items"][0]["state"]

    @cached_property
    def _description(self) -> JSON:
        request = encode({**self.named, "view": "grid", "describe": True, "items": []})
        if self._choice == "server":
            return self.client._send_steps(request)
        try:
            self._process = EngineProcess(find_program())
            return self._send_locally(request)
        except Error as refusal:
            self.close()
            self._process = None
            if self._choice == "local" or refusal.code not in _NOT_HERE:
                raise
            why_not_here = refusal.detail
        try:
            return self.client._send_steps(request)
        except Error as error:
            if error.code == "unreachable":
                error.detail += f". Nor can it be played without one: {why_not_here}"
            raise

    def _send_locally(self, body: bytes) -> JSON:
        assert self._process
        answer: JSON = json.loads(self._process.ask(b"S", body))
        return answer
