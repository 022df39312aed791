import re

WANTED = "extras: [certificate]\n"


def party(*names):
    heroes = (f"{{system: rocket-house, name: {name}, traits: random, appearance: random}}" for name in names)
    return f"{WANTED}characters: [{', '.join(heroes)}]\n"


def certificates(built):
    return [page.text for page in built["guide"].pages if "Three cheers for" in page.text]


def test_it_names_the_heroes_the_adventure_and_its_reward(build):
    built = build(party("Ida", "Ole"), adventure="runaway-egg", only="guide", paper="letter")
    (text,) = certificates(built)
    assert re.search("Egg Catcher Three cheers for Ida Ole .*“The Egg That Ran Away”", text)
    assert list(built["guide"].pages[-1].faults()) == []


def test_a_club_shares_several_evenly(build):
    pages = certificates(build(party(*(f"Kid{number}" for number in range(8))), only="guide"))
    assert [text.count("Kid") for text in pages] == [4, 4]


def test_with_no_heroes_there_is_one_to_fill_in(build):
    (text,) = certificates(build(WANTED + "title: Snack night\ntables: [{name: Snacks, rows: [a, b]}]", only="guide"))
    assert "“Snack night”" in text


def test_the_crew_has_its_own_and_an_adventure_adds_one(build):
    night = party("Ida", "Ole") + "space_pirates: {rules: starter}\n"
    (alone,) = certificates(build(night, only="guide"))
    story, crew = certificates(build(night, adventure="runaway-egg", only="guide"))
    assert "Egg Catcher" in story and "Heroes of the Galaxy" in alone and "Heroes of the Galaxy" in crew
