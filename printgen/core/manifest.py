"""The one object through which the rest of printgen reaches a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, NamedTuple


class Command(NamedTuple):
    """A command of a game's own, such as `printgen simulate`."""

    code: str
    summary: str


@dataclass(frozen=True)
class Manifest:
    """What a game offers.

    Code is named as "module:name" inside its package, and is imported only when it is needed.
    """

    package: str
    options: str
    """The model of the keys that the game adds to the top of a scenario."""
    rules: str
    """Its subclass of `Game`."""
    characters: str | None = None
    """The model of its characters, if it is a role-playing game."""
    roster: str | None = None
    """Its subclass of `Roster`, if a class list's cells need more reading than that gives them."""
    fitter: str | None = None
    """Its subclass of `Fitter`, which says how the tasks of an adventure are rolled."""
    growth: str | None = None
    """Its subclass of `Growth`, which says what a hero's points from playing can buy."""
    sheets: str | None = None
    """Its `Sheets`, which name the classes that draw a hero's sheets and small card."""

    parts: Mapping[str, str] = field(default_factory=dict)
    """For a part of the kit, a function from the game, the game night and the printer to a `Part`.

    A new name makes a new PDF, and one such as "guide" adds pages to that part.
    "certificate" ends the guide, if a certificate is asked for.
    """
    guide: str | None = None
    """A function from the printer, the game and its party to more values for its guide."""
    look_pages: tuple[str, ...] = ()
    """Templates that only a look has, which the game prints in place of a drawn page."""
    extras: tuple[str, ...] = ()
    """Its parts that are printed only when a scenario's `extras` or `--only` names them."""
    commands: Mapping[str, Command] = field(default_factory=dict)
    """Its own commands, by name."""
    command_hooks: Mapping[str, str] = field(default_factory=dict)
    """Its share of the commands that games have in common. `cli.game_commands` lists them."""
    examples: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For the help of "roll" and "odds": arguments that might follow the command."""
    editor: str | None = None
    """Its `Controls` in the editor."""
    phone_pages: str | None = None
    """A function from the game night and an artist to the `PhonePages` that it adds to the site."""
    gallery: str | None = None
    """The content file that lists the gallery's kits, whose scenarios are in its `gallery`."""

    photos: tuple[tuple[str, ...], ...] = ()
    """The ways to those of its options that name a picture's file. "*" stands for every entry."""
    spreadsheets: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    """The ways to those of its lists that a spreadsheet may give, each with the model of a row."""
    tables: tuple[tuple[str, ...], ...] = ()
    """The ways to those of its options that are roll tables."""
    rules_in_content: tuple[str, ...] = ()
    """Patterns, such as "file.section.*.key", for content that a look may not change."""
    printed_keys: tuple[str, ...] = ()
    """The sections of its content whose keys are printed, which a look renames whole."""
    lists_of_any_length: tuple[str, ...] = ()
    """The lists that a look may lengthen or shorten, as it may any list of names."""

    @property
    def system(self) -> str:
        """What files call the game."""
        return self.package.rpartition(".")[2].replace("_", "-")

    @property
    def title(self) -> str:
        """Its name in messages, which are in English and needn't wait for its content."""
        return self.system.replace("-", " ").title()

    @property
    def codes(self) -> list[str]:
        """Every piece of code that it names. A test loads them all, so a misspelled one fails."""
        named: list[object] = []
        for value in vars(self).values():
            named += value.values() if isinstance(value, Mapping) else [value]
        named += [command.code for command in self.commands.values()]
        return [name for name in named if isinstance(name, str) and ":" in name]

    def load(self, code: str) -> Any:
        """The class, function or value that a name such as "rules.game:Sips" stands for."""
        return resolve_name(f"{self.package}.{code}")
