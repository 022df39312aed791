"""A family's own wording, drawings and templates."""

import shutil

import pytest

import printgen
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


def keep_copies(saved, which):
    """Removes the other templates from the look, and gives the names of those that are left."""
    look = saved / "copied" / "look"
    for path in look.rglob("*.*"):
        if not COPIES[which](path):
            path.unlink()
    return [path.relative_to(look).as_posix() for path in look.rglob("*.*")]


def markers(names, folder):
    return [f"[{name.removeprefix(folder)}]" for name in names if name.startswith(folder)]


def test_every_copied_template_is_printed(saved, printed):
    names = keep_copies(saved, "everything")
    pdfs = printed(saved / "copied/night.yaml", "guide", "sheets", "tables")
    text = " ".join(pdf.text for pdf in pdfs.values())
    assert not missing(text, *markers(names, "pages/"), *HEROES, *STORY)


def test_copied_sheets_print_with_todays_shared_parts_and_styles(saved, printed):
    names = [name for name in keep_copies(saved, "pages alone") if "/sheets/" in name or "/cards/" in name]
    sheets = printed(saved / "copied/night.yaml", "sheets")["sheets"]
    assert not missing(sheets.text, *markers(names, "pages/"), *HEROES)
    assert len(sheets.pages) <= 10, "without the styles that they were written for, they run over"


@pytest.mark.parametrize(
    ("which", "name"),
    [
        *(("pages alone", name) for name in ("night", "crowded", "blank", "large")),
        ("shared parts alone", "night"),
        ("everything", "crowded"),
    ],
)
def test_copied_templates_can_be_filled_whatever_the_options(saved, which, name):
    """`check` fills every template, which is much quicker than printing it."""
    keep_copies(saved, which)
    folder = saved / "copied"
    (folder / "blank.yaml").write_bytes((folder / "night.yaml").read_bytes() + b"blank: true\nlarge_print: true\n")
    assert complaints(printgen.check(folder / f"{name}.yaml")) == []


@pytest.mark.parametrize("which", COPIES)
def test_copied_phone_pages_are_written(saved, command, which):
    names = keep_copies(saved, which)
    result = command("site", "copied/night.yaml", "-o", "games")
    assert result.exit_code == 0
    assert result.output.count("warning:") == result.output.count('warning: "younger"')
    text = " ".join(path.read_text("utf-8") for path in (saved / "games").glob("*.*"))
    assert not missing(text, *markers(names, "web/site/"), "A floating sandwich")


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
