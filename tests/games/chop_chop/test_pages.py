import pytest

PARTY = """
characters:
  - system: chop-chop
    name: Doc <R&D>
    build_points: 10
    profession: doctor
    related: [Biology]
    skills: [Climbing]
    stats: {wealth: billionaire}
    hero_points: 1
    abilities: [{name: Hears ghosts, use: encounter}]
  - {system: chop-chop, name: Pip, sheet: pictures, profession: random, related: random, skills: random}
  - {system: chop-chop, name: Baron, sheet: card, skills: random}
"""


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_sheet_and_the_guide_take_one_page_in_gentle_words(build, paper):
    kit = build(PARTY, paper=paper, only=["sheets", "guide"])
    doc, pip, small_cards = kit["sheets"].pages
    for words in ("Doc <R&D>", "First Aid", "Stethoscope", "10 of 10 spent", "once an encounter", "visit the bank"):
        assert words in doc.text
    assert "Keep the best" not in pip.text
    assert "Baron" in small_cards.text
    [guide] = kit["guide"].pages
    assert all(words in guide.text for words in ("By next week", "DaveF", "Courage"))
    assert not any(grim in doc.text + guide.text for grim in ("Dead", "Sanity", "Catatonic"))
    assert not kit["sheets"].faults() + kit["guide"].faults()


def test_a_blank_sheet_has_fields_and_can_use_the_original_words(build):
    text = "{chop_chop: {original_words: yes}, characters: [{system: chop-chop, name: Dot, build_points: 8}]}"
    sheets = build(text, only="sheets", paper="letter", blank=True, fillable=True)["sheets"]
    [page] = sheets.pages
    assert all(word in page.text for word in ("Dead", "Sanity", "Catatonic"))
    assert "Dot" not in page.text
    assert len(sheets.reader.get_fields()) > 30


def test_every_one_of_many_skills_prints_with_its_price(build):
    skills = [f"Knack{number:02}" for number in range(60)]
    text = f"{{system: chop-chop, name: Dot, build_points: 60, skills: [{', '.join(skills)}]}}"
    printed = build(text, only="sheets")["sheets"].text
    assert all(printed.count(skill) == 2 for skill in skills)
