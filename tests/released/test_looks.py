"""A family's own wording, drawings and templates."""

import shutil
from itertools import cycle
from pathlib import Path

import pytest

import printgen
from tests.pdfs import Pdf
from tests.released.saved import FORMAT_1, complaints, expected_lines, missing

FRENCH = FORMAT_1.with_name("format-1-weeks") / "french"
HEROES = ("Ada", "Ben", "Cy", "Gran", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo")
STORY = ("Something in the hayloft is snoring.", "Bandage the owl", "A floating sandwich")
SHARED = {"parts.html", "chop-chop-parts.html", "frame.html", "document.html", "base.css", "frame.css"}
OWN_PURPLE = (0x6A, 0x1B, 0x9A)
RELEASED_STORIES = (
    *("backwards-burglars", "early-bear", "enormous-bun", "flying-penguin", "hidden-yeti", "nibbled-moon"),
    *("one-button", "reef-race", "runaway-egg", "star-bedtime", "terrible-roar", "whale-song"),
)

COPIES = {
    "everything": lambda path: True,
    "pages alone": lambda path: path.suffix == ".html" and path.name not in SHARED,
    "shared parts alone": lambda path: path.name in SHARED,
    "styles alone": lambda path: path.suffix == ".css",
}


@pytest.mark.parametrize("which", COPIES)
def test_each_copy_of_a_released_page_is_named_once_and_stops_nothing(saved, which):
    look = saved / "copied/look"
    shutil.rmtree(look / "web")
    for path in look.rglob("*.*"):
        if not COPIES[which](path):
            path.unlink()
    problems = complaints(printgen.check(saved / "copied/night.yaml"))
    assert {problem.severity for problem in problems} == {"warning"}
    assert sorted(Path(problem.file) for problem in problems) == sorted(look.rglob("*.*"))


def test_the_bundled_pages_print_in_place_of_the_copies(tmp_path):
    parts = ["guide", "sheets", "tables"]
    printgen.build(FORMAT_1 / "copied/night.yaml", output=tmp_path, only=parts)
    text = " ".join(Pdf(tmp_path / f"{part}.pdf").text for part in parts)
    assert not missing(text, *HEROES, *STORY)
    assert ".html]" not in text, "each copy prints its own name, in brackets"


def test_copied_phone_pages_are_written_unless_they_need_what_has_gone(saved, command):
    shutil.rmtree(saved / "copied/look/pages")
    result = command("site", "copied/night.yaml", "-o", "games")
    assert result.exit_code == 0
    text = " ".join(path.read_text("utf-8") for path in (saved / "games").glob("*.*"))
    assert not missing(text, "[table.html]", "[page.html]", "A floating sandwich")
    for name in ("index.html", "sips-dice.html", "pirate-deck.html"):
        assert f'"web/site/{name}"' in result.output
        assert f"[{name}]" not in text
        assert (saved / "games" / name).is_file()


def test_a_template_written_from_the_manual(printed):
    (page,) = printed(FORMAT_1 / "homemade" / "night.yaml", "sheets")["sheets"].pages
    given = ("Homemade on a4, 210 by 297", "sips, blank False, pictures False, inside True")
    assert not missing(page.text, "Ada", "Art +3", "Seek +2", "My name is", *given)
    assert "Toast" in page.codes()[0]


def test_a_translated_look_and_a_scenario_that_uses_its_names(saved, printed):
    file, copy = saved / "translated/night.yaml", saved / "translated/look/pages/sheets/sips.html"
    (warning,) = complaints(printgen.check(file))
    assert (Path(warning.file), warning.line) == (copy, 1)
    assert "relies on parts.html" in warning.message
    copy.unlink()
    pdfs = printed(file, "sheets", "consequences")
    sheets, cards = pdfs["sheets"].text, pdfs["consequences"].text
    assert not missing(sheets, "Mal mich hier!", "Freitagabend · Familie Okafor · 5")
    assert not missing(sheets, "Lächeln", "Tiere", "Mut", "Gedankenlesen", "Verarzten")
    assert cards.count("Müde") == 3 and "Atemlos" in cards
    assert [old for old in ("Tired", "Willpower", "Winded", "Telepathy") if old in sheets + cards] == []


def test_a_whole_words_file_opens_without_a_message(check, tmp_path):
    """If not, run scripts/retired_wording.py."""
    shutil.copytree(FRENCH / "look", tmp_path / "look")
    assert check((FRENCH / "night.yaml").read_bytes() + b"look: look") == []


def test_a_line_that_the_family_wrote_is_named_if_it_is_no_longer_printed(write, check):
    write("kit:\n  untitled: Ours\n  adventure: {sure: Sure to!, risk: 'Uh-oh: {consequence}'}", "look/words.yaml")
    (warning,) = check("look: look\ntables: [{name: Snacks, rows: [Jam, Toast]}]")
    assert (warning.severity, warning.line) == ("warning", 3)
    assert '"kit.adventure.risk" is no longer printed' in warning.message


@pytest.mark.parametrize(("story", "language"), list(zip(RELEASED_STORIES, cycle(["en", "de", "es", "fr"]))))
def test_a_story_whose_scenes_the_family_reworded_prints_their_words(write, printed, story, language):
    scenes = "[{}, {}, {name: Our third scene}, {}, {}]"
    words = f"adventures/library/{story}: {{title: Our story, scenes: {scenes}, ending: 'Goodnight, {{heroes}}!'}}"
    write(words, "look/words.yaml")
    hero = "{system: sips, name: Ida, attributes: random, skills: random, power: random}"
    file = write(f"{{look: look, language: {language}, adventure: {story}, characters: [{hero}]}}")
    assert complaints(printgen.check(file)) == []
    pdfs = printed(file, "guide", "map")
    assert not missing(pdfs["guide"].text, "Our story", "Our third scene", "Goodnight, Ida!")
    assert not missing(pdfs["map"].text, "Our third scene")


def test_a_familys_words_for_a_topic_are_kept_though_ours_have_grown(write, check):
    write("fitting: {topics: {healing: [aid, doctor, nurs, plaster]}}", "look/words.yaml")
    assert check("look: look\ntables: [{name: Snacks, rows: [Jam, Toast]}]") == []


def test_a_card_may_still_be_called_by_the_name_that_a_release_printed(printed):
    cards = printed(FRENCH / "night.yaml", "consequences")["consequences"].text
    assert (cards.count("Cœur gros"), cards.count("Petit choc")) == (3, 2)
    assert "Bouderie" not in cards


def test_a_copied_drawing_is_printed_in_the_looks_own_colour(saved, printed):
    def purple():
        pages = printed(saved / "translated/night.yaml", "tokens")["tokens"].pages
        colours = [one for page in pages for one in page.picture(2).getcolors(10**6)]
        return sum(count for count, colour in colours if colour == OWN_PURPLE)

    shutil.rmtree(saved / "translated/look/pages")
    with_drawing = purple()
    shutil.rmtree(saved / "translated/look/art")
    assert with_drawing > purple()


def test_every_icon_key_and_art_name_is_still_accepted(saved):
    (saved / "icons/look/art").mkdir()
    for name in expected_lines("art"):
        shutil.copy(saved / "homemade/look/art/flag.svg", saved / f"icons/look/art/{name}.svg")
    assert complaints(printgen.check(saved / "icons/night.yaml")) == []
