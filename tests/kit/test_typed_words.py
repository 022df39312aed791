"""Whatever a family typed is printed, or a warning names it."""

import pytest
import yaml

import printgen
from tests.kit.markers import Marked, models_with_text
from tests.pdfs import Pdf

MARKED = Marked()


def told(folder, sheet, parts):
    (folder / "night.yaml").write_text(yaml.safe_dump(MARKED.scenario | {"sheet": sheet}, sort_keys=False), "utf-8")
    kit = printgen.build(folder / "night.yaml", output=folder / "kit", seed=1, only=parts)
    return " ".join([*(Pdf(file).text for file in kit.files), *(warning.message for warning in kit.warnings)])


@pytest.fixture(scope="module")
def other_parts(tmp_path_factory):
    parts = ["guide", "consequences", "decks", "tables", "map", "board", "tokens"]
    return told(tmp_path_factory.mktemp("marked"), "words", parts)


def test_the_marked_scenario_has_one_of_every_model_that_holds_text():
    assert models_with_text() - MARKED.models == set()


@pytest.mark.parametrize("sheet", ["words", "pictures", "card"])
def test_every_text_field_is_printed_or_named_in_a_warning(other_parts, tmp_path, sheet):
    text = other_parts + told(tmp_path, sheet, ["sheets"])
    assert {marker: place for marker, place in MARKED.markers.items() if marker not in text} == {}
