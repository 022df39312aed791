"""What the Print step offers, so that no switch is there that would do nothing."""

from printgen.inputs.languages.language import languages
from printgen.inputs.names import file_stem
from printgen.kit.selection import Selection
from printgen.kit.tools import printer_for
from printgen.render.printer import CARD_SIZES
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import GAME_EXTRAS

_MOST_OFFERED = 200


def language_names() -> list[tuple[str, str]]:
    return [(code, language.name) for code, language in languages().items()]


def card_size(night: GameNight) -> str:
    """As it will print: large print has large cards, unless another size is chosen."""
    return next(name for name, size in CARD_SIZES.items() if size == printer_for(night).card_size)


def has_cards(night: GameNight) -> bool:
    return bool(night.decks or night.scenario.decks) or len(night.played) > len(night.role_played)


def extras(night: GameNight) -> dict[str, bool]:
    """Each extra, and whether this game night has a use for it."""
    shared = {"dice": bool(night.dice), "boxes": has_cards(night), "certificate": True}
    played = [game.system for game in night.played]
    return shared | {
        name: system in played for name, system in GAME_EXTRAS.items() if system in played or night.scenario.wants(name)
    }


def card_names(night: GameNight) -> list[str]:
    """Those that can be printed again."""
    return [name for name, copies in Selection(night).cards.items() if name and copies][:_MOST_OFFERED]


def download_prefix(night: GameNight | None) -> str:
    return f"{file_stem(night.title)}-" if night else ""
