import pytest

from printgen.core import limits
from tests.games.sips.rules.helpers import sips, verdicts

STANDARD = {"Skinned Knees", "Busted Lip", "Hurt Feelings", "Sad", "Bored", "Hyper", "Scared", "Distracted"}
STANDARD |= {"Homesick", "Booboos", "Tired", "Angry", "Crying", "Lonely", "Sprained Ankle"}


def deck(adult=False, **consequences):
    [only] = sips(consequences=consequences, adult_consequences=adult).decks([])
    return only


def names(**consequences):
    return [card.name for card in deck(**consequences).cards]


def table(**consequences):
    [only] = sips(consequences=consequences).tables()
    return only


def test_the_deck_has_the_standard_cards_and_the_lost_power():
    assert sorted(names()) == sorted([*STANDARD, "Lost Super Power"])


def test_a_deck_has_blanks_only_where_there_is_room_unless_they_are_asked_for():
    assert (deck().least_blanks, deck().blank.name) == (0, "")
    assert deck(blanks=5).least_blanks == 5


def test_every_card_asks_a_question_has_a_box_and_fits():
    for card in deck(adult=True).cards:
        assert card.question.endswith("?")
        assert all([card.box, card.icon, card.text])
        assert len(card.effect) <= 25
        assert len(card.text) <= 70
        assert len(card.question) <= 55


def test_each_consequence_adds_two_but_the_lost_power_adds_nothing():
    assert {card.name: card.badge for card in deck().cards} == dict.fromkeys(STANDARD, "+2") | {
        "Lost Super Power": "+0"
    }


def test_copies_let_two_children_both_be_tired():
    assert names(copies=2, cards=[{"name": "Soggy", "copies": 3}]).count("Tired") == 2
    assert names(cards=[{"name": "Soggy", "copies": 3}]).count("Soggy") == 3


def test_a_card_with_a_bundled_name_changes_that_card():
    [tired] = [card for card in deck(cards=[{"name": "tired", "text": "Zzz"}]).cards if card.name == "Tired"]
    assert (tired.text, tired.icon) == ("Zzz", "😴")
    assert "Sad" not in names(cards=[{"name": "Sad", "copies": 0}])


def test_a_familys_card_gets_a_question_and_its_effect_in_words():
    [card] = deck(standard=False, cards=[{"name": "Grounded", "blocks_ally": True, "picture": "a.jpg"}]).cards
    assert (card.question, card.effect, card.picture) == ("How could a friend help?", "+2, no ally's help", "a.jpg")


@pytest.mark.parametrize(("key", "value"), [("penalty", "+3"), ("lasting", "yes")])
def test_crippling_and_lasting_cards_are_errors_without_the_opt_in(key, value):
    own = {"cards": [{"name": "Ouch", key: value}]}
    assert verdicts(sips(consequences=own).check_options()) == [("error", "consequences", "cards", 0, key)]
    assert verdicts(sips(consequences=own, adult_consequences=True).check_options()) == []


def test_a_lasting_card_becomes_a_milder_one_in_the_deck():
    game = sips(adult_consequences=True)
    arm = game.consequence_named("broken arm")
    assert game.consequence_named(arm.becomes).penalty < arm.penalty
    own = {"cards": [{"name": "Ouch", "lasting": True, "becomes": "Nothing"}]}
    assert verdicts(sips(consequences=own, adult_consequences=True).check_options())[0][-1] == "becomes"


@pytest.mark.parametrize("settings", ["card_size: poker", "card_size: bridge", "card_size: mini", "large_print: true"])
def test_the_adult_cards_fit_every_kind_of_card(check, settings):
    assert check(f"{settings}\nadult_consequences: true") == []


def test_an_adult_card_prints_its_kind_and_the_card_that_it_becomes(build):
    own = "{name: Flu, penalty: 3}, {name: Cold, lasting: true, becomes: Flu}"
    built = build(f"adult_consequences: true\nconsequences: {{standard: false, cards: [{own}]}}", only="consequences")
    text = built["consequences"].text
    assert [words for words in ("Crippling", "Lasting", "swap it for Flu?") if words not in text] == []


def test_a_deck_past_the_limit_is_refused():
    cards = [{"name": f"Card {number}", "copies": limits.COPIES} for number in range(50)]
    assert verdicts(sips(consequences={"cards": cards}).check_options()) == [("error", "consequences")]
    assert len(names(cards=cards)) == limits.CARDS


def test_the_table_matches_the_deck_in_use():
    rows = table(cards=[{"name": "Soggy Socks"}, {"name": "Sad", "copies": 0}]).in_order
    assert {row.text for row in rows} == STANDARD - {"Sad"} | {"Soggy Socks", "Make one up!"}
    assert sips(consequences={"standard": False}).tables() == []


@pytest.mark.parametrize("own", [0, 1, 4, 5, 6, 300])
def test_every_table_is_whole_pictured_and_fits_a_qr_code(own):
    cards = [{"name": f"A long name {number}"} for number in range(own)]
    for one in [table(cards=cards), *sips().idea_tables().values()]:
        assert list(one.check()) == []
        assert len(one.as_text().encode()) <= 250
        assert all(row.icon for row in one.in_order)
