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
    """Code is named as "module:name" inside the game's package, and is imported only when it is needed."""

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

    parts: Mapping[str, str] = field(default_factory=dict)
    """For a part of the kit, a function from the game, the game night and the printer to a `Part`.

    A new name makes a new PDF. A name that the kit has already, such as "guide", adds pages to that part.
    "certificate" ends the guide, if a certificate is asked for.
    """
    layouts: Mapping[str, str] = field(default_factory=dict)
    """For "sheets", "pictures", "cards" and "guides", the `Layout` that works out that template's lengths."""
    extras: tuple[str, ...] = ()
    """Those of its parts that are printed only when a scenario's `extras` or `--only` names them."""
    commands: Mapping[str, Command] = field(default_factory=dict)
    """Its own commands, by name."""
    command_hooks: Mapping[str, str] = field(default_factory=dict)
    """Its share of the commands that games have in common. `cli.game_commands` lists them."""
    examples: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For the help of "roll" and "odds": arguments that might follow the command."""
    editor: str | None = None
    """Its `Controls` in the editor."""
    phone_pages: str | None = None
    """A function from the game night and an artist to the `PhonePages` that the game adds to the site."""
    gallery: str | None = None
    """The content file that lists its kits for the gallery, whose scenarios are in its `gallery` folder."""

    photos: tuple[tuple[str, ...], ...] = ()
    """The ways to those of its options that name a picture's file. "*" stands for every entry."""
    spreadsheets: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    """The ways to those of its lists that a spreadsheet may give, each with the model of a row."""
    tables: tuple[tuple[str, ...], ...] = ()
    """The ways to those of its options that are roll tables."""
    rules_in_content: tuple[str, ...] = ()
    """Patterns, such as "file.section.*.key", for the text in its content that a look may not change."""
    printed_keys: tuple[str, ...] = ()
    """The sections of its content whose keys are printed, and which a look therefore renames whole."""
    lists_of_any_length: tuple[str, ...] = ()
    """The lists in its content that a look may lengthen or shorten, besides those whose key ends in "names"."""

    @property
    def system(self) -> str:
        """What files call the game."""
        return self.package.rpartition(".")[2].replace("_", "-")

    @property
    def title(self) -> str:
        """For messages, which are in English, and needn't wait for the game's content to be read."""
        return self.system.replace("-", " ").title()

    def load(self, code: str) -> Any:
        return resolve_name(f"{self.package}.{code}")
