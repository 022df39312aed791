import pytest

from printgen.inputs.languages.language import languages
from tests.inputs.languages.pseudo import pseudo_language


@pytest.fixture(scope="session")
def _pseudo_language(tmp_path_factory):
    return pseudo_language(tmp_path_factory.mktemp("languages") / "eo")


@pytest.fixture
def pseudo(_pseudo_language, monkeypatch):
    """The code of the made-up language, which printgen has for this test."""
    monkeypatch.setitem(languages(), _pseudo_language.code, _pseudo_language)
    return _pseudo_language.code
