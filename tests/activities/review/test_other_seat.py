import json

from tests.activities.review.rounds import played_badly
from tests.support import perform
from tutor.activities.navigator import Navigator
from tutor.activities.review.game_file import import_game
from tutor.activities.review.saved import review_of
from tutor.activities.review.summary import LookAt, ReviewSeat
from tutor.engine.record import write_record


def test_from_the_other_seat_of_a_bare_record_the_first_has_a_name(session, tmp_path):
    (path := tmp_path / "game.yaml").write_text(json.dumps(write_record(played_badly())))
    navigator = Navigator(review_of(session, import_game(path, session.voice)))
    navigator.settle()
    perform(navigator, [ReviewSeat(1)])
    perform(navigator, [next(one.action for one in navigator.view().items if isinstance(one.action, LookAt))])
    assert [str(side.name) for side in navigator.view().felt.others] == ["Seat 1"]
