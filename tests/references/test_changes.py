"""What the comparison notices and forgives, and what the command does about it."""

import shutil

import pytest
from PIL import Image

from tests.references import pictures
from tests.references.__main__ import remake
from tests.references.cases import Case, strays
from tests.references.changes import compare

CARDS = """\
backs: duplex
consequences:
  standard: false
  cards: [{name: Soggy Socks, icon: 🧦}, {name: Hiccups, icon: 🐸}]
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    (folder / "consequences").mkdir()
    (folder / "consequences" / "socks.yaml").write_text(CARDS, encoding="utf-8")
    remake(folder=folder, shown=tmp_path_factory.mktemp("shown"))
    return folder


@pytest.fixture
def case(original, tmp_path):
    shutil.copytree(original, tmp_path / "cases")
    return Case(tmp_path / "cases" / "consequences" / "socks.yaml")


@pytest.fixture
def run(case, tmp_path):
    """Remakes the references, and returns what happened to each file that changed."""

    def run_command(*words, check=False):
        changes = remake(words, check, tmp_path / "cases", tmp_path / "shown")
        return {change.reference.name: change.what for change in changes}

    return run_command


def edit(case, old, new):
    case.scenario.write_text(CARDS.replace(old, new), encoding="utf-8")


def saved(case):
    return [path.read_bytes() for path in case.references()]


def test_only_the_page_that_changed_is_remade_and_shown(case, run, tmp_path):
    fronts, backs = saved(case)
    edit(case, "🐸", "🐷")
    assert list(run()) == ["socks.1.png"]
    assert saved(case)[0] != fronts and saved(case)[1] == backs
    assert [path.name for path in (tmp_path / "shown").iterdir()] == ["consequences-socks.1.png"]
    assert run() == {}


def test_a_check_rewrites_nothing(case, run):
    before = saved(case)
    edit(case, "🐸", "🐷")
    assert list(run(check=True)) == ["socks.1.png"]
    assert saved(case) == before


def test_a_page_more_or_fewer_is_a_change(case, run):
    edit(case, "duplex", "none")
    assert run()["socks.2.png"] == "no longer printed"
    assert not case.reference(2).exists()
    edit(case, "duplex", "duplex")
    assert run()["socks.2.png"] == "a new page"


def test_other_paper_is_a_change(case, run):
    edit(case, "backs:", "paper: letter\nbacks:")
    assert set(run().values()) == {"another size of paper"}


def test_pictures_with_no_case_are_found_and_removed(case, run, tmp_path):
    case.scenario.unlink()
    assert strays(tmp_path / "cases") == [case.reference(1), case.reference(2)]
    assert list(run()) == ["socks.1.png", "socks.2.png"]
    assert case.references() == []


def test_words_choose_the_cases(case, run):
    case.scenario.with_stem("gloves").write_text(CARDS, encoding="utf-8")
    edit(case, "🐸", "🐷")
    assert list(run("glov")) == ["gloves.1.png", "gloves.2.png"]


@pytest.mark.parametrize(("colour", "millimetres"), [("black", 1.6), ("gold", 2.4), ("#f7f1ff", 12)])
def test_one_small_or_pale_mark_is_a_change(tmp_path, colour, millimetres):
    blank = Image.new("RGB", (263, 372), "white")
    page, side = blank.copy(), round(millimetres * pictures.PIXELS_PER_MM)
    page.paste(colour, (100, 200, 100 + side, 200 + side))
    pictures.save(page, reference := tmp_path / "page.png")
    assert compare(reference, page) is None
    middle = (100 + side // 2, 200 + side // 2)
    assert compare(reference, blank).difference.getpixel(middle) == (255, 0, 0)


def test_other_smoothing_is_no_change(case, build):
    page = build(CARDS, only="consequences")["consequences"].pages[0]
    large = page.picture(pictures.PIXELS_PER_MM * pictures.OVERSAMPLING)
    nudge = (1, 0, 0.3, 0, 1, 0.3)
    softer = large.transform(large.size, Image.Transform.AFFINE, nudge, Image.Resampling.BILINEAR)
    assert softer != large
    assert compare(case.reference(1), softer.reduce(pictures.OVERSAMPLING)) is None
