"""A family's own wording, drawings and templates."""

import shutil

import pytest

import printgen
from printgen.kit.own_templates import documents
from printgen.kit.plan import plan_kit
from tests.released.saved import FORMAT_1, complaints, expected_lines, missing

HEROES = ("Ada", "Ben", "Cy", "Gran", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo")
STORY = ("Something in the hayloft is snoring.", "Bandage the owl", "A floating sandwich")
SHARED = {"parts.html", "chop-chop-parts.html", "frame.html", "document.html", "base.css", "frame.css"}
OWN_PURPLE = (0x6A, 0x1B, 0x9A)

# A family copies only what it changes, so old templates must work with today's, whichever imports the other.
COPIES = {
    "everything": lambda path: True,
    "pages alone": lambda path: path.suffix == ".html" and path.name not in {*SHARED, "page.html"},
    "shared parts alone": lambda path: path.name in {*SHARED, "page.html", "site.css", "rollers.js"},
}


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    """A folder for each kind. The tests share them, so that each template is compiled once."""
    folders = {which: tmp_path_factory.mktemp("copied") for which in COPIES}
    for which, folder in folders.items():
        shutil.copytree(FORMAT_1 / "copied", folder, dirs_exist_ok=True)
        (folder / "blank.yaml").write_bytes((folder / "night.yaml").read_bytes() + b"blank: true\nlarge_print: true\n")
        for path in (folder / "look").rglob("*.*"):
            if not COPIES[which](path):
                path.unlink()
    return folders


def markers(folder, kind):
    """Each copy prints its own name, in brackets."""
    templates = folder / "look" / kind
    return [f"[{path.relative_to(templates).as_posix()}]" for path in templates.rglob("*.*")]


def is_for_a_hero(marker):
    return marker.startswith(("[sheets/", "[cards/"))


def test_every_copied_template_is_used(copies):
    plan = plan_kit([copies["everything"] / "night.yaml"], only=["guide", "sheets", "tables"])
    filled = documents(plan.night, plan.printer, [part.flow_pages for part in plan.parts.values()])
    assert not missing(" ".join(one.html for one in filled), *markers(copies["everything"], "pages"), *HEROES, *STORY)


def test_a_look_with_every_template_copied_is_printed(copies, printed):
    """One hero stands for the rest, since the old templates are slow to lay out. The next test prints them all."""
    file = copies["everything"] / "night.yaml"
    pdfs = printed(file, "guide", "tables") | printed(file, who="Ivo")
    wanted = [marker for marker in markers(copies["everything"], "pages") if not is_for_a_hero(marker)]
    assert not missing(" ".join(pdf.text for pdf in pdfs.values()), *wanted, "[cards/chop-chop.html]", *STORY)


def test_copied_sheets_print_with_todays_shared_parts_and_styles(copies, printed):
    sheets = printed(copies["pages alone"] / "night.yaml", "sheets")["sheets"]
    assert not missing(sheets.text, *filter(is_for_a_hero, markers(copies["pages alone"], "pages")), *HEROES)
    assert len(sheets.pages) <= 10, "without the styles that they were written for, they run over"


@pytest.mark.parametrize(
    ("which", "name"),
    [
        *(("pages alone", name) for name in ("night", "crowded", "blank", "large")),
        ("shared parts alone", "night"),
        ("everything", "crowded"),
    ],
)
def test_copied_templates_can_be_filled_whatever_the_options(copies, which, name):
    """`check` fills every template, which is much quicker than printing it."""
    assert complaints(printgen.check(copies[which] / f"{name}.yaml")) == []


@pytest.mark.parametrize("which", COPIES)
def test_copied_phone_pages_are_written(copies, command, tmp_path, which):
    result = command("site", copies[which] / "night.yaml", "-o", "games")
    assert result.exit_code == 0
    assert result.output.count("warning:") == result.output.count('warning: "younger"')
    text = " ".join(path.read_text("utf-8") for path in (tmp_path / "games").glob("*.*"))
    assert not missing(text, *markers(copies[which], "web/site"), "A floating sandwich")


def test_a_template_written_from_the_manual(printed):
    (page,) = printed(FORMAT_1 / "homemade" / "night.yaml", "sheets")["sheets"].pages
    given = ("Homemade on a4, 210 by 297", "sips, blank False, pictures False, inside True")
    assert not missing(page.text, "Ada", "Art +3", "Seek +2", "My name is", *given)
    assert "Toast" in page.codes()[0]


def test_a_translated_look_and_a_scenario_that_uses_its_names(printed):
    file = FORMAT_1 / "translated" / "night.yaml"
    assert complaints(printgen.check(file)) == []
    pdfs = printed(file, "sheets", "consequences")
    sheets, cards = pdfs["sheets"].text, pdfs["consequences"].text
    assert not missing(sheets, "[sheets/sips.html]", "Mal mich hier!", "Freitagabend · Familie Okafor · 5")
    assert not missing(sheets, "Lächeln", "Tiere", "Mut", "Gedankenlesen", "Verarzten")
    assert cards.count("Müde") == 3 and "Atemlos" in cards
    assert [old for old in ("Tired", "Willpower", "Winded", "Telepathy") if old in sheets + cards] == []


def test_a_copied_drawing_is_printed_in_the_looks_own_colour(saved, printed):
    def purple():
        pages = printed(saved / "translated/night.yaml", "tokens")["tokens"].pages
        colours = [one for page in pages for one in page.picture(2).getcolors(10**6)]
        return sum(count for count, colour in colours if colour == OWN_PURPLE)

    with_drawing = purple()
    shutil.rmtree(saved / "translated/look/art")
    assert with_drawing > purple()


def test_every_icon_key_and_art_name_is_still_accepted(saved):
    (saved / "icons/look/art").mkdir()
    for name in expected_lines("art"):
        shutil.copy(saved / "homemade/look/art/flag.svg", saved / f"icons/look/art/{name}.svg")
    assert complaints(printgen.check(saved / "icons/night.yaml")) == []
