"""Reads one gettext catalogue, and puts its translations in place of a file's English."""

import re
from codecs import BOM_UTF8
from collections.abc import Sequence
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from printgen.core.problems import InputError
from printgen.inputs.languages.lines import PLACEHOLDER, Line, lines_in
from printgen.inputs.tree import Map, Place, Source, cloned, planted

_COUNTS = range(200)  # enough to meet every plural form but that for millions
_BLANK_DATE = re.compile(rb'"[\w-]+-Date: *\\n"')  # which Poedit writes, and Babel 2.17 refuses


def read_catalogue(path: Path, code: str) -> Catalog:
    """The translations in a `.po` file. A file that isn't there has none."""
    if not path.is_file():
        return Catalog(code)
    data = _BLANK_DATE.sub(b"", path.read_bytes().removeprefix(BOM_UTF8))
    try:
        return read_po(BytesIO(data), code, abort_invalid=True)
    except (PoFileError, ValueError) as trouble:
        message = f"This catalogue can't be read: {trouble}"
        raise InputError([Place(Source(path)).error(message)]) from None


def forms(message: Message) -> tuple[str, ...]:
    """A message's translation, once for each plural form."""
    if isinstance(message.string, list | tuple):
        return tuple(message.string)
    return (message.string or "",)


def fault(line: Line, translation: Sequence[str]) -> str | None:
    """Why a translation can't be used. A form for one thing may lack what the English one does."""
    if not all(translation):
        return "it is not translated"
    needed = set(PLACEHOLDER.findall(line.english))
    allowed = {*needed, *PLACEHOLDER.findall(line.plural), "n"} if line.plural else needed
    for index, form in enumerate(translation):
        used = set(PLACEHOLDER.findall(form))
        wanted = set(PLACEHOLDER.findall(line.plural)) if line.plural and index else needed
        if unknown := used - allowed:
            return f"nothing fills in {{{min(unknown)}}}"
        if lost := wanted - used:
            return f"it leaves out {{{min(lost)}}}"
    return None


def message_for(catalogue: Catalog, line: Line) -> Message | None:
    """A line's entry. One whose context is the line's place wins over the general one."""
    message = catalogue.get(line.english, line.way) or catalogue.get(line.english)
    return message if message and message.pluralizable == bool(line.plural) else None


def translated(name: str, english: Map, catalogue: Catalog) -> tuple[Map, list[Line]]:
    """The tree in the catalogue's language, and the lines of it that had to stay in English."""
    tree, missing = cloned(english), []
    for line in list(lines_in(name, tree)):
        message = message_for(catalogue, line)
        if not message or message.fuzzy or fault(line, forms(message)):
            missing.append(line)
        elif line.kind == "plural":
            line.step.set(planted(_by_category(forms(message), catalogue), line.step.place))
        else:
            _put(line, forms(message)[0])
    return tree, missing


def _put(line: Line, text: str) -> None:
    step = line.step
    if line.kind == "words":
        for word in filter(None, re.split(r"\s*,\s*", text)):
            step.value.add(word, step.place)
    elif line.kind == "key":
        _rename(step.parent, step.key, text)
    else:
        step.set(text)


def _rename(section: Map, old: str, new: str) -> None:
    """Keeps the order, which pairs a thing with its English name."""
    if new not in section:
        entries = {new if key == old else key: value for key, value in section.items()}
        section.clear()
        section.update(entries)
        section.places[new] = section.places.pop(old)


def _by_category(translation: Sequence[str], catalogue: Catalog) -> dict[str, str]:
    """Plural forms by Unicode's names, such as `one` and `few`. gettext numbers them."""
    category, index = Locale.parse(catalogue.locale).plural_form, c2py(catalogue.plural_expr)
    last = len(translation) - 1
    return {"one": translation[0], "other": translation[last]} | {
        category(count): translation[min(index(count), last)] for count in _COUNTS
    }
