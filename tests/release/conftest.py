import pytest

from tests.release.running import COMMIT, has_release, unpack_release


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """The folder that holds release 1's source."""
    if not has_release():
        pytest.skip(f"commit {COMMIT} is not in this clone; try `git fetch --unshallow`")
    return unpack_release(tmp_path_factory.mktemp("release-1"))
