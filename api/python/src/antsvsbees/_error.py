from typing import Any

JSON = dict[str, Any]


class Error(Exception):
    """A refusal by the server or the colony, or a failure to get an answer.

    `code` is one of the API's error codes, or one of the client's own: `unreachable` if no answer
    came, and `bad_response` if one came that is not the API's. `status` is the HTTP status, or 0.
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
