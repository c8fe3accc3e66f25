from typing import Any

JSON = dict[str, Any]


class Error(Exception):
    """A refusal by the server or the colony, or a failure to get an answer.

    `code` is one of the API's error codes, or one of the package's own: `unreachable` if no answer came,
    `bad_response` if one came that is not the API's, `several_players` if it cannot tell whom to play as, and
    `no_engine` or `engine_stopped` for the local engine. `status` is the HTTP status, or 0.
    `problem` is the server's whole answer, with fields such as `suggestion` and `move_index`.
    """

    __module__ = "antsvsbees"  # as a traceback names it

    def __init__(self, code: str, detail: str, status: int = 0, problem: JSON | None = None) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.problem = problem or {}

    def __str__(self) -> str:
        return self.detail


class UnknownNameError(Error, KeyError):
    """A place or an ant that the colony does not have, for which the assignment raises `KeyError`."""


class OccupiedError(Error, AssertionError):
    """A place with no room for an ant, for which the assignment raises `AssertionError`."""
