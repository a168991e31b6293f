import pytest

from support import table


@pytest.fixture
def send(api):
    """A way to the players' application, with no limit on its pace."""
    with table.in_process(api.bridge) as way:
        yield way
