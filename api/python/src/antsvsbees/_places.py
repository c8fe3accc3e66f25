"""The assignment's places."""

from __future__ import annotations

import zlib
from typing import TYPE_CHECKING

from ._editions import Listing
from ._piece import Piece

if TYPE_CHECKING:
    from ._insects import Ant, Bee


class Place(Piece):
    """One step of a tunnel. `exit` leads towards the base, and `entrance` towards the hive."""

    is_water = False
    is_hive = False

    def __init__(self, name: str, exit: Place | None = None) -> None:
        self.name = name
        self.exit = exit
        self.entrance: Place | None = None
        self.ant: Ant | None = None  # the outer one
        self.bees: list[Bee] = []
        self._hash = zlib.crc32(name.encode())

    def __repr__(self) -> str:
        return str(self.name)

    def __hash__(self) -> int:
        """Gives a set of places the same order on every run."""
        return self._hash


class Water(Place):
    """A place that drowns any ant that is not watersafe."""

    is_water = True


class AntHomeBase(Place):
    """Where every tunnel ends. The game is lost when a bee arrives."""


class AssaultPlan(dict[int, list["Bee"]]):
    """The bees that enter at each turn. It does not say by which tunnel, since that is left to chance."""

    @property
    def all_bees(self) -> Listing[Bee]:
        return Listing(bee for wave in self.values() for bee in wave)


class Hive(Place):
    """Where the bees wait for their turn."""

    is_hive = True

    def __init__(self) -> None:
        super().__init__("Hive")
        self.assault_plan = AssaultPlan()
