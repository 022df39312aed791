"""The mistakes that people make in YAML, explained with the corrected line."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from yaml.error import MarkedYAMLError

from printgen.core import limits
from printgen.core.model import unquoted
from printgen.core.problems import Problem
from printgen.inputs.tree import Place, Source

QUOTE_IT = "Put quotes around the whole text."
_CHECK_IT = 'Check its indent, the space after its ":", and that quotes and brackets are closed.'
_LINES_SEARCHED = 50_000
_NO_NOTE = re.compile(r"(?: (?=#[^\s#])|\s++(?=#\d))(.*)")
_LONGEST_LINE = 2 * limits.TEXT_LETTERS
_ENTRY = re.compile(r"""(\s*+(?:- +)?+[^\s:#"'{\[][^:#]*+: +|\s*+- +)(\S.*)""")
_IN_QUOTES = re.compile(r'"(?:[^"\\]|\\.)*"' r"|'(?:[^']|'')*'")
_ODD_INDENT = re.compile(r" *+([^\S ])\s*+[^#]")


def explain_syntax(trouble: MarkedYAMLError, source: Source) -> list[Problem]:
    """The errors for YAML that can't be parsed: where the parser stopped, and any others."""
    marks = [mark.line + 1 for mark in (trouble.problem_mark, trouble.context_mark) if mark]
    lines = [min(line, len(source.lines)) for line in marks]
    if "nesting" in str(trouble.problem):
        return [too_deep(Place(source, lines[0]))]
    in_quotes = "quoted" in str(trouble.context)
    suspects = [*(reversed(lines) if in_quotes else lines), max(lines[0] - 1, 1)]
    mistakes = (_mistake(Place(source, line), sure=True) for line in suspects)
    first = next(filter(None, mistakes), None)
    if first is None:
        unfinished = in_quotes or "':'" in str(trouble.problem) or "flow" in str(trouble.context)
        message = f"This line can't be read as YAML ({trouble.problem})."
        first = Place(source, lines[-1] if unfinished else lines[0]).error(message, _CHECK_IT)
    other_lines = (line for line in _lines_outside_blocks(source) if line != first.line)
    others = (_mistake(Place(source, line), sure=False) for line in other_lines)
    return [first, *islice(filter(None, others), limits.PROBLEMS)]


def too_deep(place: Place) -> Problem:
    """The error for YAML that is nested past the limit."""
    message = f"This is nested past the limit of {limits.NESTING} levels."
    return place.error(message, "Check the brackets and indents.")


def _lines_outside_blocks(source: Source) -> Iterator[int]:
    """The numbers of the lines that aren't inside a `|` or `>` block, where anything goes."""
    block_indent = None
    for number, line in enumerate(source.lines[:_LINES_SEARCHED], 1):
        indent = len(line) - len(line.lstrip(" -"))
        if block_indent is None or (line.strip() and indent <= block_indent):
            block_indent = indent if re.search(r": ++[|>][-+]?\s*+(#|$)", line) else None
            yield number


def _entry(place: Place) -> tuple[str, str]:
    """A line's key or dash, and its value without any note. Both are empty if it has no value."""
    entry = _ENTRY.fullmatch(place.text) if len(place.text) <= _LONGEST_LINE else None
    return (entry[1], entry[2].split(" # ")[0].rstrip()) if entry else ("", "")


def _mistake(place: Place, sure: bool) -> Problem | None:
    """A line's mistake, if any. `sure` means the parser stopped here, so a weaker sign will do."""
    if problem := odd_indent(place):
        return problem
    if place.text.startswith("```"):
        return place.error("This line came along with pasted text, and is not YAML.", "Delete it.")
    key, value = _entry(place)
    if value and (sure or value[0] not in "\"'{[&*#") and (reason := _why_not_text(value)):
        return place.error(reason, _write(key + _quoted(value)))
    if sure and value.startswith('"') and "\\" in value:
        fix = _write(key + _quoted(value.strip('"')))
        return place.error('Between "quotes", a \\ starts a code.', fix)
    if sure and re.fullmatch(r"\s*+(- +)?[\w ]++:[^ :][^:]*", place.text):
        fix = _write(re.sub(r":\s*", ": ", place.text))
        return place.error('The ":" needs a plain space after it.', fix)
    if sure and re.match(r"\s*+-\w", place.text):
        fix = _write(place.text.replace("-", "- ", 1))
        return place.error('The "-" needs a space after it.', fix)
    return None


def _why_not_text(value: str) -> str | None:
    if _IN_QUOTES.fullmatch(value):
        return None
    if value[0] in "\"'":
        return "The quotes on this line don't go around the whole text."
    if re.search(r":( |$)", value) and value[0] not in "{[":
        return 'Text that has a ":" in it needs quotes.'
    if re.match(r"[@`%*,\]}]|[-?&!] |[|>][-+\d]*+\s*+[^\s#]|(\[.*\]|\{.*\})[^\]}]+$", value):
        return f"Text that starts with {value[0]} needs quotes."
    return None


def odd_indent(place: Place) -> Problem | None:
    """The error for a line that is indented with anything but spaces, if it is."""
    if not (odd := _ODD_INDENT.match(place.text)):
        return None
    words = place.text.lstrip()
    indent = " " * len(place.text.removesuffix(words).replace("\t", "  "))
    kind = "a tab" if odd[1] == "\t" else "a special space, as copied from a web page"
    message = f"This line is indented with {kind}, and YAML needs plain spaces."
    return place.error(message, _write(indent + words))


def quoting_fix(place: Place, starts: str) -> str:
    """The fix for text that YAML misread because it begins with one of `starts`."""
    key, value = _entry(place)
    return _write(key + _quoted(value)) if value and value[0] in starts else QUOTE_IT


def lost_to_comment(value: str, place: Place, end_column: int) -> Problem | None:
    """A warning for a "#" just after a value, which with no space after it is likely text."""
    line = place.text
    if len(line) > _LONGEST_LINE or not (rest := _NO_NOTE.match(line, end_column)):
        return None
    lost = rest[1].rstrip()
    before = line[:end_column].removesuffix(value).rstrip()
    whole = f"{value} {lost}".strip()
    corrected = f"{before} {_quoted(whole)}"
    return place.warning(f'"{lost}" was read as a comment and left out.', _write(corrected))


def _quoted(text: str) -> str:
    return json.dumps(unquoted(text), ensure_ascii=False)


def _write(line: str) -> str:
    return f"Write it like this:\n{line.rstrip()}"
