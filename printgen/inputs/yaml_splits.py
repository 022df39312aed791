"""Text that YAML splits or joins without a word, where whoever typed it meant otherwise."""

import re
from typing import Any

from yaml import events

from printgen.core.problems import Problem
from printgen.inputs.tree import Place, Source

_NEARBY = 200  # letters on each side of a comma that show how the list is spaced


def _is_plain(event: Any) -> bool:
    return isinstance(event, events.ScalarEvent) and not event.style


def split_at_comma(before: Any, after: Any, source: Source) -> Problem | None:
    """A warning if the comma between two items belongs to a number, or is inside brackets."""
    if not (_is_plain(before) and _is_plain(after)):
        return None
    if before.end_mark.line != after.start_mark.line:
        return None
    place, comma = Place(source, after.start_mark.line + 1), before.end_mark.column
    left, right = before.value, after.value
    is_among_digits = left[-1:].isdecimal() and right[:1].isdecimal()
    is_tight = is_among_digits and after.start_mark.column == comma + 1
    is_spaced = ", " in place.text[max(comma - _NEARBY, 0) : comma + _NEARBY]
    if is_tight and (is_spaced or re.match(r"0[0-9]{2}\b|[0-9]{3} \w", right)):
        whole = f"{left},{right}"
    elif left.count("(") > left.count(")"):
        whole = f"{left}, {right}"
    else:
        return None
    message = f'The comma in "{whole}" splits it into "{left}" and "{right}".'
    return place.warning(message, "If it is one thing, put quotes around the whole of it.")


def joined_items(event: Any, source: Source) -> Problem | None:
    """A warning if a list was indented under plain text, and so became more of that text."""
    for line in range(event.start_mark.line + 2, event.end_mark.line + 2):
        if (place := Place(source, line)).text.lstrip().startswith(("- ", "* ", "• ")):
            message = f'The indented items were joined to the line above, as "{event.value}".'
            fix = "Line them up with the other items, or give them their own list."
            return place.warning(message, fix)
    return None
