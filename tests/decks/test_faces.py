import pytest

STANDARD = [
    *("Skinned Knees", "Busted Lip", "Hurt Feelings", "Sad", "Bored", "Hyper", "Scared", "Distracted", "Homesick"),
    *("Booboos", "Tired", "Angry", "Crying", "Lonely", "Sprained Ankle", "Lost Super Power"),
]


@pytest.mark.parametrize(("paper", "on_a_sheet"), [("a4", 9), ("letter", 8)])
def test_the_standard_deck_is_poker_cards_with_blanks_to_fill_the_last_sheet(build, paper, on_a_sheet):
    deck = build("consequences: {standard: true}", only="consequences", paper=paper)["consequences"]
    assert [name for name in STANDARD if f" {name} " not in deck.text] == []
    assert {len(page.cuts(63.5, 88.9)) for page in deck.pages} == {on_a_sheet}
    assert deck.text.count("Helper") == on_a_sheet * len(deck.pages)
    assert len(deck.pages) == 2, "blanks never start a sheet"


def test_a_card_has_its_effect_its_prompt_its_question_and_a_box(build):
    deck = "consequences: {standard: false, cards: [{name: Soggy, text: Squelch about., question: Who has a towel?}]}"
    text = build(deck, only="consequences")["consequences"].text
    assert "Helper's number +2 Soggy +2 to every difficulty Squelch about. Who has a towel?" in text


def test_copies_let_two_children_both_be_tired(build):
    text = build("consequences: {cards: [{name: tired, copies: 2}]}", only="consequences")["consequences"].text
    assert text.count("very biggest yawn") == 2


def test_what_a_child_reads_on_a_standard_card_is_eleven_points_or_more(build):
    for page in build("consequences: {standard: true}", only="consequences")["consequences"].pages:
        assert {round(size) for size in page.type_sizes() if size < 10.9} == {7}  # the footer and the box's caption


def test_a_mini_card_has_only_its_picture_name_and_effect(build):
    text = build("consequences: {standard: true}", only="consequences", card_size="mini")["consequences"].text
    assert "Tired +2 to every difficulty" in text
    assert "?" not in text


def test_blank_cards_come_in_every_colour(build):
    deck = "consequences: {standard: false, blanks: 9, cards: [{name: Soggy, copies: 9}]}"
    page = build(deck, only="consequences")["consequences"].pages[-1]
    picture = page.picture(2)
    badges = {picture.getpixel((2 * (x + width - 13.4), 2 * (y + 13.4))) for x, y, width, _ in page.cuts(63.5, 88.9)}
    assert len(badges) == 6


def test_a_kerned_name_on_a_sideways_card_is_found_whole(build):
    name = "AVATAR To (Gold) Tj [Crown]"
    built = build(f"consequences: {{standard: no, cards: [{{name: '{name}'}}]}}", paper="letter", only="consequences")
    assert name in built["consequences"].text
