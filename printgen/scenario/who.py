"""Finds the character that a parent means."""

from collections.abc import Sequence

from printgen.core.findings import Finding, suggestion, warning
from printgen.core.member import Member
from printgen.core.model import plain, unaccented
from printgen.core.problems import Code, PrintgenError


def members_called(party: Sequence[Member], who: str) -> list[Member]:
    """Those with this name or, failing that, this player, this id or this word in their name."""
    for test in (_is_named, _is_played_by, _has_the_id, _has_the_word):
        if matches := [member for member in party if test(member, who)]:
            return matches
    return []


def member_called(party: Sequence[Member], who: str) -> Member:
    """The one member who is meant. Raises PrintgenError if there is none, or more."""
    if not party:
        message = f'There are no characters here, so "{who}" has no sheet.'
        raise PrintgenError(f"{message} Reprint a part with --only.")
    matches = members_called(party, who)
    if not any(_is_named(member, who) or _is_played_by(member, who) for member in matches):
        # "Ben" is the id of the first Ben, but the parent may well mean the second.
        matches = [member for member in party if _has_the_word(member, who)] or matches
    if len(matches) > 1:
        message = f'"{who}" could be more than one character.'
        raise PrintgenError(f"{message} Use a name that only one of them has.")
    if not matches:
        names = [member.character.name for member in party]
        raise PrintgenError(f'Nobody here is called "{who}". {suggestion(who, names)}')
    return matches[0]


def name_for(member: Member, party: Sequence[Member]) -> str:
    """A name that means this member and, if there is such a name, no other."""
    character = member.character
    names: list[str] = list(filter(None, [character.name, character.player, member.id]))
    return next((name for name in names if members_called(party, name) == [member]), names[0])


def absentees(
    party: Sequence[Member],
    away: Sequence[str],
    left: Sequence[str],
) -> tuple[list[Member], list[Finding]]:
    """Those who are away or have left, and a warning for each of the `away` who is nobody."""
    named = [member.at for name in (*away, *left) for member in members_called(party, name)]
    findings = []
    for index, name in enumerate(away):
        if not members_called(party, name):
            fix = suggestion(name, [member.character.name for member in party])
            message = f'Nobody here is called "{name}", so nobody is left out.'
            findings.append(warning(("away", index), message, fix, Code("nobody_away", name=name)))
    return [member for member in party if member.at in named], findings


def _is_named(member: Member, who: str) -> bool:
    return plain(who) == plain(member.character.name)


def _is_played_by(member: Member, who: str) -> bool:
    return bool(member.character.player and plain(who) == plain(member.character.player))


def _has_the_id(member: Member, who: str) -> bool:
    return bool(member.id and plain(who) == plain(member.id))


def _has_the_word(member: Member, who: str) -> bool:
    name = member.character.name
    return unaccented(who) in map(unaccented, [name, *name.split()])
