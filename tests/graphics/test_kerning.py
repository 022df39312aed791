import pytest

HEADING = "AVATAR To"


def ems_wide(pdf):
    """The heading on the first page, in heights of its first letter."""
    text = pdf.pages[0].page.get_textpage()
    first = text.search(HEADING, match_case=True).get_next()[0]
    (left, foot, _, top), (*_, right, _) = text.get_charbox(first), text.get_charbox(first + len(HEADING) - 1)
    return (right - left) / (top - foot)


def test_a_heading_is_as_wide_on_a_card_as_on_a_sheet(build):
    built = build(
        f"""
        characters: [{{system: sips, name: {HEADING}, attributes: random, skills: random, power: random}}]
        consequences: {{standard: false, cards: [{{name: {HEADING}}}]}}
        """,
        only=["sheets", "consequences"],
    )
    assert ems_wide(built["consequences"]) == pytest.approx(ems_wide(built["sheets"]), rel=0.02)
