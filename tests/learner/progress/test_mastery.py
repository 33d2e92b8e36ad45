from tutor.learner.answers import Logged, Mode, Result
from tutor.learner.progress.mastery import Progress

WEEK = 7 * 86_400


def answered(result, at=0, helped=False):
    return Logged("built-in", str(at), "", Mode.THEME, result, 1e9 + at, "rearranging", helped=helped)


def test_mastery_takes_several_unaided_answers():
    def level(unaided, hinted=0):
        rows = [answered(Result.RIGHT, helped=n < hinted) for n in range(hinted + unaided)]
        return Progress(rows).skills["rearranging"].level

    assert [level(2), level(2, hinted=9), level(3), level(6)] == ["learning", "learning", "solid", "mastered"]


def test_right_answers_with_a_hint_come_back_less_and_less_often():
    rows = [answered(Result.WRONG), *(answered(Result.RIGHT, n * WEEK, helped=True) for n in range(1, 9))]
    assert Progress(rows).schedule.due["rearranging"] > rows[-1].at + 86_400


def test_a_clock_that_was_a_year_ahead_does_no_lasting_harm():
    rows = [answered(Result.WRONG, 52 * WEEK)]
    assert Progress(rows).schedule.due_at(1e9) == ["rearranging"]
    rows.append(answered(Result.WRONG))
    assert Progress(rows).schedule.due["rearranging"] == 1e9 + 600


def test_nor_does_one_that_was_years_behind():
    rows = [answered(Result.WRONG, -999 * WEEK), answered(Result.RIGHT, -998 * WEEK), answered(Result.RIGHT)]
    assert Progress(rows).schedule.due["rearranging"] <= 1e9 + 26 * WEEK
