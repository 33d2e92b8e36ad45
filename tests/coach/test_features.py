from tutor.coach.beliefs import read
from tutor.coach.features import FEATURES, Prospects
from tutor.coach.model import fitted
from tutor.engine.notation import read_move, read_position

POSITION = read_position({"hand": "1o 2o 5c 6c 12b", "melds": "10o 10c 10e 10b", "middle": "3o", "stock": 14})


def prospects(move):
    return Prospects(POSITION, [read_move(move)], read(POSITION, fitted().reader))


def named(row):
    return dict(zip(FEATURES, row, strict=True))


def test_each_column_holds_what_its_name_says():
    after = prospects("meld 1o 2o 3o discard 12b")
    features = named(after.rows[0])
    assert features["round.stock"] == 14 / 10
    assert (features["opponent1.no_melds"], features["opponent2.no_melds"]) == (1, 0)
    assert (features["holding.holds_2"], features["holding.outs"]) == (1, 2 / 3)
    assert features["turn.melded"] == 1
    assert features["offer.fatal"] == after.fatal[0]


def test_a_harmless_row_differs_only_in_the_offer():
    after = prospects("pass")
    real, harmless = named(after.rows[0]), named(after.harmless_rows()[0])
    assert real["offer.taken"] > 0
    assert harmless == {name: 0 if name.startswith("offer.") else real[name] for name in FEATURES}
