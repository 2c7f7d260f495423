import pytest

from tools import build_dist


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """A fresh build, so that these tests speak of today's source."""
    folder = tmp_path_factory.mktemp("dist")
    build_dist.build(folder)
    return folder
