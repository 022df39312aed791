import shutil

import pytest

import printgen
from tests.pdfs import Pdf
from tests.released.saved import FORMAT_1, complaints


@pytest.fixture
def saved(tmp_path):
    """A copy of the released files in the test's folder, which is where `command` runs."""
    return shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def printed(tmp_path_factory):
    """Builds these parts, which must bring no warning, and gives their PDFs by name."""

    def print_parts(file, *parts, **settings):
        kit = printgen.build(file, output=tmp_path_factory.mktemp("kit"), only=parts, **settings)
        assert not complaints(kit.warnings)
        return {path.stem: Pdf(path) for path in kit.files if path.suffix == ".pdf"}

    return print_parts
