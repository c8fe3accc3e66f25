"""The assignment's insects. The kinds of ant are in `_ants`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from ._editions import Flag
from ._error import JSON
from ._piece import Piece, playing
from ._places import Place

if TYPE_CHECKING:
    from ._ants import AntType

T = TypeVar("T")


class Figure(Generic[T]):
    """An attribute that an ant reads from its type, and that a class reads from the scenario being played."""

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, ant: Ant | None, owner: type[Ant]) -> T:
        return cast(T, getattr(ant.type if ant else _type_in_play(owner), self._name))


class Doubling(Figure[int]):
    """A figure that a queen doubles."""

    def __get__(self, ant: Ant | None, owner: type[Ant]) -> int:
        return super().__get__(ant, owner) * (2 if ant and ant.doubled else 1)


class Synonym(Generic[T]):
    """Another edition's word for an attribute."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, insect: object, owner: type) -> T:
        return cast(T, getattr(insect or owner, self._name))


def _type_in_play(ant_class: type[Ant]) -> AntType:
    game = playing.get()
    if not game:
        raise AttributeError(f"a {ant_class.__name__}'s figures differ by scenario, so read them during a game")
    for ant_type in game.ant_types.values():
        if ant_type == ant_class:
            return ant_type
    raise AttributeError(f"this scenario has no {ant_class.__name__}; its ants are {', '.join(game.ant_types)}")


class Insect(Piece):
    """An ant or a bee. It stays the same object for a whole game, and its `place` is None once it is gone."""

    name: str
    armor: float
    health = Synonym[float]("armor")
    is_watersafe = is_waterproof = Synonym[bool]("watersafe")
    is_ant = Flag(False)
    id = 0

    def __init__(self, name: str, armor: float, place: Place | None, id: int) -> None:
        self.name, self.place, self.id = name, place, id
        self.armor = self.full_health = armor

    def __repr__(self) -> str:
        return f"{self.name}({self.armor:g}, {self.place})"

    def __hash__(self) -> int:
        """Gives a set of insects the same order on every run."""
        return self.id


class Ant(Insect):
    """An ant. Its figures are those of its `type`."""

    name = "Ant"
    is_ant = Flag(True)
    implemented = Figure[bool]()
    armor = Figure[float]()  # for the class: each ant has its own
    food_cost = Figure[int]()
    damage = Doubling()
    blocks_path = Figure[bool]()
    watersafe = Figure[bool]()
    is_container = Figure[bool]()
    container = Synonym[bool]("is_container")
    contained_ant = Synonym["Ant | None"]("ant_contained")
    is_doubled = Synonym[bool]("doubled")

    def __init__(self, ant_type: AntType | None = None, place: Place | None = None, id: int = 0) -> None:
        self.type = ant_type or _type_in_play(type(self))
        super().__init__(self.type.name, self.type.armor, place, id)
        self.ant_contained: Ant | None = None
        self.digesting = 0
        self.doubled = False
        self._shots = 0

    def can_contain(self, other: Any) -> bool:
        return self.is_container and not self.ant_contained and not other.is_container


class Bee(Insect):
    """A bee, from the hive on. `effects` is as the API lists them."""

    name = "Bee"
    damage = 1
    watersafe = True

    def __init__(self, name: str, armor: float, place: Place, id: int, entry_turn: int) -> None:
        super().__init__(name, armor, place, id)
        self.entry_turn = entry_turn
        self.effects: list[JSON] = []

    def blocked(self) -> bool:
        """Reports whether an ant stands in its way."""
        return bool(self.place and self.place.ant and self.place.ant.blocks_path)


class Wasp(Bee):
    name = "Wasp"
    damage = 2


class Boss(Wasp):
    name = "Boss"
    damage_cap = 8
