"""A released name stays, so a new one should be deliberate, and in the manual."""

import inspect
import re
from pathlib import Path

import gymnasium

import antsvsbees
from antsvsbees import _cli, gym

RELEASED = {
    "evaluate": "(client, scenario, new_strategy, seeds, *, engine='auto')",
    "play": "(client, game, strategy, *, engine='auto')",
    "Client": """
        (url=None, *, name=None, token=None, config_dir=None, patience=120)
        advance(game_id, moves=(), count=1, turn=None) close() contest(contest_id) contest_games(contest_id, attempt=1)
        distribution(scenario_id, **query) feed(after=None, **filters) game(game_id) games(**filters)
        history(scenario_id, player, **query)
        join(contest_id, code=None) leaderboard(scenario_id, **query) me() new_game(scenario='default', seed=None)
        replays(**filters) request(method, path, body=None, **query) resign(game_id) scenario(scenario_id)
        standings(contest_id) steps(scenario, items, view='board') url winners(scenario_id, **query)""",
    "Error": "(code, detail, status=0, problem=None) code detail problem status",
    "Colony": """
        (scenario) active_bees ant_types ants base bee_entrances beehive bees deploy_ant(place_name, ant_type_name)
        dimensions food hive insects places queen remove_ant(place_name) score
        simulate(strategy=None, turns=None, runs=1) status time""",
    "AntsEnv": """
        (scenario='default', *, client=None, render_mode=None, engine='auto')
        action_masks() ant_types channels moves""",
    "AntsVectorEnv": """
        (num_envs, scenario='default', *, client=None, render_mode=None, engine='auto', max_episode_steps=None)
        action_masks() ant_types channels moves""",
}

# What each of the assignment's classes adds to its base. Only a colony makes these.
PIECES = {
    "Place": "ant bees entrance exit is_hive is_water name",
    "Hive": "assault_plan",
    "AssaultPlan": "all_bees",
    "Insect": "armor full_health health id is_ant is_waterproof is_watersafe name place",
    "Ant": """ant_contained blocks_path can_contain contained_ant container damage digesting doubled food_cost
        implemented is_container is_doubled type watersafe""",
    "ThrowerAnt": "lower_bound max_range min_range nearest_bee upper_bound",
    "LaserAnt": "calculate_damage insects_in_front insects_shot",
    "HungryAnt": "chew_cooldown chew_countdown chew_duration cooldown time_to_digest",
    "ContainerAnt": "ant",
    "Bee": "blocked damage effects entry_turn watersafe",
    "Boss": "damage_cap",
    "AntType": "armor food_cost name traits",
}
OTHER_CLASSES = """AntColony AntHomeBase BodyguardAnt BushAnt FireAnt GameState HarvesterAnt LongThrower NinjaAnt
    ProtectorAnt QueenAnt ScaryThrower ScubaThrower ShortThrower SlowThrower StunThrower TankAnt WallAnt Wasp Water"""


def parameters(function):
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
    return str(inspect.Signature(bare))


def attributes(thing, base=object):
    """Lists an object's public attributes but for those that it has from a base class."""
    inherited = {*dir(base), *getattr(base, "__annotations__", ())}
    found = {name: getattr(thing, name) for name in dir(thing) if not name.startswith("_") and name not in inherited}
    return [name + (parameters(value) if callable(value) else "") for name, value in found.items()]


def test_the_public_names_are_the_released_ones(client):
    colony = antsvsbees.Colony(client.scenario("default"))
    found = {function.__name__: [parameters(function)] for function in (antsvsbees.evaluate, antsvsbees.play)}
    for thing, base in [
        (client, object),
        (colony, object),
        (antsvsbees.Error("code", "detail"), Exception),
        (gym.AntsEnv(client=client), gymnasium.Env),
        (gym.AntsVectorEnv(1, client=client), gymnasium.vector.VectorEnv),
    ]:
        found[type(thing).__name__] = [parameters(type(thing)), *attributes(thing, base)]

    assert sorted(antsvsbees.__all__ + gym.__all__) == sorted([*RELEASED, *PIECES, *OTHER_CLASSES.split()])
    assert {name: " ".join(parts) for name, parts in found.items()} == {
        name: " ".join(text.split()) for name, text in RELEASED.items()
    }


def test_the_pieces_have_the_released_names(client):
    colony = antsvsbees.Colony(client.scenario("modern.normal"))
    ant_types = list(colony.ant_types.values())
    for piece in (*colony.places.values(), colony.hive.assault_plan, *colony.bees, *(kind() for kind in ant_types)):
        released = {name for kind in type(piece).__mro__ for name in PIECES.get(kind.__name__, "").split()}
        assert {name for name in dir(piece) if not name.startswith("_")} - set(dir(dict)) == released
    assert set(PIECES["AntType"].split()) <= set(dir(ant_types[0]))


def test_the_flags_are_the_released_ones():
    released = "--attempt --code --config-dir --contest --engine --name --scenario --seed --seeds --server --yes"
    assert sorted(re.findall(r"--[\w-]+", _cli._parser().format_usage())) == released.split()


def test_every_public_name_is_in_the_manual():
    words = set(re.findall(r"\w+", (Path(__file__).parents[3] / "docs" / "python.md").read_text("utf-8")))
    for name, text in {**RELEASED, **PIECES, "Insect": PIECES["Insect"] + " " + OTHER_CLASSES}.items():
        without_parameters = re.sub(r"\((?:[^()]|\(\))*\)", "", text)
        assert {name, *without_parameters.split()} <= words
