import pytest

from tests.net.server.serving import ThreadServer


@pytest.fixture
def server(tmp_path):
    with ThreadServer(tmp_path / "server") as server:
        yield server
