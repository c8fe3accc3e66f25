from datetime import date, datetime, timedelta, timezone


def test_questions_about_a_board(client, organizer, publish):
    scenario = publish(tunnels=["........"], waves=[{"turn": 2, "count": 1}])
    won = client.advance(client.new_game(scenario)["id"], [{"ant_type": "thrower", "place": "0_0"}], count=100)
    lost = client.resign(client.new_game(scenario)["id"])
    organizer.resign(organizer.new_game(scenario)["id"])

    assert [bucket["players"] for bucket in client.distribution(scenario, buckets=3, limit=2)] == [1, 0, 1]
    assert [(entry["rank"], entry["percentile"]) for entry in client.history(scenario, won["player"])] == [(1, 50)]
    assert list(client.winners(scenario, period="month")) == []

    soon = datetime.now(timezone.utc) + timedelta(hours=1)
    mine = {"player": won["player"], "scenario": scenario, "since": date(2020, 1, 1), "until": soon, "limit": 1}
    assert [game["id"] for game in client.games(sort="score", **mine)] == [won["id"], lost["id"]]
    assert [item["replay"]["result"]["status"] for item in client.replays(**mine)] == ["lost", "won"]
