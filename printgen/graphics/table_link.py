"""An address that holds a whole roll table after its `#`, for the website's roller to read.

A browser never sends that part to the host. It is the format's number, and then the table's
lines, compressed and written as one decimal number: a QR code packs digits without waste, where
Base64 would lose a quarter of its room. Printed codes last for years, so a change to the lines
needs a new number, and `roll.js` must go on reading the old ones.
"""

import zlib

from printgen.core.tables import Table
from printgen.graphics.icons import find_emoji

ROLLER = "roll/"
"""The roller's address within the website."""
_FORMAT = "1"
_MOST_PACKED = 1000  # bytes; far past what a code holds


def table_link(website: str, table: Table, language: str, with_icons: bool = True) -> str | None:
    """The address at which a phone rolls on a table. None if it is far too long for any code."""
    packed = zlib.compress(_as_lines(table, language, with_icons).encode(), level=9)
    if len(packed) > _MOST_PACKED:
        return None
    return f"{website}{ROLLER}#{_FORMAT}{int.from_bytes(packed)}"


def _as_lines(table: Table, language: str, with_icons: bool) -> str:
    """Three lines for the language, the dice and the name, and then one for each row.

    The dice are a bonus, and then each die's faces with what it is multiplied by, as in
    "0 6*10 6*1". Tabs divide a row into its faces, its words and its emoji.
    """

    def named(text: str, icon: str | None) -> str:
        words = " ".join(text.split())
        emoji = find_emoji(icon) if icon and with_icons else None
        return f"{words}\t{emoji}" if emoji else words

    dice = [f"{faces}*{times}" for faces, times in table.throw.each_die]
    lines = [language, " ".join([str(table.throw.bonus), *dice]), named(table.name, table.icon)]
    for row in table.in_order:
        faces = f"{row.first} {row.last}" if row.last > row.first else row.first
        lines.append(f"{faces}\t{named(row.text, row.icon)}")
    return "\n".join(lines)
