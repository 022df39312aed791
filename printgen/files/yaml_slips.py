"""The slips that people make in YAML, explained with the corrected line."""

import json
import re
from pathlib import Path

from yaml.error import MarkedYAMLError
from yaml.reader import ReaderError

from printgen.files.tree import Place, Source
from printgen.problems import Problem
from printgen.rules.findings import warning

SAVE_AS_UTF8 = (
    'Save it as UTF-8: in Notepad, choose "Save as" and set Encoding to UTF-8; in TextEdit, choose "Make Plain Text"; '
    'in Excel, choose "CSV UTF-8".'
)
_ENTRY = re.compile(r"""(\s*(?:- +)?+[^\s:#"'{\[][^:#]*: +|\s*- +)(\S.*?)(\s+# .*)?\s*""")


def explain_unreadable(trouble: ReaderError, data: bytes, path: Path) -> Problem:
    place = Place(Source(path), data.count(b"\n", 0, trouble.position) + 1)
    return place.error("This file is not plain Unicode text.", SAVE_AS_UTF8)


def explain_syntax(trouble: MarkedYAMLError, source: Source) -> list[Problem]:
    """The parser stops at the first slip, so later lines are searched for more of the same."""
    marks = [mark.line + 1 for mark in (trouble.problem_mark, trouble.context_mark) if mark]
    lines = [min(line, len(source.lines)) for line in marks]
    suspects = [*lines, max(lines[0] - 1, 1)]
    first = next(filter(None, (_slip(Place(source, line), sure=True) for line in suspects)), None)
    if first is None:
        unfinished = "':'" in str(trouble.problem) or "flow" in str(trouble.context) or "quoted" in str(trouble.context)
        first = Place(source, lines[-1] if unfinished else lines[0]).error(
            f"This line can't be read as YAML ({trouble.problem}).",
            'Check its indent, the space after its ":", and that its quotes and brackets are closed.',
        )
    later = (_slip(Place(source, line), sure=False) for line in _lines_outside_blocks(source) if line > first.line)
    return [first, *filter(None, later)]


def _lines_outside_blocks(source: Source) -> list[int]:
    """Inside a `|` or `>` block, anything goes."""
    lines, block_indent = [], None
    for number, line in enumerate(source.lines, 1):
        indent = len(line) - len(line.lstrip(" -"))
        if block_indent is None or (line.strip() and indent <= block_indent):
            block_indent = indent if re.search(r": +[|>][-+]?\s*(#.*)?$", line) else None
            lines.append(number)
    return lines


def _slip(place: Place, sure: bool) -> Problem | None:
    """`sure` means that the parser stopped on this line, so a weaker sign will do."""
    line = place.source.lines[place.line - 1]
    if re.match(r" *\t\s*[^\s#]", line):
        return place.error("This line is indented with a tab, and YAML needs spaces.", _write(line.replace("\t", "  ")))
    if (entry := _ENTRY.fullmatch(line)) and (sure or entry[2][0] not in "\"'{[&*#"):
        key, value = entry[1], entry[2]
        if re.search(r":( |$)", value) and value[0] not in "{[":
            return place.error('Text that has a ":" in it needs quotes.', _write(key + _quoted(value)))
        if value[0] in "@`%*" or re.fullmatch(r"""(".*"|'.*'|\[.*\]|\{.*\})[^"'\]}]+""", value):
            return place.error(f"Text that starts with {value[0]} needs quotes.", _write(key + _quoted(value)))
    if sure and re.fullmatch(r"\s*(- +)?[\w ]+:\S[^:]*", line):
        return place.error('The ":" needs a space after it.', _write(line.replace(":", ": ", 1)))
    return None


def lost_to_comment(value: str, place: Place, end_column: int) -> Problem | None:
    """A "#" with no space after it, just after a value, is more likely text than a note."""
    line = "".join(place.source.lines[place.line - 1 : place.line])
    if not (rest := re.fullmatch(r" (#[^\s#].*)", line[end_column:].rstrip())):
        return None
    last_line = line[:end_column].removesuffix(value)
    corrected = f"{last_line.rstrip()} {_quoted(f'{value} {rest[1]}'.strip())}"
    return place.problem(warning((), f'"{rest[1]}" was read as a comment and left out.', _write(corrected)))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _write(line: str) -> str:
    return f"Write it like this:\n{line.rstrip()}"
