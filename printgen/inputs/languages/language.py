"""A language: its name, its words for the bundled files, and its plurals, lists and numbers.

Babel is imported only for a language other than English, which needs none of it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.core.findings import InvalidError, listed
from printgen.core.model import unaccented
from printgen.inputs.bundled import bundled
from printgen.inputs.tree import Map
from printgen.inputs.yaml_file import read_yaml

if TYPE_CHECKING:
    from babel import Locale

_SPANISH_I_SOUND = re.compile(r"h?[ií](?![aeouáéóú])", re.IGNORECASE)


@dataclass(frozen=True)
class Language:
    """One of the languages that a kit prints in."""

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
        """A bundled file, such as "content/sips". A line with no translation stays in English."""
        if self.folder is None:
            return english
        if name not in self._files:
            from printgen.inputs.languages.catalogue import read_catalogue, translated

            catalogue = read_catalogue(self.folder / f"{name}.po", self.code)
            tree, missing = translated(name, english, catalogue)
            if "language" in tree:
                tree["language"] = self.code
            self._files[name] = tree, len(missing)
        return self._files[name][0]

    @cached_property
    def former_names(self) -> Map | None:
        """The names that have changed since a release printed them, as a look would give them."""
        if self.folder is None or not (path := self.folder / "former-names.yaml").is_file():
            return None
        return read_yaml(path, [])

    def missing_lines(self, name: str) -> int:
        """How many lines of a file that has been translated stayed in English."""
        return self._files[name][1] if name in self._files else 0

    def plural(self, count: object) -> str:
        """The form of wording for a number: `one`, `other` or, in some languages, `few`."""
        if self.folder is None or not isinstance(count, int):
            return "one" if count == 1 else "other"
        return self._locale.plural_form(count)

    def listed(self, items: Sequence[str]) -> str:
        """Items as in "A, B and C"."""
        if self.folder is None:
            return listed(items)
        from babel.lists import format_list

        text = format_list(list(items), locale=self._locale)
        if self.code == "es" and len(items) > 1 and _SPANISH_I_SOUND.match(items[-1]):
            before = text.removesuffix(f" y {items[-1]}")
            return f"{before} e {items[-1]}"  # a rule that Babel's data lacks
        return text

    def number(self, value: float) -> str:
        """A number as this language writes it."""
        if self.folder is None:
            return str(value)
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self._locale)

    def _spellings(self) -> set[str]:
        names = (self._locale.get_language_name(other) for other in languages())
        return {unaccented(name or self.code) for name in names}


ENGLISH = Language("en")


@cache
def languages() -> dict[str, Language]:
    """Every language by its code, with English first."""
    folders = sorted(path for path in bundled("templates", "languages").iterdir() if path.is_dir())
    others = {folder.name: Language(folder.name, folder) for folder in folders}
    return {ENGLISH.code: ENGLISH} | others


def find_language(typed: str) -> Language:
    """The language with this code, with or without a region, or with this name in any of ours."""
    known = languages()
    word = unaccented(re.split(r"[-_.(]", typed)[0])
    if word in known:
        return known[word]
    for language in known.values():
        if word in language._spellings():
            return language
    choices = [f"{code} ({one.name})" for code, one in known.items()]
    message = f'printgen has no language called "{typed}".'
    raise InvalidError(message, f"Choose {listed(choices, 'or')}.")


def language_or_english(typed: object) -> Language:
    """The language that was typed, or else English. The scenario's check reports a wrong one."""
    try:
        return find_language(str(typed or ENGLISH.code))
    except InvalidError:
        return ENGLISH
