"""The bundled example, built whole on each paper."""

import os
import subprocess
import sys

import pytest

import printgen
from printgen.inputs.bundled import template_file
from printgen.scenario.load import load
from tests.conftest import Built
from tests.pdfs import PAPERS

PARTS = ["guide", "map", "sheets", "consequences", "pirate-cards", "board", "tokens", "tables"]


@pytest.fixture(scope="module", params=PAPERS)
def example(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    return Built(printgen.build(output=folder, paper=request.param), folder)


def test_it_writes_the_kit_and_each_part_that_it_has(example):
    assert sorted(path.stem for path in example.folder.glob("*.pdf")) == sorted(["kit", *PARTS])
    assert example.kit.warnings == ()


def test_every_page_suits_a_home_printer(example):
    assert example["kit"].faults() == []
    assert {tuple(sorted(page.size)) for page in example["kit"].pages} == {PAPERS[example.kit.paper]}


def test_the_kit_is_its_parts_in_order_each_with_a_bookmark(example):
    kit = example["kit"].reader
    starts = [kit.get_destination_page_number(item) for item in kit.outline if not isinstance(item, list)]
    lengths = [len(example[part].pages) for part in PARTS]
    assert starts == [sum(lengths[:index]) for index in range(len(PARTS))]
    assert len(kit.pages) == sum(lengths)
    assert example.kit.sheets == dict(zip(PARTS, lengths, strict=True))


def test_every_page_has_the_seed_in_its_footer(example):
    assert [page.text for page in example["kit"].pages if f"seed {example.kit.seed}" not in page.text] == []


def test_every_code_decodes_to_a_table_and_every_table_has_a_code(example):
    tables = {table.as_text() for table in load([template_file("starters", "example.yaml")]).tables}
    tables = {text for text in tables if "Pirate choices" not in text}  # which only the classic board prints
    codes = {
        part: [code for page in example[part].pages for code in page.codes()] for part in ("sheets", "board", "tables")
    }
    assert sorted(codes["tables"] + codes["board"]) == sorted(tables), "no table is printed twice"
    assert [code.splitlines()[0] for code in codes["sheets"]] == ["d20 Which Consequence?"]  # none on a picture sheet
    assert tables.issuperset(codes["sheets"])


def test_in_the_kit_a_code_is_a_link_to_its_table(example):
    kit = example["kit"]
    hers = (kit.reader.pages[page.index] for page in kit.pages if "Juniper" in page.text)
    sheet = next(page for page in hers if "/Annots" in page)
    target = kit.reader.get_page_number(sheet["/Annots"][0].get_object()["/Dest"][0].get_object())
    assert "Roll tables" in kit.pages[target].text


@pytest.mark.parametrize("example", ["a4"], indirect=True)
def test_the_same_seed_gives_the_same_bytes_in_another_process(example, tmp_path):
    again = [sys.executable, "-m", "printgen", "build", "--paper", example.kit.paper, "-o", tmp_path]
    subprocess.run(again, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "99"})
    for path in example.kit.files:
        assert (tmp_path / path.relative_to(example.folder)).read_bytes() == path.read_bytes(), path.name


def test_the_kit_is_under_two_megabytes(example):
    assert (example.folder / "kit.pdf").stat().st_size < 2_000_000
