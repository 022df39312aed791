"""The three edits that can be made to a YAML text: replacing, adding and removing one entry."""

import re
from dataclasses import dataclass
from typing import Any

from printgen.inputs.yaml_spans import BREAKS, REST_OF_LINE, Entry, Span
from printgen.inputs.yaml_text import entry_lines, inline, laid_out

_LINE_END = re.compile("\r\n|\n|\r")
_BLOCK_HEADER = re.compile(r"(?:\s+[|>&]\S*)*(\s+#.*)")


@dataclass(frozen=True)
class Editor:
    """A YAML text to edit. Each edit returns the whole new text."""

    text: str
    one_line: bool = False
    """Writes new values on one line, which is plainer but fits anywhere."""

    def replace(self, parent: Span, entry: Entry, value: Any) -> str:
        """The text with a new value for an entry, which keeps its comment."""
        old = entry.span
        if not parent.block:
            space = " " if old.start == old.end == entry.lead else ""
            return self._splice(old.start, old.end, space + inline(value, True))
        keeps_brackets = old.kind in ("map", "list") and not old.block and old.entries
        head, *below = laid_out(value, after_dash=entry.key is None)
        if self.one_line or keeps_brackets:
            head, below = inline(value), []
        end = self._line_end(old.end)
        gap, comment = self.text[entry.lead : old.start], self.text[old.end : end]
        if old.block:
            header = _BLOCK_HEADER.fullmatch(self.text, entry.lead, self._line_end(entry.lead))
            comment = header[1] if header else ""
        if old.block or below or not gap:
            gap = " " if head else ""
        lines = self._lines(below, self._column(entry.start))
        return self._splice(entry.lead, end, gap + head + comment + lines)

    def add(self, parent: Span, key: str | None, value: Any) -> str:
        """The text with one more entry, at the end of a map or a list."""
        if not parent.block:
            entry = inline(value, True) if key is None else inline({key: value})[1:-1]
            at = parent.entries[-1].span.end if parent.entries else parent.end - 1
            return self._splice(at, at, f", {entry}" if parent.entries else entry)
        indent = self._column(parent.entries[0].start)
        at = self._line_end(parent.end)
        deeper_comment = re.compile(rf"(?:{_LINE_END.pattern}) {{{indent + 1},}}#[^{BREAKS}]*")
        while comment := deeper_comment.match(self.text, at):
            at = comment.end()
        return self._splice(at, at, self._lines(entry_lines(key, value, self.one_line), indent))

    def remove(self, parent: Span, entry: Entry) -> str:
        """The text without an entry, or the comment at the end of its line."""
        index = parent.entries.index(entry)
        following = parent.entries[index + 1 : index + 2]
        if not parent.block:
            if following:
                return self._splice(entry.start, following[0].start, "")
            if index:
                return self._splice(parent.entries[index - 1].span.end, entry.span.end, "")
            return self._splice(entry.start, parent.end - 1, "")
        start, end = entry.start - self._column(entry.start), self._line_end(entry.span.end)
        if not following and not index:
            return self._splice(entry.start, end, "{}")
        if not self.text[start : entry.start].strip():
            line_end = _LINE_END.match(self.text, end)
            return self._splice(start, line_end.end() if line_end else end, "")
        nothing_between = not self.text[end : following[0].start].strip()
        return self._splice(entry.start, following[0].start if nothing_between else end, "")

    def append(self, key: str, value: Any) -> str:
        """A text that has only comments, with its first entry."""
        lines = self._lines([*entry_lines(key, value, self.one_line), ""], 0)
        return (self.text.rstrip() + lines).lstrip()

    def _splice(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]

    def _line_end(self, position: int) -> int:
        rest = REST_OF_LINE.match(self.text, position)
        return rest.end() if rest else position

    def _column(self, position: int) -> int:
        return position - 1 - max(self.text.rfind(mark, 0, position) for mark in BREAKS)

    def _lines(self, lines: list[str], indent: int) -> str:
        first = _LINE_END.search(self.text)
        line_end = first[0] if first else "\n"
        return "".join(line_end + (" " * indent + line if line else "") for line in lines)
