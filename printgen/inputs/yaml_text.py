"""Values written the way a person would type them, with quotes only where YAML needs them."""

import json
import re
from typing import Any

INDENT = "  "
_SHORT_LIST_LETTERS = 60
_SPECIAL = re.compile(r"""^$|^[-?:,\[\]{}#&*!|>'"%@`\s]|[\s:]$|: | #""")
_NUMBER = r"[-+]?\.(inf|nan)|[-+.]?\d[-+\d_.:a-fox]*"
_OTHER_TYPE = re.compile(f"~|null|y|n|yes|no|on|off|true|false|{_NUMBER}", re.IGNORECASE)
_AS_ITSELF = re.compile(r"true|false|0|-?[1-9][0-9]*(\.[0-9]*[1-9])?|[0-9]+-[0-9]+")
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def inline(value: Any, in_brackets: bool = False) -> str:
    """A value as YAML on one line."""
    if isinstance(value, dict):
        entries = (f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items())
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if value is None:
        return "null"
    text = str(value)
    would_split = in_brackets and re.search(r"[,\[\]{}?:]", text)
    awkward = would_split or _SPECIAL.search(text) or _UNWRITABLE.search(text)
    if _AS_ITSELF.fullmatch(text) or not (awkward or _OTHER_TYPE.fullmatch(text)):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNWRITABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", quoted)


def laid_out(value: Any, after_dash: bool = False) -> list[str]:
    """A value as YAML: what follows its key or dash, and then the indented lines below."""
    if isinstance(value, str) and _suits_block(value):
        lines = value.removesuffix("\n").split("\n")
        return ["|" if value.endswith("\n") else "|-", *_indented(lines)]
    if not value or not isinstance(value, dict | list) or _is_short_list(value):
        return [inline(value)]
    entries = value.items() if isinstance(value, dict) else ((None, item) for item in value)
    lines = [line for key, item in entries for line in entry_lines(key, item)]
    head = lines.pop(0) if after_dash else ""
    return [head, *_indented(lines)]


def entry_lines(key: str | None, value: Any, one_line: bool = False) -> list[str]:
    """The lines of a map's entry or, with no key, of a list's item."""
    head, *below = [inline(value)] if one_line else laid_out(value, after_dash=key is None)
    return [("-" if key is None else f"{inline(key)}:") + (f" {head}" if head else ""), *below]


def _indented(lines: list[str]) -> list[str]:
    return [INDENT + line if line else "" for line in lines]


def _suits_block(text: str) -> bool:
    if _UNWRITABLE.search(text.replace("\n", "")) or text[:1].isspace() or text.endswith("\n\n"):
        return False
    return "\n" in text.rstrip()


def _is_short_list(value: Any) -> bool:
    words = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return words and len(inline(value)) <= _SHORT_LIST_LETTERS
