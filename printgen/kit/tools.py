"""Takes from a game night just what drawing needs of it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from printgen.graphics.artist import Artist
from printgen.graphics.fonts import Fonts
from printgen.graphics.theme import Palette, Theme
from printgen.inputs.languages.language import ENGLISH
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight

if TYPE_CHECKING:
    from printgen.render.flow.templating import Templates


def printer_for(night: GameNight, fonts: Fonts | None = None) -> Printer:
    """A printer with the night's colours, wording, pictures and print settings."""
    settings, language = night.scenario, night.content_files.words("kit").language
    theme = night.content_files.model("theme", Theme)
    artist = Artist(
        palette=Palette(theme, outline=settings.ink == "outline"),
        content_files=night.content_files,
        fonts=replace(fonts or Fonts(), hyphenation=None if language == ENGLISH.code else language),
        large_print=settings.large_print,
        own_art=night.own_folder / "art" if night.own_folder else None,
        photos=night.photos,
    )
    return Printer(artist, settings, night.title, night.seed)


def templates_for(night: GameNight, printer: Printer) -> "Templates":
    """The templates of the flowing pages, with any that the family's look has."""
    from printgen.render.flow.templating import Templates

    return Templates(printer, night.own_files, night.table)
