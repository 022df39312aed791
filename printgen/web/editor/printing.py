"""What the Print step offers, so that no switch is there that would do nothing."""

from collections import Counter

from printgen.core.registry import GAMES
from printgen.inputs.languages.language import languages
from printgen.inputs.names import file_stem
from printgen.kit import PART_NAMES
from printgen.kit.selection import listed_cards
from printgen.kit.tools import printer_for
from printgen.render.printer import CARD_SIZES
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import GAME_EXTRAS, SPARE_SHEETS

_MOST_OFFERED = 200


def language_names() -> list[tuple[str, str]]:
    """Each language's code, and what it calls itself."""
    return [(code, language.name) for code, language in languages().items()]


def card_size(night: GameNight) -> str:
    """The size that cards will print at. Large print has large ones, unless told otherwise."""
    return next(name for name, size in CARD_SIZES.items() if size == printer_for(night).card_size)


def has_cards(night: GameNight) -> bool:
    """Whether the kit has any deck."""
    return bool(night.decks or night.scenario.decks) or len(night.played) > len(night.role_played)


def extras(night: GameNight) -> dict[str, bool]:
    """Each extra, and whether this game night has a use for it."""
    shared = {"dice": bool(night.dice), "boxes": has_cards(night), "certificate": True}
    shared[SPARE_SHEETS] = bool(night.party)
    played = [game.system for game in night.played]
    for name, system in GAME_EXTRAS.items():
        if system in played or night.scenario.wants(name):
            shared[name] = system in played
    return shared


def cards(night: GameNight) -> list[tuple[str, str]]:
    """The cards that can be printed again: each one's label, and its full name."""
    listed = [card for card in listed_cards(night) if card.name and card.copies]
    names = Counter(card.name for card in listed)
    offered = {}
    for card in listed:
        offered[card.full_name] = card.name if names[card.name] == 1 else card.full_name
    return [(label, name) for name, label in offered.items()][:_MOST_OFFERED]


def parts(night: GameNight) -> list[tuple[str, str]]:
    """The parts that can be printed again: each one's title, and its name."""
    has: dict[str, object] = {
        "guide": True,
        "map": night.adventure,
        "consequences": night.decks,
        "decks": night.scenario.decks,
    }
    has |= {"tables": night.tables, "dice": night.scenario.wants("dice")}
    for game in night.played:
        for name in GAMES[game.system].parts:
            has[name] = name not in GAME_EXTRAS or night.scenario.wants(name)
    titles = night.content_files.words("kit").parts
    return [(str(titles[name]), name) for name in PART_NAMES if has.get(name)]


def download_prefix(night: GameNight | None) -> str:
    """What the name of each download starts with."""
    return f"{file_stem(night.title)}-" if night else ""
