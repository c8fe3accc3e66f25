"""What a strategy from the assignment reads, in the editions of 2012 and of today."""

import copy
import math
import pickle

import pytest
from conftest import at_turn

import antsvsbees as ants
from antsvsbees import Error, evaluate

CLASSIC = {"tunnels": ["..~......."], "food": 999, "waves": [{"turn": 0, "count": 2}, {"turn": 5, "count": 1}]}
MODERN = {
    **CLASSIC,
    "ruleset": "modern-1",
    "waves": [{"turn": 0, "count": 1, "bee_type": kind, "armor": 30} for kind in ("bee", "wasp", "boss")],
}
THROWERS = {"Thrower", "Short", "Long", "Scuba", "Slow", "Stun", "Scary", "Queen", "Laser"}


@pytest.mark.parametrize("scenario", [CLASSIC, MODERN])
def test_every_ant_is_an_instance_of_the_assignments_class(client, scenario):
    def check(colony):
        for name, ant_type in colony.ant_types.items():
            ant = colony.deploy_ant("0_0", name)
            kind = getattr(ants, name + "Ant", None) or getattr(ants, name + "Thrower")
            assert type(ant) is kind == ant_type
            assert isinstance(ant, ant_type)
            assert {ants.Ant, ants.Insect} < set(kind.__mro__)
            assert isinstance(ant, ants.ThrowerAnt) == issubclass(ant_type, ants.ThrowerAnt) == (name in THROWERS)
            assert isinstance(ant, ants.ContainerAnt) == ant.container == (name in ("Bush", "Protector", "Tank"))
            for figure in ("name", "food_cost", "health", "armor", "damage", "blocks_path", "is_waterproof"):
                assert getattr(ant, figure) == getattr(kind, figure) == getattr(ant_type, figure)
            assert ant_type().health == kind().health == ant.full_health
            colony.remove_ant("0_0")
        assert [type(colony.places[name]) for name in ("Hive", "tunnel_0_1", "water_0_2")] == [
            ants.Hive,
            ants.Place,
            ants.Water,
        ]
        assert isinstance(colony.base, ants.AntHomeBase)
        assert isinstance(colony, ants.GameState)

    at_turn(client, scenario, 0, check)


def test_the_names_of_2012(client):
    def check(colony):
        short, long, ninja = (
            colony.deploy_ant(*move) for move in [("0_6", "Short"), ("0_0", "Long"), ("0_9", "Ninja")]
        )
        first, second = colony.active_bees
        assert (short.min_range, short.max_range, long.min_range, long.max_range) == (0, 2, 4, 10)
        assert (short.nearest_bee(colony.hive), long.nearest_bee(colony.hive)) == (None, first)
        assert (short.is_ant(), first.is_ant(), bool(short.is_ant), bool(first.is_ant)) == (True, False, True, False)
        assert (ninja.blocks_path, ninja.damage, first.blocked(), first.watersafe) == (False, 1, False, True)
        assert not hasattr(ninja, "max_range")

        guard = colony.ant_types["Bodyguard"]()
        assert (guard.can_contain(ninja), guard.can_contain(guard), ninja.can_contain(short)) == (True, False, False)
        guard = colony.deploy_ant("0_9", ants.BodyguardAnt.name)
        assert (guard.name, guard.name, guard.ant, guard.contained_ant) == ("Bodyguard", "Bush", ninja, ninja)
        assert first.blocked()

        plan = colony.hive.assault_plan
        assert plan == {0: [first, second], 5: colony.hive.bees}
        assert plan.all_bees == plan.all_bees() == [first, second, *colony.hive.bees]
        assert (ants.ThrowerAnt.food_cost, ants.FireAnt.damage, ants.HungryAnt.time_to_digest) == (4, 3, 3)
        assert (str(colony.queen), colony.queen.name) == ("AntQueen", "Ant Home Base")
        with pytest.raises(AttributeError, match="this scenario has no TankAnt"):
            _ = ants.TankAnt.food_cost

    at_turn(client, CLASSIC, 0, check)
    with pytest.raises(AttributeError, match="differ by scenario"):
        _ = ants.ThrowerAnt.food_cost


def test_the_names_of_today(client):
    def strategy(state):
        if state.time == 0:
            for move in [("0_0", "Thrower"), ("0_1", "Queen"), ("0_6", "Laser"), ("0_7", "Wall")]:
                state.deploy_ant(*move)
        if state.time == 1:
            (thrower, queen, laser, wall), (bee, wasp, boss) = state.ants, state.active_bees
            assert (thrower.damage, thrower.is_doubled, queen.damage, ants.ThrowerAnt.food_cost) == (2, True, 1, 3)
            assert (thrower.lower_bound, thrower.upper_bound, thrower.nearest_bee()) == (0, math.inf, bee)
            assert laser.insects_in_front() == {wall: 1, bee: 2, wasp: 2, boss: 2}
            assert (laser.insects_shot, laser.calculate_damage(2)) == (4, 1.25)
            assert [(type(b), b.damage) for b in state.bees] == [(ants.Bee, 1), (ants.Wasp, 2), (ants.Boss, 2)]
            assert (isinstance(boss, ants.Wasp), boss.damage_cap, boss.is_waterproof) == (True, 8, True)
            assert len({insect.id for insect in state.insects}) == 7
            assert (str(state.base), state.base.name) == ("Ant Home Base", "AntQueen")
            assert repr(copy.deepcopy(state)) == repr(pickle.loads(pickle.dumps(state))) == repr(state)
            checked.append(True)

    checked = []
    list(evaluate(client, MODERN, lambda: strategy, [1]))
    assert checked


def test_a_custom_ant_descends_from_the_classes_of_its_traits(client):
    throw = {"min_range": 1, "max_range": 3, "damage": 2}
    turret = {"id": "gun-turret", "food_cost": 1, "armor": 1, "container": True, "throw": throw}

    def check(colony):
        ant = colony.deploy_ant("0_7", "gun-turret")
        assert type(ant).__bases__ == (ants.ThrowerAnt, ants.ContainerAnt)
        assert (ant.damage, ant.nearest_bee(), ant.ant) == (2, colony.active_bees[0], None)

    at_turn(client, {**CLASSIC, "custom_ants": [turret]}, 0, check)


def test_a_custom_ant_keeps_a_name_of_the_bodyguards(client):
    def check(colony):
        assert colony.deploy_ant("0_0", "Protector").armor == 9
        assert colony.deploy_ant("0_0", "Bodyguard").name != "Protector"

    at_turn(client, {**CLASSIC, "custom_ants": [{"id": "protector", "food_cost": 1, "armor": 9}]}, 0, check)


def test_refusals_are_the_assignments_exceptions(client):
    def check(colony):
        colony.deploy_ant("0_0", "Wall")
        for move, kind in [
            (("tunnel_0_2", "Wall"), KeyError),
            (("0_1", "Tank"), KeyError),
            (("0_0", "Wall"), AssertionError),
        ]:
            with pytest.raises(kind) as raised:
                colony.deploy_ant(*move)
            assert isinstance(raised.value, Error)
            assert str(raised.value) == raised.value.detail
        with pytest.raises(KeyError):
            colony.remove_ant("nowhere")

    at_turn(client, CLASSIC, 0, check)


OWN_CLASSES = """
class Place: pass
class Water(Place): pass
class Insect: pass
class Ant(Insect): pass
class HarvesterAnt(Ant): pass
class ThrowerAnt(Ant): pass
class ProtectorAnt(Ant): pass
"""
CHECKS = """
KINDS = (M.HarvesterAnt, M.Water)
def strategy(colony):
    if colony.time == 0:
        harvester, short, guard = (colony.deploy_ant(f"0_{n}", a) for n, a in enumerate(["Harvester", "Short", "Bush"]))
        assert isinstance(harvester, KINDS) and isinstance(harvester, M.Insect) and isinstance(guard, M.ProtectorAnt)
        assert isinstance(short, M.ThrowerAnt) and not isinstance(short, KINDS)
        assert [isinstance(colony.places[name], M.Water) for name in ("tunnel_0_0", "water_0_3")] == [False, True]
        assert type(harvester) is M.HarvesterAnt and type(harvester) in {M.HarvesterAnt: 1}
        assert type(short) is not M.ThrowerAnt and type(short).__name__ == "ShortThrower"
        assert type(1) is int and isinstance(int, type) and type("Made", (), {}).__name__ == "Made"
        assert type(M.Ant()) is M.Ant and M.Ant.__module__ != "antsvsbees._insects"
        print("checked")
"""


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "import ants as M\n" + CHECKS, "ants.py": OWN_CLASSES},
        {"a.py": "from ants import *\n" + CHECKS.replace("M.", ""), "ants.py": OWN_CLASSES},
        {"a.py": OWN_CLASSES + CHECKS.replace("M.", "")},
        {"a.py": "from helper import strategy\n", "helper.py": "import ants as M\n" + CHECKS, "ants.py": OWN_CLASSES},
    ],
    ids=["import", "star", "same file", "helper"],
)
def test_a_test_against_the_students_own_class_is_right(run, files):
    files["draft.json"] = '{"tunnels": ["...~"], "food": 99, "waves": [{"turn": 0, "count": 1}]}'
    assert run("a.py --seeds 3 --scenario draft.json", files).count("checked") == 3
