"""How large the type is, across every game's pages."""

from PIL import ImageChops

PARTY = """
title: T
characters:
  - {system: sips, name: Wren, attributes: random, skills: random, power: random}
  - {system: rocket-house, name: Fern, traits: random, powers: random}
  - {system: chop-chop, name: Doc, profession: doctor, hero_points: 1}
"""


def test_only_footers_and_the_captions_of_codes_are_under_eleven_points_on_a_sheet(build):
    pages = build(PARTY, only="sheets", paper="letter", margins={"foot": 17})["sheets"].pages
    captions = ["WhichConsequence", "", ""]
    for page, caption in zip(pages, captions, strict=True):
        letters = zip(filter(str.isalnum, page.text), page.type_sizes(), strict=True)
        small = "".join(letter for letter, size in letters if letter.isalpha() and size < 10.9)
        assert small.replace("Tprintgenseed", "") == caption


def test_large_print_turns_each_page_into_two_well_filled_ones(build):
    kit = build(f"{PARTY}space_pirates: {{}}", only=["sheets", "guide"], paper="letter", large_print=True)
    assert (len(kit["sheets"].pages), len(kit["guide"].pages)) == (2 * 3, 2 * 3 + 4)
    for page in (*kit["sheets"].pages, *kit["guide"].pages):
        above_footer = page.picture(1).crop((0, 0, page.size[0], page.size[1] - 18))
        assert ImageChops.invert(above_footer).getbbox()[3] > 0.6 * page.size[1]
