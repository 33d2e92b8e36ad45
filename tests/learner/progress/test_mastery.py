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


def waits_after(rows):
    """In days, while each refresher is answered rightly as it falls due."""
    progress, waits = Progress(rows), []
    for _ in range(4):
        due = progress.schedule.due["rearranging"]
        progress.add(answered(Result.RIGHT, due - 1e9))
        waits.append(round((progress.schedule.due["rearranging"] - due) / 86_400))
    return waits


def test_the_misses_of_one_sitting_are_one_lapse():
    misses = [answered(Result.WRONG, 60 * n) for n in range(5)]
    assert waits_after(misses) == waits_after(misses[:1]) == [1, 2, 6, 18]
    assert Progress(misses).schedule.due["rearranging"] == misses[-1].at + 600
    assert waits_after([misses[0], answered(Result.RIGHT, 700), answered(Result.WRONG, 900)]) == [1, 2, 6, 18]
    assert waits_after([answered(Result.WRONG, 86_400 * n) for n in range(5)])[-1] < 18
