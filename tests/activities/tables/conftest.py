import pytest

from tests.tables import Hall


@pytest.fixture
def hall(session):
    hall = Hall(session.store)
    yield hall
    for device in hall.devices[1:]:
        device.activity.session.store.close()


@pytest.fixture
def host(hall, session):
    return hall.enter(session)
