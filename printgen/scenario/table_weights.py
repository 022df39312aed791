"""Gives faces to the rows of a table that were written with weights."""

import re
import unicodedata
from fractions import Fraction

from printgen.core.findings import InvalidError
from printgen.core.problems import InputError, Problem
from printgen.core.throws import parse_throw
from printgen.core.weights import share_faces
from printgen.inputs.tree import Map, planted
from printgen.scenario.table_sheets import Entry

_WEIGHT = re.compile(
    r"[x×]? ?([0-9]{1,9}(?:[.,][0-9]{1,9}|/[1-9][0-9]{0,2})?|[0-9]\.?[0-9]{0,9}[eE][-+]?[0-9]{1,2}) ?[%x×]?"
)


def by_weight(table: Map, entries: list[Entry], die: object, problems: list[Problem], roll_again: str) -> list[Entry]:
    place = entries[0].place
    if numbered := [entry for entry in entries if entry.faces is not None]:
        fix = 'Remove the weights, or list the rows with "- " in place of their faces.'
        raise InputError([numbered[0].place.error("Rows have either faces or weights, and these have both.", fix)])
    in_percent = any("%" in (entry.weight or "") for entry in entries)
    weighed = [(entry, _weight(entry, in_percent)) for entry in entries]
    for entry in (entry for entry, weight in weighed if not weight):
        problems.append(entry.place.warning(f'"{entry.text}" has a weight of 0, so it was left out.'))
    if not (kept := [(entry, weight) for entry, weight in weighed if weight]):
        raise InputError([place.error("Every row has a weight of 0.", "Give one of them more.")])
    try:
        shares = share_faces([weight for _, weight in kept], parse_throw(die) if die else None)
    except InvalidError as invalid:
        raise InputError([place.error(invalid.message, invalid.fix)]) from None
    if not shares.is_exact:
        message = "No real die has enough faces for these weights, so they were rounded to the faces of a d100."
        problems.append(place.warning(message, "For exact odds, use whole weights that add up to 100 or less."))
    if not (table.lookup("die") or table.lookup("dice")):
        table.put("die", str(shares.throw), place)
    numbered = [entry._replace(faces=faces) for (entry, _), faces in zip(kept, shares.faces, strict=True)]
    again = planted({"text": roll_again, "icon": "🎲", "again": "true"}, place)
    return [*numbered, Entry(again, place, shares.again)] if shares.again else numbered


def _weight(entry: Entry, in_percent: bool) -> Fraction:
    """Left out, it is 1, which means nothing among percentages."""
    typed = unicodedata.normalize("NFKC", entry.weight or ("" if in_percent else "1"))
    match = _WEIGHT.fullmatch(" ".join(typed.split()))
    if not match or re.search(r"^[1-9][0-9]{0,2},[0-9]{3}$", match[1]):
        message = f'"{entry.weight}" is not a weight.' if entry.weight else "This row has no weight."
        raise InputError([entry.place.error(message, "Write a plain number, such as 3 or 2.5.")])
    return Fraction(match[1].replace(",", "."))
