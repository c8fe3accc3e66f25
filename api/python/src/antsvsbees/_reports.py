from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from datetime import date
from urllib.parse import quote

from ._error import JSON


class Reports(ABC):
    """The questions that a `Client` can ask about boards and games. Each takes its route's parameters."""

    def distribution(self, scenario_id: str, **query: object) -> list[JSON]:
        """Returns how many `players` have each range of scores, lowest first. It takes `buckets`."""
        return list(self._ask_board(scenario_id, "distribution", query))

    def winners(self, scenario_id: str, **query: object) -> Iterator[JSON]:
        """Yields the entries of rank 1 in each week, or other `period`, that has ended, newest first."""
        return self._ask_board(scenario_id, "winners", query)

    def history(self, scenario_id: str, player: str, **query: object) -> Iterator[JSON]:
        """Yields a player's entry in each week, or other `period`, in which they have one, newest first."""
        return self._ask_board(scenario_id, f"players/{quote(player.strip(), safe='')}/history", query)

    def games(self, **filters: object) -> Iterator[JSON]:
        """Yields games without their boards, as in `games(player="ada", sort="score")`."""
        return self._filter("/v1/games", filters)

    def replays(self, **filters: object) -> Iterator[JSON]:
        """Yields each finished `game` with its `replay`. It takes the filters of `games`."""
        return self._filter("/v1/replays", filters)

    def _ask_board(self, scenario_id: str, question: str, query: Mapping[str, object]) -> Iterator[JSON]:
        return self._pages(f"/v1/leaderboards/{quote(scenario_id.strip(), safe='')}/{question}", query, anonymous=True)

    def _filter(self, path: str, filters: Mapping[str, object]) -> Iterator[JSON]:
        query = {name: value.isoformat() if isinstance(value, date) else value for name, value in filters.items()}
        return self._pages(path, query, anonymous=query.get("contest") is None)  # only a contest needs a player

    @abstractmethod
    def _pages(self, path: str, query: Mapping[str, object], anonymous: bool = False) -> Iterator[JSON]: ...
