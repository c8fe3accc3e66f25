"""A released name stays, so a new one should be deliberate, and in the manual."""

import re
from pathlib import Path

import antsvsbees
from antsvsbees import gym


def test_the_public_names_are_the_released_ones():
    assert antsvsbees.__all__ == ["Ant", "AntType", "Bee", "Client", "Colony", "Error", "Place", "evaluate", "play"]
    assert gym.__all__ == ["AntsEnv", "AntsVectorEnv"]


def test_every_public_attribute_is_in_the_manual(client):
    words = set(re.findall(r"\w+", (Path(__file__).parents[3] / "docs" / "python.md").read_text("utf-8")))
    colony = antsvsbees.Colony(client.scenario("default"))
    ant = colony.deploy_ant("0_0", "Thrower")
    for thing in (client, colony, ant, ant.type, ant.place, colony.bees[0]):
        assert {name for name in dir(thing) if not name.startswith("_")} <= words
