from tests.content.steps import exercise
from tutor.engine.rules import Rules


def test_an_opponent_is_credited_with_their_own_ways_only():
    position = {"hand": "2o 3o 7c 12b", "melds": "1e 2e 3e 4e 5e", "middle": "1o", "dead": "12c 12e"}
    safest = exercise("best", rules=Rules(players=3), goal="safest", position=position, move="meld 1o 2o 3o")
    (remark,) = safest.judge(safest.accepted[0]).remarks
    assert (str(remark.facts["card"]), remark.facts["count"]) == ("12b", 1)
