"""Values written the way a person would type them, with quotes only where YAML needs them."""

import json
import re
from typing import Any

INDENT = "  "
_SHORT_LIST_LETTERS = 60
_SPECIAL = re.compile(r"""^$|^[-?:,\[\]{}#&*!|>'"%@`\s]|[\s:]$|: | #""")
_OTHER_TYPE = re.compile(r"~|null|y|n|yes|no|on|off|true|false|[-+]?\.(inf|nan)|[-+.]?\d[-+\d_.:a-fox]*", re.IGNORECASE)
_AS_ITSELF = re.compile(r"true|false|0|-?[1-9][0-9]*(\.[0-9]*[1-9])?|[0-9]+-[0-9]+")
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def inline(value: Any, in_brackets: bool = False) -> str:
    """On one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if value is None:
        return "null"
    text = str(value)
    awkward = _SPECIAL.search(text) or _UNWRITABLE.search(text) or (in_brackets and re.search(r"[,\[\]{}?:]", text))
    if _AS_ITSELF.fullmatch(text) or not (awkward or _OTHER_TYPE.fullmatch(text)):
        return text
    return _UNWRITABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))


def laid_out(value: Any, after_dash: bool = False) -> list[str]:
    """What follows a key's colon or an item's dash, and then the lines below, indented from that key or dash."""
    if isinstance(value, str) and _suits_block(value):
        lines = value.removesuffix("\n").split("\n")
        return ["|" if value.endswith("\n") else "|-", *(INDENT + line if line else "" for line in lines)]
    if not value or not isinstance(value, dict | list) or _is_short_list(value):
        return [inline(value)]
    entries = value.items() if isinstance(value, dict) else ((None, item) for item in value)
    lines = [line for key, item in entries for line in entry_lines(key, item)]
    head = lines.pop(0) if after_dash else ""
    return [head, *(INDENT + line if line else "" for line in lines)]


def entry_lines(key: str | None, value: Any, one_line: bool = False) -> list[str]:
    """An entry of a map or, with no key, an item of a list."""
    head, *below = [inline(value)] if one_line else laid_out(value, after_dash=key is None)
    return [("-" if key is None else f"{inline(key)}:") + (f" {head}" if head else ""), *below]


def _suits_block(text: str) -> bool:
    plain = not _UNWRITABLE.search(text.replace("\n", "")) and not text[:1].isspace() and not text.endswith("\n\n")
    return plain and "\n" in text.rstrip()


def _is_short_list(value: Any) -> bool:
    words = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return words and len(inline(value)) <= _SHORT_LIST_LETTERS
