"""What a released week's `already_printed` says that the family has on paper."""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from printgen.core.game import GROWTH_KEYS, Character
from printgen.core.member import Member
from printgen.core.model import find, plain
from printgen.journal.model import Stamps
from printgen.journal.printed import Thing, Things
from printgen.scenario.already_printed import AlreadyPrinted
from printgen.scenario.game_night import GameNight
from printgen.scenario.past import keys_of


def had_on_paper(night: GameNight) -> Stamps:
    """The night's things that its file lists under `already_printed`."""
    if (had := night.scenario.already_printed) is None:
        return {}
    found = [(thing, 1) for thing in _pages(night, had)] + list(_cards(night, had))
    return {thing.name: [thing.stamp] * count for thing, count in found if count}


def _pages(night: GameNight, had: AlreadyPrinted) -> Iterator[Thing]:
    things = Things(night)
    for game in night.role_played:
        if find(game.system, had.games):
            yield things.guide(game)
    for table in night.tables:
        if find(table.name, had.tables):
            yield things.table(table)
    for member in night.party:
        if is_unchanged(night, member) and member.character.name not in had.new_sheets:
            yield things.sheet(member)


def _cards(night: GameNight, had: AlreadyPrinted) -> Iterator[tuple[Thing, int]]:
    things = Things(night)
    copies = {plain(name): count for name, count in had.cards.items()}
    for deck in night.decks:
        for card in deck.cards:
            yield things.card(deck, card), copies.get(plain(card.name), 0)
    for own in night.scenario.decks:
        for own_card in own.cards:
            yield things.own_card(own, own_card), copies.get(plain(own_card.name), 0)


def is_unchanged(night: GameNight, member: Member) -> bool:
    """Whether a hero is still as that week's sheet showed them, as far as a released file tells."""
    if had := night.scenario.already_printed:
        return had.heroes.get(member.character.name) == _released_stamp(member.character)
    return not any(keys_of(member.character).get(key) for key in GROWTH_KEYS)


def _released_stamp(character: Character) -> str:
    keys = character.model_dump(mode="json", exclude_defaults=True, exclude={"was"})
    keys["portrait"] = character.portrait and Path(character.portrait).name
    return sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:6]
