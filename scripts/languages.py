"""Brings the catalogues in templates/languages up to date with the English, or starts the languages it is given."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import yaml
from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from printgen.inputs.bundled import bundled, template_folders
from printgen.inputs.languages.catalogue import forms, read_catalogue
from printgen.inputs.languages.lines import PLACEHOLDER, Line, lines_in
from printgen.inputs.yaml_file import read_yaml

FOLDER = bundled("templates", "languages")
SOURCES = {"content": "*.yaml", "adventures": "**/*.yaml", "starters": "*.yaml", "web/editor/words": "*.yaml"}
HEADER = "# {name}.yaml in {language}. docs/languages.md says how it was translated, and how to correct it."

Memory = Mapping[str, tuple[str, ...]]


@cache
def english() -> dict[str, list[Line]]:
    """The lines of each catalogue, by its name."""
    found: dict[str, list[Line]] = {}
    for kind, pattern in SOURCES.items():
        for folder in template_folders(kind):
            for path in sorted(folder.glob(pattern)):
                name = f"{kind}/{path.relative_to(folder).with_suffix('').as_posix()}"
                found.setdefault(name, []).extend(lines_in(name, read_yaml(path, [])))
    return {name: lines for name, lines in found.items() if lines}


@cache
def _notes() -> Any:
    return yaml.safe_load((FOLDER / "notes.yaml").read_bytes())


def notes_on(name: str, line: Line) -> Iterator[str]:
    place = f"{name}:{line.way}"
    yield from (note for pattern, note in _notes()["places"].items() if fnmatchcase(place, pattern))
    for placeholder in dict.fromkeys(PLACEHOLDER.findall(line.plural or line.english)):
        meanings = _notes()["placeholders"]
        if meaning := meanings.get(f"{name}:{placeholder}") or meanings.get(placeholder):
            yield f"{{{placeholder}}} is {meaning}."


def needs_context(name: str, line: Line) -> bool:
    """gettext can't tell a line from an earlier one that differs only in its plural."""
    return next(one for one in english()[name] if one.english == line.english).plural != line.plural


def updated(name: str, old: Catalog, memory: Memory) -> Catalog:
    """Keeps the translations that still have their English. A line that moved here is found in `memory`."""
    catalogue = Catalog(old.locale, fuzzy=False)
    for line in english()[name]:
        context = line.way if old.get(line.english, line.way) or needs_context(name, line) else None
        known = old.get(line.english, context)
        translation = forms(known) if known else memory.get(line.english, ())
        count = catalogue.num_plurals if line.plural else 1
        is_reworded = known and known.pluralizable and known.id[1] != line.plural
        translation = translation if len(translation) == count and not is_reworded else ("",) * count
        catalogue.add(
            (line.english, line.plural) if line.plural else line.english,
            translation if line.plural else translation[0],
            locations=[(line.way.replace(" ", "_"), 0)],
            flags=["fuzzy"] if known and known.fuzzy else [],
            auto_comments=list(notes_on(name, line)),
            user_comments=known.user_comments if known else [],
            context=context,
        )
    return catalogue


def po_file(name: str, catalogue: Catalog) -> bytes:
    """Without dates or line numbers, so that a file changes only when its lines do."""
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False)
    fields = {
        "Project-Id-Version": "printgen",
        "Language": catalogue.locale_identifier,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalogue.plural_forms,
    }
    comment = HEADER.format(name=name, language=Locale.parse(catalogue.locale).english_name)
    header = [comment, 'msgid ""', 'msgstr ""', *(f'"{key}: {value}\\n"' for key, value in fields.items())]
    return "\n".join([*header, "", ""]).encode() + body.getvalue().rstrip() + b"\n"


def catalogues_in(folder: Path) -> dict[str, Catalog]:
    paths = sorted(folder.rglob("*.po"))
    return {path.relative_to(folder).with_suffix("").as_posix(): read_catalogue(path, folder.name) for path in paths}


def memory_of(catalogues: Iterable[Catalog]) -> Memory:
    messages = (message for catalogue in catalogues for message in catalogue if message.id and not message.fuzzy)
    return {singular(message): forms(message) for message in messages if all(forms(message))}


def singular(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def update(folder: Path) -> dict[str, int]:
    """Returns how many lines of each catalogue wait for a translation."""
    old = catalogues_in(folder)
    memory, waiting = memory_of(old.values()), {}
    for name in old.keys() - english().keys():
        (folder / f"{name}.po").unlink()
    for name in english():
        catalogue = updated(name, old.get(name, Catalog(folder.name)), memory)
        path = folder / f"{name}.po"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(po_file(name, catalogue))
        waiting[name] = sum(not all(forms(message)) for message in catalogue if message.id)
    return waiting


def main(typed: list[str]) -> None:
    try:
        codes = [Locale.parse(code.replace("-", "_")).language for code in typed]
    except (UnknownLocaleError, ValueError):
        sys.exit("Give a language's code, such as it or pt.")
    if "en" in codes:
        sys.exit("English is the YAML itself, and has no catalogues.")
    for code in codes or sorted(path.name for path in FOLDER.iterdir() if path.is_dir()):
        waiting = {name: count for name, count in update(FOLDER / code).items() if count}
        print(f"{code}: {sum(waiting.values())} lines to translate")
        for name, count in waiting.items():
            print(f"  {code}/{name}.po: {count}")


if __name__ == "__main__":
    main(sys.argv[1:])
