import random

import pytest
from conftest import at_turn

from antsvsbees import Error, evaluate, play

MODERN = {
    "ruleset": "modern-1",
    "waves": [{"turn": 4, "count": 2, "bee_type": "boss", "armor": 20}, {"turn": 0, "count": 4, "bee_type": "wasp"}],
}
CLASSIC = {"waves": [{"turn": 4, "count": 2, "armor": 9}, {"turn": 0, "count": 4}]}


def test_the_assignments_interface(client):
    def check(colony):
        first, last = colony.places["tunnel_0_0"], colony.places["tunnel_0_7"]
        assert (first.exit, first.entrance.name, last.entrance) == (colony.queen, "tunnel_0_1", colony.hive)
        assert (next(iter(colony.places)), colony.bee_entrances) == ("Hive", [last])
        assert repr(colony) == "[Bee(3, Hive), Bee(3, tunnel_0_7)] (Food: 4, Time: 2)"
        assert colony.active_bees == last.bees

        ant = colony.deploy_ant("tunnel_0_0", "Thrower")
        assert (ant.name, ant.place, ant.armor, ant.health) == ("Thrower", first, 1, 1)
        assert (colony.food, colony.ants, first.ant) == (0, [ant], ant)
        assert colony.deploy_ant("tunnel_0_1", "Harvester") is None
        colony.remove_ant("tunnel_0_1")
        assert colony.ants == [ant]

    assert at_turn(client, "default", 2, check)["score"] == 10020


def test_names_are_matched_as_the_server_matches_them(client, publish):
    def check(colony):
        for name in ("scuba", " ScubaThrower ", "Scuba Thrower", "ScubaAnt"):
            assert colony.deploy_ant("0_1", name).name == "Scuba"
            colony.deploy_ant("WATER_0_1", "Remover")
        assert colony.deploy_ant("0_0", "Bodyguard").is_container
        for place, name, code, words in [
            ("tunnel_0_1", "Wall", "unknown_place", "did you mean 'water_0_1'"),
            ("Hive", "Wall", "unknown_place", "0_0 to 0_1"),
            ("tunnel_0_0", "Throwr", "unknown_ant_type", "did you mean 'Thrower'"),
            ("tunnel_0_0", "Bush", "place_occupied", "has a Bush"),
        ]:
            with pytest.raises(Error, match=words) as raised:
                colony.deploy_ant(place, name)
            assert raised.value.code == code

    at_turn(client, publish(tunnels=[".~"], food=99, **CLASSIC), 0, check)


def test_insects_stay_the_same_objects_until_they_die(client):
    kept = {}

    def strategy(colony):
        if colony.time == 0:
            kept.update(wall=colony.deploy_ant("tunnel_0_7", "Wall"), bee=colony.hive.bees[0], history=[])
        kept["history"].append((kept["wall"].armor, str(kept["wall"].place), str(kept["bee"].place)))

    play(client, client.new_game(seed=1), strategy)
    assert kept["history"][1:7] == [
        (4, "tunnel_0_7", "Hive"),
        (4, "tunnel_0_7", "tunnel_0_7"),
        (3, "tunnel_0_7", "tunnel_0_7"),
        (1, "tunnel_0_7", "tunnel_0_7"),
        (0, "None", "tunnel_0_7"),
        (0, "None", "tunnel_0_6"),
    ]


def meddle(colony, chance):
    for _ in range(4):
        place = chance.choice(list(colony.places)[1:])
        try:
            colony.deploy_ant(
                place, chance.choice([*sorted(set(colony.ant_types) - {"Queen"}), "Remover", "Fire", "Fire"])
            )
        except Error as error:
            if error.code != "place_occupied":
                raise


@pytest.mark.parametrize("rules", [CLASSIC, MODERN])
def test_moves_show_at_once_just_as_the_server_will_make_them(client, publish, rules):
    scenario = publish(tunnels=["..~.~", ".~~"], food=150, max_turns=12, **rules)

    def shown(insect):
        return insect.get("type", "bee").title(), insect.get("armor_exact", insect["armor"])

    for seed in range(8):
        game, chance = client.new_game(scenario, seed), random.Random(seed)

        def strategy(colony, game=game, chance=chance):
            meddle(colony, chance)
            [board] = client.steps(scenario, [{"game": game["id"], "moves": colony._moves, "count": 0}])["items"]
            assert (board["refused_moves"], board["food"]) == (0, colony.food)
            for want in board["places"]:
                place = colony.places[want["name"]]
                ants = filter(None, (place.ant, place.ant and place.ant.ant_contained))
                assert [(i.name, i.armor) for i in (*ants, *place.bees)] == [
                    shown(i) for i in want["ants"] + want["bees"]
                ]

        stored = play(client, game, strategy)
        again = random.Random(seed)
        [result] = evaluate(client, scenario, lambda again=again: lambda colony: meddle(colony, again), [seed])
        assert result == {name: stored[name] for name in result}


def test_moves_past_a_games_limit_are_skipped(client, publish):
    def churn(colony):
        for _ in range(1300):
            colony.deploy_ant("0_0", "Harvester")
            colony.remove_ant("0_0")

    scenario = publish(tunnels=["..."], food=100_000, **CLASSIC)
    assert play(client, client.new_game(scenario, 1), churn)["food_spent"] == 5000


def test_a_game_that_moves_on_meanwhile_is_followed(client):
    game, turns = client.new_game(seed=1), []

    def dawdle(colony):
        turns.append(colony.time)
        client.advance(game["id"], count=4)

    assert play(client, game, dawdle)["status"] == "lost"
    assert turns == [0, 4, 8]


def test_moves_after_a_drowned_queen_are_skipped(client):
    def strategy(colony):
        colony.deploy_ant("0_1", "Queen")
        colony.deploy_ant("0_0", "Wall")

    scenario = {**MODERN, "tunnels": [".~"], "food": 20}
    assert play(client, client.new_game(scenario, 1), strategy)["end_reason"] == "queen_slain"
