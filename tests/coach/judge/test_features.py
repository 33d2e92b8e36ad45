from tutor.coach.judge.features import FEATURES, Prospects
from tutor.coach.judge.model import fitted
from tutor.coach.judge.reader import read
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
