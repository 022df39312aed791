import os

import pytest
from filelock import FileLock

from tests.in_browser.hosting import Host
from website.build import WORKER, write_website


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The website, with one kit in its gallery. It is built once, however many processes run the tests."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "website"
    with FileLock(f"{folder}.lock"):
        if not (folder / WORKER).is_file():
            write_website(folder, ["en"], most_kits=1)
    return folder


@pytest.fixture
def host(built):
    with Host(built) as running:
        yield running
