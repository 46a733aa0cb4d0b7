import pytest

from tests.net.programs import launching


@pytest.fixture
def fogline(tmp_path):
    with launching(tmp_path) as launcher:
        yield launcher
