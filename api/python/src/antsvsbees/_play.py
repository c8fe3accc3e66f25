"""Runs a strategy through games."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from ._client import Client
from ._colony import Colony
from ._error import JSON, Error

Strategy = Callable[[Colony], object]

GAMES_AT_ONCE = 100


def play(client: Client, game: JSON, strategy: Strategy) -> JSON:
    """Plays a stored game to its end from where it stands, and returns it as it ended.

    An exception in the strategy passes through, and leaves the game unfinished.
    """
    colony = Colony(client.request("GET", f"/v1/games/{game['id']}/scenario"))
    while game["status"] == "active":
        game = _send_turn(client, game, _decide(strategy, colony, game))
    return game


def evaluate(
    client: Client, scenario: str, new_strategy: Callable[[], Strategy], seeds: Iterable[str | int]
) -> Iterator[JSON]:
    """Plays a game on each seed, storing nothing, and yields the results in order.

    Many games go on at once, so `new_strategy` is called for each. For a strategy that remembers
    nothing, pass `lambda: strategy`. A result has `seed`, `status`, `end_reason`, `turn` and `score`.
    """
    described, remaining = client.scenario(scenario), iter(seeds)
    while batch := [str(seed) for seed in islice(remaining, GAMES_AT_ONCE)]:
        players = [(new_strategy(), Colony(described)) for _ in batch]
        boards = client.steps(scenario, [{"seed": seed, "count": 0} for seed in batch])["items"]
        while active := [i for i, board in enumerate(boards) if board["status"] == "active"]:
            items = [{"state": boards[i]["state"], "moves": _decide(*players[i], boards[i])} for i in active]
            for i, board in zip(active, client.steps(scenario, items)["items"], strict=True):
                boards[i] = board
        for seed, board in zip(batch, boards, strict=True):
            yield {"seed": seed} | {name: board[name] for name in ("status", "end_reason", "turn", "score")}


def outcome(game: JSON) -> str:
    return f"{game['status']} at turn {game['turn']} with score {game['score']:,}"


def _decide(strategy: Strategy, colony: Colony, board: JSON) -> list[JSON]:
    colony._show(board)
    strategy(colony)
    return colony._take_moves()


def _send_turn(client: Client, game: JSON, moves: list[JSON]) -> JSON:
    try:
        return client.advance(game["id"], moves, turn=game["turn"])
    except Error as error:
        if error.code == "too_many_moves":  # skip the rest, as a step does
            return _send_turn(client, game, moves[: error.problem["move_index"]])
        if error.code in ("wrong_turn", "game_over"):  # the clock or another program has moved it on
            return client.game(game["id"])
        raise
