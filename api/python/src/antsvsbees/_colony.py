from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from ._ants import AntType
from ._editions import BaseName, GuardName
from ._error import JSON, Error, OccupiedError, UnknownNameError
from ._insects import Ant, Bee, Boss, Wasp
from ._piece import Piece
from ._places import AntHomeBase, Hive, Place, Water

if TYPE_CHECKING:
    from ._play import Simulator

_REMOVER = {"remover", "antremover"}
_GUARD = {name.lower() + ending for name in GuardName.spellings for ending in ("", "ant")}
_BEE_CLASSES = {"Wasp": Wasp, "Boss": Boss}


class _AntTypes(dict[str, AntType]):
    """Ant types by name. The bodyguard is found by any edition's."""

    def __init__(self, described: list[JSON]) -> None:
        super().__init__((ant_type.name, ant_type) for ant_type in map(AntType, described))
        guards = [ant_type for name, ant_type in self.items() if name in GuardName.spellings]
        if len(guards) == 1 and guards[0].is_container:  # or else a custom ant has taken one of the names
            guards[0].name = GuardName(guards[0].name)

    def __missing__(self, name: str) -> AntType:
        for ant_type in self.values():
            if ant_type.name == name:
                return ant_type
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return any(ant_type.name == name for ant_type in self.values())


class Colony(Piece):
    """What a strategy is given each turn, with the interface of the assignment's colony.

    Moves show on it at once, and go to the game when the strategy returns. As in the assignment,
    `places` begins with the hive, and so `bees` includes those that are yet to enter.
    """

    def __init__(self, scenario: JSON) -> None:
        """Makes an empty colony for a scenario as the API gives it. `play` and `evaluate` do this for you."""
        definition = scenario["definition"]
        self.time = 0
        self.food: int = definition["food"]
        self.score = 0
        self.status = "active"
        self.hive = self.beehive = Hive()
        is_classic = scenario["ruleset"] == "classic-1"
        self.queen = self.base = AntHomeBase(BaseName("AntQueen" if is_classic else "Ant Home Base"))
        self.places: dict[str, Place] = {self.hive.name: self.hive}
        self.bee_entrances = [self._dig(number, layout) for number, layout in enumerate(definition["tunnels"])]
        self.dimensions = (len(definition["tunnels"]), max(map(len, definition["tunnels"])))
        self.ant_types: dict[str, AntType] = _AntTypes(scenario["ant_types"])

        self._last_id = 0
        self._bees = list(self._hatch(definition["waves"]))  # in the order of their ids
        self.hive.bees = list(self._bees)
        self._ants: dict[int, Ant] = {}  # by the game's ids, as last shown
        self._newcomers: list[Ant] = []
        self._moves: list[JSON] = []
        self._board: JSON = {}
        self._simulator: Simulator | None = None
        self._last_refusal = ""  # to explain a strategy that is stuck

    @property
    def ants(self) -> list[Ant]:
        """The outer ant of each place that has one."""
        return [place.ant for place in self.places.values() if place.ant]

    @property
    def bees(self) -> list[Bee]:
        return [bee for place in self.places.values() for bee in place.bees]

    @property
    def active_bees(self) -> list[Bee]:
        """The bees that are in the tunnels."""
        return [bee for bee in self.bees if bee.place is not self.hive]

    @property
    def insects(self) -> list[Ant | Bee]:
        return [*self.ants, *self.bees]

    def __repr__(self) -> str:
        return f"{self.insects} (Food: {self.food}, Time: {self.time})"

    def deploy_ant(self, place_name: str, ant_type_name: str) -> Ant | None:
        """Places an ant and returns it, or does nothing if there is too little food.

        An unknown name raises an `Error` that is a `KeyError`, and an occupied place one that is an
        `AssertionError`. An ant that cannot swim drowns in water.
        """
        try:
            return self._deploy(place_name, ant_type_name)
        except Error as error:
            self._note_refusal(error.detail)
            raise

    def remove_ant(self, place_name: str) -> None:
        """Removes the outer ant of a place, if there is one. It gives no food back."""
        place = self._find_place(place_name)
        if ant := place.ant:
            self._moves.append({"action": "remove", "place": place.name})
            place.ant, ant.ant_contained, ant.place = ant.ant_contained, None, None

    def simulate(self, strategy: Strategy | None = None, turns: int | None = None, runs: int = 1) -> list[Colony]:
        """Plays ahead from here, once for each run, and returns the colonies as they then stand.

        It starts with this turn and the moves made in it so far, and plays `turns` turns, or else to the
        end. Each run has fresh chance, which says nothing of the game's. The game is left alone.
        """
        if runs < 1 or (turns is not None and turns < 0):
            raise ValueError(f"runs must be at least 1 and turns at least 0, not {runs} and {turns}")
        if not self._simulator:
            raise ValueError("only a colony that is being played can simulate")
        return self._simulator.play_ahead(self, strategy, turns, runs)

    def _deploy(self, place_name: str, ant_type_name: str) -> Ant | None:
        kind = self._find_ant_type(ant_type_name)
        if kind is None:
            self.remove_ant(place_name)
            return None
        place = self._find_place(place_name)
        if kind.food_cost > self.food:
            self._note_refusal(f"a {kind.name} at {place} costs {kind.food_cost} food, and the colony had {self.food}")
            return None
        resident = place.ant
        if resident and (resident.ant_contained or resident.is_container == kind.is_container):
            raise OccupiedError("place_occupied", f"{place} has a {resident.name} in it, and no room for a {kind.name}")

        ant = kind(place, self._next_id())
        self._moves.append({"ant_type": kind.traits["id"], "place": place.name})
        self._newcomers.append(ant)
        self.food -= kind.food_cost
        if place.is_water and not kind.watersafe:
            self._drown(ant, place)
        elif resident and resident.is_container:
            resident.ant_contained = ant
        else:
            place.ant, ant.ant_contained = ant, resident
        return ant

    def _note_refusal(self, reason: str) -> None:
        self._last_refusal = f"The last refused placement was at turn {self.time}: {reason}."

    def _next_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def _hatch(self, waves: list[JSON]) -> Iterator[Bee]:
        for wave in sorted(waves, key=lambda wave: wave["turn"]):
            name = wave.get("bee_type", "bee").title()
            for _ in range(wave["count"]):
                bee = _BEE_CLASSES.get(name, Bee)(name, wave["armor"], self.hive, self._next_id(), wave["turn"])
                self.hive.assault_plan.setdefault(wave["turn"], []).append(bee)
                yield bee

    def _dig(self, number: int, layout: str) -> Place:
        """Adds a tunnel, and returns its entrance."""
        last: Place = self.queen
        for step, ground in enumerate(layout):
            kind, word = (Water, "water") if ground == "~" else (Place, "tunnel")
            place = kind(f"{word}_{number}_{step}", exit=last)
            self.places[place.name] = last.entrance = place
            last = place
        last.entrance = self.hive
        return last

    def _drown(self, ant: Ant, place: Place) -> None:
        traits = ant.type.traits
        damage = traits.get("blast", 0) + (ant.armor if traits.get("reflect") else 0)
        ant.armor, ant.place = 0, None
        for bee in list(place.bees):
            bee.armor = max(0, bee.armor - min(damage, getattr(bee, "damage_cap", damage)))
            if bee.armor == 0:
                bee.place = None
                place.bees.remove(bee)

    def _find_place(self, name: str) -> Place:
        wanted = str(name).strip().lower()
        for spelling in (wanted, "tunnel_" + wanted, "water_" + wanted):
            if spelling in self.places:
                return self.places[spelling]
        coordinates = "_" + wanted.partition("_")[2]
        meant = [known for known in self.places if known.endswith(coordinates)][:1]
        ranges = ", ".join(f"{number}_0 to {p.name.partition('_')[2]}" for number, p in enumerate(self.bee_entrances))
        detail = f"there is no place {name!r} here{_suggest(meant)}; the places are {ranges}"
        raise UnknownNameError("unknown_place", detail)

    def _find_ant_type(self, name: str) -> AntType | None:
        """Returns None for the remover, which the assignment lists among the ants."""
        if exact := self.ant_types.get(name):
            return exact
        wanted, types = _squash(name), self.ant_types.values()
        matches = (
            [t for t in types if wanted == t.traits["id"]]
            or [t for t in types if wanted in (t.traits["id"] + "ant", _squash(t.traits.get("name", t.name)))]
            or [t for t in types if wanted in _GUARD and t.name in GuardName.spellings and t.is_container]
        )
        if matches:
            return matches[0]
        if wanted in _REMOVER:
            return None
        meant = difflib.get_close_matches(wanted.title(), self.ant_types, n=1)
        known = ", ".join(self.ant_types) or "none"
        detail = f"there is no ant {name!r} here{_suggest(meant)}; the ants are {known}"
        raise UnknownNameError("unknown_ant_type", detail)

    def _take_moves(self) -> list[JSON]:
        moves, self._moves = self._moves, []
        return moves

    def _show(self, board: JSON) -> None:
        """Brings the colony up to a game or a step's result."""
        self._board = board
        self.time, self.food, self.score, self.status = board["turn"], board["food"], board["score"], board["status"]
        earlier: list[Ant | Bee] = [*self._ants.values(), *self._newcomers, *self.bees]
        self.hive.bees = self._bees[len(self._bees) - board["hive"]["bee_count"] :]
        self.queen.bees = list(self._show_bees(self.queen, board["queen"]["bees"]))
        known, self._ants = self._ants, {}
        for shown in board["places"]:
            place = self.places[shown["name"]]
            place.bees = list(self._show_bees(place, shown["bees"])) if shown["bees"] else []
            place.ant = None
            for shown_ant in reversed(shown["ants"]):
                ant = known.get(shown_ant["id"]) or self._newcomer(place, shown_ant["type"].title())
                ant.armor, ant.place = shown_ant.get("armor_exact", shown_ant["armor"]), place
                ant.digesting, ant.doubled = shown_ant.get("digesting", 0), shown_ant.get("doubled", False)
                ant._shots = shown_ant.get("shots", 0)
                ant.ant_contained, place.ant = place.ant, ant
                self._ants[shown_ant["id"]] = ant
        self._newcomers = []
        living = {insect.id for insect in (*self._ants.values(), *self.bees, *self.queen.bees)}
        for insect in earlier:
            if insect.place and insect.id not in living:
                insect.armor, insect.place = 0, None

    def _show_bees(self, place: Place, shown_bees: Iterable[JSON]) -> Iterator[Bee]:
        for shown in shown_bees:
            bee = self._bees[shown["id"] - 1]
            bee.armor, bee.place, bee.effects = shown.get("armor_exact", shown["armor"]), place, shown["effects"]
            yield bee

    def _newcomer(self, place: Place, name: str) -> Ant:
        """Returns the ant that the strategy was given for one that the game shows for the first time."""
        for ant in self._newcomers:
            if ant.place is place and ant.type is self.ant_types[name]:
                return ant
        return self.ant_types[name](place, self._next_id())


AntColony = GameState = Colony

Strategy = Callable[[Colony], object]


def _squash(name: object) -> str:
    return "".join(str(name).lower().split())


def _suggest(names: list[str]) -> str:
    return f" (did you mean {names[0]!r}?)" if names else ""
