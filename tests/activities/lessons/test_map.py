from tests.support import finish_lesson, opened


def test_the_map_shows_stars_and_the_next_lesson(session):
    finish_lesson(opened(session, "continue"))
    page = opened(session, "lessons").view()
    assert [(item.stars, item.is_next) for item in page.items[:3]] == [(3, False), (0, True), (0, False)]
    assert page.focus == 1
