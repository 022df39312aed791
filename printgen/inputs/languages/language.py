"""A language: its name, its words for the bundled files, and its ways with plurals, lists and numbers.

Babel is imported only for a language other than English, which needs none of it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.core.findings import InvalidError, listed
from printgen.core.model import unaccented
from printgen.inputs.bundled import bundled
from printgen.inputs.tree import Map

if TYPE_CHECKING:
    from babel import Locale

_SPANISH_I_SOUND = re.compile(r"h?[ií](?![aeouáéóú])", re.IGNORECASE)


@dataclass(frozen=True)
class Language:
    code: str
    folder: Path | None = None
    """Where its catalogues are. English has none."""
    _files: dict[str, tuple[Map, int]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def _locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.code)

    @property
    def name(self) -> str:
        """What it calls itself."""
        return str(self._locale.language_name).capitalize()

    def translated(self, name: str, english: Map) -> Map:
        """The bundled file with a name such as "content/sips". A line with no translation stays in English."""
        if self.folder is None:
            return english
        if name not in self._files:
            from printgen.inputs.languages.catalogue import read_catalogue, translated

            tree, missing = translated(name, english, read_catalogue(self.folder / f"{name}.po", self.code))
            if "language" in tree:
                tree["language"] = self.code
            self._files[name] = tree, len(missing)
        return self._files[name][0]

    def missing_lines(self, name: str) -> int:
        """How many lines of a file that has been translated stayed in English."""
        return self._files[name][1] if name in self._files else 0

    def plural(self, count: object) -> str:
        """Which form of wording goes with a number: `one` or `other`, and in some languages `few` or `many`."""
        if self.folder is None or not isinstance(count, int):
            return "one" if count == 1 else "other"
        return self._locale.plural_form(count)

    def listed(self, items: Sequence[str]) -> str:
        """As in "A, B and C"."""
        if self.folder is None:
            return listed(items)
        from babel.lists import format_list

        text = format_list(list(items), locale=self._locale)
        if self.code == "es" and len(items) > 1 and _SPANISH_I_SOUND.match(items[-1]):
            return f"{text.removesuffix(f' y {items[-1]}')} e {items[-1]}"  # a rule that Babel's data lacks
        return text

    def number(self, value: float) -> str:
        if self.folder is None:
            return str(value)
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self._locale)

    def _spellings(self) -> set[str]:
        return {unaccented(self._locale.get_language_name(other) or self.code) for other in languages()}


ENGLISH = Language("en")


@cache
def languages() -> dict[str, Language]:
    """By their codes, with English first."""
    folders = sorted(path for path in bundled("templates", "languages").iterdir() if path.is_dir())
    return {ENGLISH.code: ENGLISH} | {folder.name: Language(folder.name, folder) for folder in folders}


def find_language(typed: str) -> Language:
    """By its code, with or without a region, or by its name in any of our languages."""
    known = languages()
    word = unaccented(re.split(r"[-_.(]", typed)[0])
    if found := known.get(word) or next((one for one in known.values() if word in one._spellings()), None):
        return found
    choices = [f"{code} ({one.name})" for code, one in known.items()]
    raise InvalidError(f'printgen has no language called "{typed}".', f"Choose {listed(choices, 'or')}.")


def language_or_english(typed: object) -> Language:
    """For use before a scenario is checked, which is when an unknown language is reported."""
    try:
        return find_language(str(typed or ENGLISH.code))
    except InvalidError:
        return ENGLISH
