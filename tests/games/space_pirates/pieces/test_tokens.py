import io

import pytest
from PIL import Image

NUMBERS = "pirates: 3, pirate_health: 1, pirate_shields: 1, shields: 2, ship_shields: 1, ships: 3, bridge_sections: 3"
CELLS = "store_cells: 2, empty_consoles: 0"


def tokens(build, settings, rest="paper: a4"):
    return build(f"{{{rest}, space_pirates: {{difficulty: classic, {settings}}}}}", only=["tokens"])["tokens"]


def count(pdf, width, height):
    return sum(len(page.cuts(width, height)) for page in pdf.pages)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tokens_come_in_the_right_numbers_and_sizes_on_one_sheet(build, paper):
    pdf = tokens(build, f"crew: [Zoë, Max], {NUMBERS}, {CELLS}", f"paper: {paper}")
    assert count(pdf, 16, 16) == 5 + 2
    assert count(pdf, 24, 16) == 14 + 2
    assert count(pdf, 32, 16) == 3
    assert count(pdf, 12, 12) == (2 * 2 + 3) + 3  # markers, and a hit for each pirate
    assert [pdf.reader.pages[0].extract_text().count(name) for name in ("Zoë", "Max", "Pirate")] == [2, 2, 2 * 3]
    assert (len(pdf.pages), pdf.faults(), "glue" in pdf.text.lower()) == (1, [], False)


def test_a_crew_of_six_has_all_its_tokens_on_one_sheet_of_letter(build):
    pdf = tokens(build, "crew: 6", "paper: letter")
    assert [count(pdf, *size) for size in ((22, 64.6), (16, 16), (24, 16), (32, 16), (12, 12))] == [10, 7, 16, 3, 19]
    assert (len(pdf.pages), pdf.faults()) == (1, [])


def test_sneaks_are_named_on_their_stand_ups(build):
    text = tokens(build, "pirates: 3, sneaks: 1").reader.pages[0].extract_text()
    assert (text.count("Sneak"), text.count("Pirate")) == (2, 2 * 2)


def test_microfigure_cells_are_one_stud_across(build):
    pdf = tokens(build, f"scale: microfigure, crew: 6, {CELLS}")
    assert count(pdf, 8, 8) == 7
    assert pdf.faults() == []


def test_a_big_ships_doors_run_on_to_another_sheet(build):
    rows = ["weapons hall medical hall storage hall hall hall hall airlock", *[" ".join(["hall"] * 10)] * 11]
    pdf = tokens(build, f"ship: {{map: [{', '.join(rows)}]}}")
    assert count(pdf, 24, 16) == 9 * 12 + 10 * 11 + 1
    assert (len(pdf.pages), pdf.faults()) == (3, [])


@pytest.mark.parametrize("scale", ["minifigure", "microfigure"])
def test_long_names_and_other_scripts_are_whole_on_both_faces(build, scale):
    names = ["Wolfeschlegelsteinhausenbergerdorff Maxi", "Αλέξανδρος", "प्रिया"]
    pdf = tokens(build, f"scale: {scale}, crew: [{', '.join(names)}]")
    letters = "".join(pdf.reader.pages[0].extract_text().split())
    assert [letters.count(name.replace(" ", "")) for name in names] == [2, 2, 2]
    assert pdf.faults() == []


@pytest.mark.parametrize(
    ("settings", "rest"),
    [
        ("crew: [Max], portraits: {Max: max.png}", "paper: a4"),
        (
            "crew: [max]",
            "characters: [{system: sips, name: Max, attributes: random, power: random, portrait: max.png}]",
        ),
    ],
)
def test_a_stand_up_wears_the_familys_picture(build, write, settings, rest):
    Image.new("RGB", (60, 80), "magenta").save(png := io.BytesIO(), "PNG")
    write(png.getvalue(), "max.png")
    colours = tokens(build, settings, rest).pages[0].picture(1).getcolors(100_000)
    assert sum(area for area, (red, green, blue) in colours if min(red, blue) > 230 and green < 30) > 2 * 300
