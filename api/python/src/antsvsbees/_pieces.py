"""The places and insects that a strategy sees, under the names that the assignment gives them."""

from __future__ import annotations

from dataclasses import dataclass, field

from ._error import JSON


@dataclass(eq=False, repr=False)
class Place:
    """One step of a tunnel, the hive or the queen's chamber. `exit` leads towards the queen."""

    name: str
    is_water: bool = False
    is_hive: bool = False
    exit: Place | None = None
    entrance: Place | None = None
    ant: Ant | None = None  # the outer one
    bees: list[Bee] = field(default_factory=list)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True)
class AntType:
    """A kind of ant. `traits` has all its figures, as the API gives them."""

    name: str
    food_cost: int
    armor: int
    traits: JSON = field(compare=False, repr=False)


@dataclass(eq=False, repr=False)
class _Insect:
    name: str
    armor: float
    place: Place | None  # None once it is dead or removed

    @property
    def health(self) -> float:
        """The later assignments' word for armor."""
        return self.armor

    def __repr__(self) -> str:
        return f"{self.name}({self.armor:g}, {self.place})"


@dataclass(eq=False, repr=False)
class Ant(_Insect):
    """An ant, which stays the same object from turn to turn."""

    type: AntType
    ant_contained: Ant | None = None
    digesting: int = 0
    doubled: bool = False

    @property
    def food_cost(self) -> int:
        return self.type.food_cost

    @property
    def is_container(self) -> bool:
        return bool(self.type.traits.get("container"))


@dataclass(eq=False, repr=False)
class Bee(_Insect):
    """A bee, which stays the same object from the hive on. `effects` is as the API lists them."""

    entry_turn: int
    effects: list[JSON] = field(default_factory=list)
