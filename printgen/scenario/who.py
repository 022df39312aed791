"""Finds the character that a parent means."""

from collections.abc import Sequence

from printgen.core.findings import suggestion
from printgen.core.member import Member
from printgen.core.model import plain, unaccented
from printgen.core.problems import PrintgenError


def member_called(party: Sequence[Member], who: str) -> Member:
    """By the character's name, or else the player's, or else one word of a name."""
    names = [member.character.name for member in party]
    if not party:
        raise PrintgenError(f'There are no characters here, so "{who}" has no sheet. Reprint a part with --only.')
    for matches in (
        [one for one in party if plain(who) == plain(one.character.name)],
        [one for one in party if one.character.player and plain(who) == plain(one.character.player)],
        [one for one in party if unaccented(who) in map(unaccented, [one.character.name, *one.character.name.split()])],
    ):
        if len(matches) > 1:
            raise PrintgenError(f'"{who}" could be more than one character. Use a name that only one of them has.')
        if matches:
            return matches[0]
    raise PrintgenError(f'Nobody here is called "{who}". {suggestion(who, names)}')
