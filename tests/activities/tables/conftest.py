import pytest

from tests.tables import TableService


@pytest.fixture
def service(session):
    service = TableService(session.store)
    yield service
    for device in service.devices[1:]:
        device.activity.session.store.close()


@pytest.fixture
def host(service, session):
    return service.enter(session)
