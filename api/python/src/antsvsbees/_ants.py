"""The assignment's kinds of ant, and a scenario's figures for them."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator

from ._editions import GuardName
from ._error import JSON
from ._insects import Ant, Bee, Figure, Insect, Synonym
from ._places import Place

# A range that covers the longest tunnel, which the assignment writes as infinity.
_ANY_RANGE = 31


class HarvesterAnt(Ant):
    name = "Harvester"


class ThrowerAnt(Ant):
    name = "Thrower"
    min_range = Figure[int]()
    max_range = Figure[float]()
    lower_bound = Synonym[int]("min_range")
    upper_bound = Synonym[float]("max_range")

    def nearest_bee(self, hive: object = None) -> Bee | None:
        """Returns the first bee in the nearest place within range. Which of them a leaf will hit is left to chance."""
        for distance, place in enumerate(self._places_ahead()):
            if place.bees and self.min_range <= distance <= self.max_range:
                return place.bees[0]
        return None

    def _places_ahead(self) -> Iterator[Place]:
        place = self.place
        while place and not place.is_hive:
            yield place
            place = place.entrance


class ShortThrower(ThrowerAnt):
    name = "Short"


class LongThrower(ThrowerAnt):
    name = "Long"


class ScubaThrower(ThrowerAnt):
    name = "Scuba"


class SlowThrower(ThrowerAnt):
    name = "Slow"


class StunThrower(ThrowerAnt):
    name = "Stun"


class ScaryThrower(ThrowerAnt):
    name = "Scary"


class QueenAnt(ThrowerAnt):
    name = "Queen"


class LaserAnt(ThrowerAnt):
    name = "Laser"
    insects_shot = Synonym[int]("_shots")

    def insects_in_front(self) -> dict[Insect, int]:
        """Returns each insect that its beam would reach, with its distance."""
        return {
            insect: distance
            for distance, place in enumerate(self._places_ahead())
            for insect in (place.ant, place.ant and place.ant.ant_contained, *place.bees)
            if insect and insect is not self
        }

    def calculate_damage(self, distance: int) -> float:
        """Returns what its next hit would do at a distance."""
        return max(0, self.damage - distance / 4 - self.insects_shot / 16)


class FireAnt(Ant):
    name = "Fire"


class WallAnt(Ant):
    name = "Wall"


class NinjaAnt(Ant):
    name = "Ninja"


class HungryAnt(Ant):
    name = "Hungry"
    time_to_digest = Figure[int]()
    chew_duration = chew_cooldown = Synonym[int]("time_to_digest")
    chew_countdown = cooldown = Synonym[int]("digesting")


class ContainerAnt(Ant):
    ant = Synonym["Ant | None"]("ant_contained")


class BodyguardAnt(ContainerAnt):
    name = GuardName("Bodyguard")


BushAnt = ProtectorAnt = BodyguardAnt


class TankAnt(ContainerAnt):
    name = "Tank"


def _descendants(base: type[Ant]) -> Iterator[type[Ant]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)


_BY_ID = {kind.name.lower(): kind for kind in _descendants(Ant) if kind is not ContainerAnt}
_BY_ID |= {"bush": BushAnt, "protector": ProtectorAnt}
_BY_TRAIT = {"throw": ThrowerAnt, "eat": HungryAnt, "container": ContainerAnt}


@functools.cache
def _custom_class(name: str, bases: tuple[type[Ant], ...]) -> type[Ant]:
    return type(name.replace("-", "") + "Ant", bases or (Ant,), {"name": name})


class AntType:
    """A kind of ant with one scenario's figures. `traits` has all of them, as the API gives them.

    The assignment has the ant's class in its place, so it equals that class and can be used as one.
    """

    implemented = True
    health = Synonym[int]("armor")
    is_watersafe = is_waterproof = Synonym[bool]("watersafe")
    container = Synonym[bool]("is_container")
    lower_bound = Synonym[int]("min_range")
    upper_bound = Synonym[float]("max_range")
    chew_duration = chew_cooldown = Synonym[int]("time_to_digest")

    def __init__(self, traits: JSON) -> None:
        self.traits = traits
        name, throw = traits["id"].title(), traits.get("throw", {})
        self._class = _BY_ID.get(traits["id"]) or _custom_class(
            name, tuple(base for trait, base in _BY_TRAIT.items() if trait in traits)
        )
        self.__name__, self.__bases__ = self._class.__name__, (self._class,)  # which issubclass reads
        self.name: str = name
        self.food_cost: int = traits["food_cost"]
        self.armor: int = traits["armor"]
        self.damage: int = throw.get("damage") or traits.get("beam") or traits.get("strike") or traits.get("blast", 0)
        self.blocks_path = not traits.get("hidden")
        self.watersafe = bool(traits.get("watersafe"))
        self.is_container = bool(traits.get("container"))
        if issubclass(self._class, ThrowerAnt):
            self.min_range: int = throw.get("min_range", 0)
            self.max_range: float = reach if (reach := throw.get("max_range", math.inf)) < _ANY_RANGE else math.inf
        if "eat" in traits:
            self.time_to_digest: int = traits["eat"]["digest_turns"]

    def __call__(self, place: Place | None = None, id: int = 0) -> Ant:
        return self._class(self, place, id)

    def __instancecheck__(self, thing: object) -> bool:
        return isinstance(thing, self._class)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, AntType):
            # A picture's address depends on the server, and the local engine gives none.
            return {**self.traits, "image_url": None} == {**other.traits, "image_url": None}
        return other is self._class

    def __hash__(self) -> int:
        return hash(self._class)

    def __repr__(self) -> str:
        return f"AntType(name={str(self.name)!r}, food_cost={self.food_cost}, armor={self.armor})"
