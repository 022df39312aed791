"""How to roll on a table, and how likely each row is, in the kit's words."""

from printgen.core.expressions import Expression
from printgen.core.tables import Row, Table
from printgen.graphics.artist import Artist


def how_to_roll(artist: Artist, table: Table) -> str:
    """The instruction above a table, such as which die to roll."""
    say = artist.words("kit").tables
    if not table.dice:
        return str(say.percentile if table.die == 100 else say("roll", faces=table.die))
    return str(say.tens if table.dice.is_d66 else say("add", dice=_notation(artist, table.dice)))


def _notation(artist: Artist, throw: Expression) -> str:
    say = artist.words("kit").tables
    terms = []
    for group in throw.dice:
        terms.append((group.sign, say("dice", n=group.count, faces=group.faces[-1])))
    if throw.bonus:
        terms.append((throw.bonus, str(abs(throw.bonus))))
    signed = [f"{'+' if sign > 0 else '−'} {term}" for sign, term in terms]
    return " ".join(signed).removeprefix("+ ")


def chance_of(artist: Artist, table: Table, row: Row) -> str:
    """A row's chance in words, or nothing where a small die's faces show the odds."""
    is_plain = not (table.dice or table.die == 100 or any(other.again for other in table.in_order))
    if is_plain or row.again:
        return ""
    say, percent = artist.words("kit").tables, 100 * table.chance(row)
    if percent < 1:
        return str(say.rare)
    rounded = int(2 * percent + 1) // 2
    if percent < 100:
        rounded = min(rounded, 99)  # a doubt is never shown as certain
    return str(say("chance", percent=rounded))
