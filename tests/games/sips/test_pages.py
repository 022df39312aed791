import pytest

from printgen.kit.tools import printer_for
from printgen.render.pieces.spinner import spinner
from printgen.scenario.load import load
from tests.pdfs import PAPERS

WREN = """
system: sips
name: Wren
player: Sam
age: 9
attributes: {smile: d12, body: d4, heart: d10, hands: d6, feet: d8}
skills: {Animals: 3, Stories: 2, Hide: 2}
power: {name: Talks to owls, die: d10}
"""


def party(*characters, options=""):
    rolled = "system: sips, attributes: random, skills: random, power: random"
    return f"{options}\ncharacters: [{', '.join(f'{{{rolled}, {keys}}}' for keys in characters)}]"


def test_a_sheet_says_all_that_the_file_does(build):
    (page,) = build(WREN, only="sheets")["sheets"].pages
    for words in ("Wren", "Sam", "Age 9", "Talks to owls", "Animals", "+3", "a dazzling smile", "light as a feather"):
        assert words in page.text
    assert page.text.count("Tuck a card under here") == 3


def test_a_picture_sheet_has_no_words_that_a_child_must_read(build):
    (page,) = build(WREN + "sheet: pictures", only="sheets")["sheets"].pages
    assert "Wren" in page.text
    assert [words for words in ("Smile", "dazzling", "Roll your die", "Ouch") if words in page.text] == []


@pytest.mark.parametrize("paper", PAPERS)
def test_every_stage_takes_one_page_with_every_option_on(build, paper):
    stages = [f"stage: {stage}" for stage in ("younger", "child", "youth", "adult")]
    options = "success: beat\nsuper_heroic: d8\nlearning_through_failure: true\ngrowing_up: true"
    options += "\nadult_consequences: true"
    built = build(party(*stages, "sheet: pictures", options=options), only=["sheets", "guide"], paper=paper)
    assert (len(built["sheets"].pages), len(built["guide"].pages)) == (5, 1)
    assert built["sheets"].faults() == built["guide"].faults() == []
    for page in built["sheets"].pages[:4]:
        assert "roll a d8" in page.text and "higher than the difficulty" in page.text
    assert "roll a d8" in built["guide"].text and "Only a higher total" in built["guide"].text


def test_thoughts_is_a_sixth_attribute(build):
    text = build(WREN.replace("feet: d8", "feet: d8, thoughts: d8"), only="sheets")["sheets"].text
    assert "Thoughts" in text
    assert "a keen mind" in text


def test_more_skills_than_there_is_room_for_all_print(build):
    names = [f"Knack{number}x" for number in range(45)]
    sheets = build(WREN + f"earned: {{skills: {{{': 1, '.join(names)}: 1}}}}", only="sheets")["sheets"]
    assert [name for name in names if name not in sheets.text] == []
    assert sheets.faults() == []


def test_a_high_ranks_stars_leave_room_for_the_skills_name(build):
    skills = "{Housework: 4, Schoolwork: 5, Compassion: 4}"
    grown_up = f"{{system: sips, name: Jo, stage: adult, attributes: random, skills: {skills}}}"
    (page,) = build(grown_up, only="sheets")["sheets"].pages
    assert {"Housework", "Schoolwork", "Compassion"} <= set(page.text.split())


def test_a_blank_sheet_holds_nothing_of_the_character(build):
    text = build(WREN, only="sheets", blank=True)["sheets"].text
    assert "My name is" in text
    assert [words for words in ("Wren", "Sam", "Animals", "owls", "dazzling") if words in text] == []


def test_fields_are_opt_in_and_no_two_sheets_share_one(build):
    assert not build(WREN, only="sheets", blank=True)["sheets"].reader.get_fields()
    reader = build(party("name: A", "name: B"), only="sheets", blank=True, fillable=True)["sheets"].reader
    names = [
        [note.get_object()["/T"] for note in page["/Annots"] if "/T" in note.get_object()] for page in reader.pages
    ]
    assert len(names[0]) == len(names[1]) > 20
    assert set(reader.get_fields()) == {*names[0], *names[1]}
    assert len(reader.get_fields()) == 2 * len(names[0])


def test_people_whom_nobody_plays_share_a_page_of_small_cards(build):
    (page,) = build(party("name: Gran, sheet: card", "name: Dr Grump, sheet: card"), only="sheets")["sheets"].pages
    assert "Gran" in page.text
    assert "Dr Grump" in page.text


def test_large_print_is_larger_and_loses_nothing(build):
    usual, large = (build(WREN, only="sheets", large_print=wanted)["sheets"] for wanted in (False, True))
    sizes = [sorted(size for page in pdf.pages for size in page.type_sizes()) for pdf in (usual, large)]
    assert sizes[1][len(sizes[1]) // 2] >= 1.25 * sizes[0][len(sizes[0]) // 2]
    assert set(usual.text.split()) <= set(large.text.split())
    assert large.faults() == []


def test_the_guide_has_a_spinner_for_each_die_beyond_the_d6(build):
    text = build(WREN, only="guide")["guide"].text
    assert "d4 d8 d10 d12 d20" in text
    assert "Celebrim" in text


def test_a_die_and_its_spinner_have_one_colour(write):
    artist = printer_for(load([write(WREN)])).artist

    def colours(drawing):
        return {getattr(item, "fill", None) for item in drawing.items} & set(artist.palette.theme.rainbow)

    for faces in (4, 8, 10, 12, 20):
        assert colours(spinner(artist, faces, 30)) == colours(artist.die(faces)) != set()


def test_the_lost_power_and_the_stars_each_have_one_rule(build):
    kit = build(WREN, only=["guide", "consequences"])
    assert "Lost Super Power. So does using it unkindly. It goes like any other." in kit["guide"].text
    assert "No super power for now" in kit["consequences"].text
    assert "a star, in pencil. All shaded? After the game, rub them out" in kit["guide"].text
