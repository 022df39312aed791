"""The pirate deck, on a phone. Its cards are the very drawings that are printed."""

from typing import NamedTuple
from zlib import crc32

from printgen.games.space_pirates.pieces.decisions import decision_face
from printgen.games.space_pirates.pieces.phone_code import PHONE_DECK
from printgen.games.space_pirates.pieces.picture_cards import card_face, card_words
from printgen.games.space_pirates.pieces.pictures import wording
from printgen.games.space_pirates.rules.deck import DecisionCard
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.render.flow.page import FlowPage
from printgen.render.printer import CARD_SIZES
from printgen.scenario.game_night import GameNight
from printgen.web.site.pages import MenuLink, PhonePages, as_they_are

_PICTURE_CARD = (64, 68)


class PhoneCard(NamedTuple):
    """A card as a phone shows it."""

    picture: Drawing
    words: list[str]
    """For a screen reader."""


def phone_pages(night: GameNight, artist: Artist) -> PhonePages:
    """The page that draws the pirates' cards, if the night has the game."""
    game = night.game(SpacePirates)
    if not game or not (setup := game.unfitted):
        return PhonePages()
    deck = _deck(artist, setup)
    cards = {f"pirate-cards/{number}.svg": card for number, card in enumerate(deck, 1)}
    words = {address: " ".join(card.words) for address, card in cards.items()}
    values = {"deck": words, "edition": crc32(repr(words).encode())}
    page = FlowPage("pirate-cards.html", values)
    return PhonePages(
        pages={PHONE_DECK: page, **as_they_are("pirate-cards.js", "pirate-cards.css")},
        links=[
            MenuLink(PHONE_DECK, artist.words("site").pirates.title, artist.art("pirate"), "red"),
        ],
        pictures={address: card.picture for address, card in cards.items()},
    )


def _deck(artist: Artist, setup: Setup) -> list[PhoneCard]:
    """The classic game's decision cards, or every picture card up to this mission."""
    if setup.is_classic:
        return [_decision(artist, setup, card) for card in setup.deck]
    deck = []
    for card in setup.rulebook.cards:
        face = card_face(artist, setup, card, _PICTURE_CARD)
        deck.append(PhoneCard(face, list(card_words(artist, setup, card))))
    return deck


def _decision(artist: Artist, setup: Setup, card: DecisionCard) -> PhoneCard:
    printed, say = wording(artist).decision, artist.words("pirate-phone")
    words = [
        card.talk,
        say("roll", face=card.roll),
        printed.breaks if card.breaks_door else printed.holds,
        printed.high if card.is_high else printed.low,
        say("airlock", room=card.airlock) if card.airlock else printed.again,
        printed("parrot", n=card.parrot),
    ]
    return PhoneCard(decision_face(artist, setup, card, CARD_SIZES["poker"]).drawing, words)
