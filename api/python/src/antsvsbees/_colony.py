import difflib
from collections.abc import Iterable, Iterator

from ._error import JSON, Error
from ._pieces import Ant, AntType, Bee, Place

_REMOVER = {"remover", "antremover"}
_BODYGUARD = {"bodyguard", "bodyguardant"}


class Colony:
    """What a strategy is given each turn, with the interface of the assignment's colony.

    Moves show on it at once, and go to the server when the strategy returns. As in the assignment,
    `places` begins with the hive, and so `bees` includes those that are yet to enter.
    """

    def __init__(self, scenario: JSON) -> None:
        """Makes an empty colony for a scenario as the API gives it. `play` and `evaluate` do this for you."""
        definition = scenario["definition"]
        self.time = 0
        self.food: int = definition["food"]
        self.hive = self.beehive = Place("Hive", is_hive=True)
        self.queen = self.base = Place("AntQueen")
        self.places: dict[str, Place] = {self.hive.name: self.hive}
        self.bee_entrances = [self._dig(number, layout) for number, layout in enumerate(definition["tunnels"])]
        self.dimensions = (len(definition["tunnels"]), max(map(len, definition["tunnels"])))
        types = [AntType(t["id"].title(), t["food_cost"], t["armor"], t) for t in scenario["ant_types"]]
        self.ant_types: dict[str, AntType] = {t.name: t for t in types}

        self._bees = [  # in the order of their ids
            Bee(wave.get("bee_type", "bee").title(), wave["armor"], self.hive, wave["turn"])
            for wave in sorted(definition["waves"], key=lambda wave: wave["turn"])
            for _ in range(wave["count"])
        ]
        self.hive.bees = list(self._bees)
        self._max_hits = {t["id"].title(): t["max_hit"] for t in scenario.get("bee_types", ()) if "max_hit" in t}
        self._ants: dict[int, Ant] = {}  # by id, as last shown by the server
        self._newcomers: list[Ant] = []
        self._moves: list[JSON] = []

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

        An unknown name or an occupied place raises `Error`. An ant that cannot swim drowns in water.
        """
        kind = self._find_ant_type(ant_type_name)
        if kind is None:
            self.remove_ant(place_name)
            return None
        place = self._find_place(place_name)
        if kind.food_cost > self.food:
            return None
        ant, resident = Ant(kind.name, kind.armor, place, kind), place.ant
        if resident and (resident.ant_contained or resident.is_container == ant.is_container):
            raise Error("place_occupied", f"{place} has a {resident.name} in it, and no room for a {ant.name}")

        self._moves.append({"ant_type": kind.traits["id"], "place": place.name})
        self._newcomers.append(ant)
        self.food -= kind.food_cost
        if place.is_water and not kind.traits.get("watersafe"):
            self._drown(ant, place)
        elif resident and resident.is_container:
            resident.ant_contained = ant
        else:
            place.ant, ant.ant_contained = ant, resident
        return ant

    def remove_ant(self, place_name: str) -> None:
        """Removes the outer ant of a place, if there is one. It gives no food back."""
        place = self._find_place(place_name)
        if ant := place.ant:
            self._moves.append({"action": "remove", "place": place.name})
            place.ant, ant.ant_contained, ant.place = ant.ant_contained, None, None

    def _dig(self, number: int, layout: str) -> Place:
        """Adds a tunnel, and returns its entrance."""
        last = self.queen
        for step, ground in enumerate(layout):
            is_water = ground == "~"
            place = Place(f"{'water' if is_water else 'tunnel'}_{number}_{step}", is_water, exit=last)
            self.places[place.name] = last.entrance = place
            last = place
        last.entrance = self.hive
        return last

    def _drown(self, ant: Ant, place: Place) -> None:
        traits = ant.type.traits
        damage = traits.get("blast", 0) + (ant.armor if traits.get("reflect") else 0)
        ant.armor, ant.place = 0, None
        for bee in list(place.bees):
            bee.armor = max(0, bee.armor - min(damage, self._max_hits.get(bee.name, damage)))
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
        raise Error("unknown_place", f"there is no place {name!r} here{_suggest(meant)}; the places are {ranges}")

    def _find_ant_type(self, name: str) -> AntType | None:
        """Returns None for the remover, which the assignment lists among the ants."""
        if name in self.ant_types:
            return self.ant_types[name]
        wanted, types = _squash(name), self.ant_types.values()
        matches = (
            [t for t in types if wanted == t.traits["id"]]
            or [t for t in types if wanted in (t.traits["id"] + "ant", _squash(t.traits.get("name", t.name)))]
            or [
                t
                for t in types
                if wanted in _BODYGUARD and t.name in ("Bush", "Protector") and t.traits.get("container")
            ]
        )
        if matches:
            return matches[0]
        if wanted in _REMOVER:
            return None
        meant = difflib.get_close_matches(wanted.title(), self.ant_types, n=1)
        known = ", ".join(self.ant_types) or "none"
        raise Error("unknown_ant_type", f"there is no ant {name!r} here{_suggest(meant)}; the ants are {known}")

    def _take_moves(self) -> list[JSON]:
        moves, self._moves = self._moves, []
        return moves

    def _show(self, board: JSON) -> None:
        """Brings the colony up to a game or a step's result."""
        self.time, self.food = board["turn"], board["food"]
        earlier: list[Ant | Bee] = [*self._ants.values(), *self._newcomers, *self.bees]
        self.hive.bees = self._bees[len(self._bees) - board["hive"]["bee_count"] :]
        known, self._ants = self._ants, {}
        for shown in board["places"]:
            place = self.places[shown["name"]]
            place.bees = list(self._show_bees(place, shown["bees"])) if shown["bees"] else []
            place.ant = None
            for shown_ant in reversed(shown["ants"]):
                ant = known.get(shown_ant["id"]) or self._newcomer(place, shown_ant["type"].title())
                ant.armor, ant.place = shown_ant.get("armor_exact", shown_ant["armor"]), place
                ant.digesting, ant.doubled = shown_ant.get("digesting", 0), shown_ant.get("doubled", False)
                ant.ant_contained, place.ant = place.ant, ant
                self._ants[shown_ant["id"]] = ant
        self._newcomers = []
        living = {*self._ants.values(), *self.bees}
        for insect in earlier:
            if insect.place and insect not in living:
                insect.armor, insect.place = 0, None

    def _show_bees(self, place: Place, shown_bees: Iterable[JSON]) -> Iterator[Bee]:
        for shown in shown_bees:
            bee = self._bees[shown["id"] - 1]
            bee.armor, bee.place, bee.effects = shown.get("armor_exact", shown["armor"]), place, shown["effects"]
            yield bee

    def _newcomer(self, place: Place, name: str) -> Ant:
        """Returns the ant that the strategy was given for one that the server shows for the first time."""
        for ant in self._newcomers:
            if ant.place is place and ant.name == name:
                return ant
        return Ant(name, 0, place, self.ant_types[name])


def _squash(name: object) -> str:
    return "".join(str(name).lower().split())


def _suggest(names: list[str]) -> str:
    return f" (did you mean {names[0]!r}?)" if names else ""
