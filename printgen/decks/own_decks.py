"""The pages of a family's own decks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from printgen.core import limits
from printgen.core.findings import Finding, Keys, error, shortened, warning
from printgen.core.problems import Code
from printgen.decks.design import DesignedCard, DesignedDeck, design_decks
from printgen.decks.model import MOST_STATS, OwnDeck
from printgen.decks.own_faces import OwnFaces
from printgen.decks.sheets import card_back, deck_slots, lay_out
from printgen.graphics.artist import Artist
from printgen.render.part import Part
from printgen.render.printer import Printer

_BACK_PICTURE = 40


def designs(artist: Artist, decks: Sequence[OwnDeck]) -> list[DesignedDeck]:
    """The decks with their pictures and colours chosen from the artist's."""
    return design_decks(decks, artist.palette.theme.rainbow, artist.words("decks"))


def own_decks_part(printer: Printer, decks: Sequence[OwnDeck]) -> Part:
    """The pages of all a family's decks. Each starts a sheet, since each has its own back."""
    part = Part()
    if sum(card.copies for deck in decks for card in deck.cards) <= limits.CARDS:
        designed = zip(decks, designs(printer.artist, decks), strict=True)
        for index, (deck, design) in enumerate(designed):
            part += _deck(printer, deck, design, ("decks", index))
    return part


def _deck(printer: Printer, deck: OwnDeck, design: DesignedDeck, at: Keys) -> Part:
    artist, findings = printer.artist, list[Finding]()
    drawer = OwnFaces(artist, printer.card_size, design.icon)

    def too_long(index: int, key: str, text: str) -> None:
        if index < len(deck.cards):
            name = deck.cards[index].name
            findings.append(_too_long((*at, "cards", index, key), text, name, drawer.is_mini))

    blanks = _blanks(printer, deck, design)
    cards = [*design.cards, *blanks]
    copies = [card.copies for card in deck.cards] + [1] * len(blanks)
    wordings = {}
    for index, card in enumerate(cards):
        if copies[index]:
            wordings[index] = drawer.wording(card, partial(too_long, index))
    named = [wording for index, wording in wordings.items() if cards[index].name]
    panel = drawer.shared_panel_height(named)
    faces = []
    for index, wording in wordings.items():
        face = drawer.face(cards[index], wording, panel, partial(too_long, index))
        faces += [face] * copies[index]
    photo = deck.picture and artist.photo(deck.picture, _BACK_PICTURE, _BACK_PICTURE)
    picture = photo or artist.icon(design.icon, design.colour)
    back = card_back(printer, deck.name, picture, design.colour, (*at, "name"))
    # With no backs, only the footer says which deck this is.
    titled = replace(printer, title=deck.name)
    return Part(pieces=lay_out(titled, faces, back, deck.name) if faces else [], findings=findings)


def _blanks(printer: Printer, deck: OwnDeck, design: DesignedDeck) -> list[DesignedCard]:
    """A deck's blank cards, with a place for each number that its other cards have."""
    spare = -sum(card.copies for card in deck.cards) % len(deck_slots(printer).boxes)
    most = max((len(card.stats) for card in design.cards), default=MOST_STATS)
    stats = design.stats[: min(MOST_STATS, most)]
    count = spare if deck.blanks is None else deck.blanks
    in_turn = printer.artist.palette.in_turn
    return [DesignedCard("", deck.colour or in_turn(index), stats) for index in range(count)]


def _too_long(at: Keys, text: str, card: str, is_mini: bool) -> Finding:
    fix, text = "Shorten it, or choose a larger card_size.", shortened(text)
    if is_mini and at[-1] == "text":
        message = f'"{text}" is too long for the mini card "{card}", and was left out.'
        return warning(at, message, fix, Code("left_off_card", text=text))
    message = f'"{text}" is too long for the card "{card}", even in the smallest readable type.'
    return error(at, message, fix, Code("no_fit_on_card", text=text))
