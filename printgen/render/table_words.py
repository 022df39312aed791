"""How to roll on a table, and how likely each row is, in the kit's words."""

from printgen.core.expressions import Expression
from printgen.core.tables import Row, Table
from printgen.graphics.artist import Artist


def how_to_roll(artist: Artist, table: Table) -> str:
    say = artist.words("kit").tables
    if not table.dice:
        return str(say.percentile if table.die == 100 else say("roll", faces=table.die))
    return str(say.tens if table.dice.is_d66 else say("add", dice=_notation(artist, table.dice)))


def _notation(artist: Artist, throw: Expression) -> str:
    say = artist.words("kit").tables
    terms = [(group.sign, say("dice", n=group.count, faces=group.faces[-1])) for group in throw.dice]
    terms += [(throw.bonus, str(abs(throw.bonus)))] if throw.bonus else []
    return " ".join(f"{'+' if sign > 0 else '−'} {term}" for sign, term in terms).removeprefix("+ ")


def chance_of(artist: Artist, table: Table, row: Row) -> str:
    """Empty for a small die, whose faces show the odds. A doubt is never rounded to 100%."""
    is_plain = not (table.dice or table.die == 100 or any(other.again for other in table.in_order))
    if is_plain or row.again:
        return ""
    say, percent = artist.words("kit").tables, 100 * table.chance(row)
    if percent < 1:
        return str(say.rare)
    return str(say("chance", percent=100 if percent == 100 else min(int(2 * percent + 1) // 2, 99)))
