"""The things that a kit prints, known by their contents, and which of them a family has."""

from collections import Counter
from dataclasses import astuple, replace
from functools import cached_property
from typing import NamedTuple

from printgen.core.cards import Card, Deck
from printgen.core.game import AnyGame
from printgen.core.member import Member
from printgen.core.registry import GAMES, options_model
from printgen.core.tables import Table
from printgen.decks.model import OwnCard, OwnDeck
from printgen.journal.model import Journal, Stamps
from printgen.journal.stamps import stamp
from printgen.scenario.game_night import GameNight
from printgen.scenario.past import keys_of


class Thing(NamedTuple):
    """A sheet, a guide, a card, a table or a page."""

    name: str
    """For a parent who reads the journal."""
    stamp: str


class Things:
    """Names and stamps one night's things, whatever the paper, the ink and the footer."""

    def __init__(self, night: GameNight) -> None:
        self._night, self._settings = night, night.scenario

    def sheet(self, member: Member) -> Thing:
        """A hero's sheet or small card."""
        character = member.character
        style = character.sheet or self._settings.sheet
        hero = _in_order(keys_of(character) | {"sheet": style})
        contents = stamp(hero, self._photo(character.portrait), self._rules(member.game))
        return Thing(f"sheet of {character.name}", contents)

    def guide(self, game: AnyGame) -> Thing:
        """The pages that say how to play a role-playing game."""
        return Thing(f"guide to {game.system}", stamp("guide", self._rules(game)))

    def table(self, table: Table) -> Thing:
        """A roll table, with its code."""
        settings = self._settings
        contents = stamp(table, settings.language, settings.large_print, settings.base_url)
        return Thing(f"table {table.name}", contents)

    def card(self, deck: Deck, card: Card) -> Thing:
        """One of a game's cards, whichever child is pictured on it."""
        words = astuple(replace(card, picture=None, heroes=(), at=()))
        contents = stamp(deck.name, words, self._photo(card.picture), self._card_size)
        return Thing(f"{deck.name}/{card.name}", contents)

    def own_card(self, deck: OwnDeck, card: OwnCard) -> Thing:
        """A card of one of the family's decks."""
        words = card.model_dump(mode="json", exclude={"copies", "picture"}, exclude_defaults=True)
        contents = stamp(deck.name, words, self._photo(card.picture), self._card_size)
        return Thing(f"{deck.name}/{card.name}", contents)

    @property
    def _card_size(self) -> tuple[str, bool]:
        return self._settings.card_size, self._settings.large_print

    def _photo(self, key: str | None) -> bytes | None:
        return self._night.photos[key].jpeg if key else None

    def _rules(self, game: AnyGame) -> list[object]:
        """All that a game's pages depend on, apart from the heroes and its deck."""
        decks = {way[0] for way in GAMES[game.system].spreadsheets}
        keys = options_model(game.system).model_fields.keys() - decks
        settings = self._settings
        options = settings.model_dump(mode="json", include=keys, exclude_defaults=True)
        printing = [settings.language, settings.large_print, settings.base_url]
        return [game.system, options, *printing, self._look]

    @cached_property
    def _look(self) -> list[object]:
        """A family's own wording, pictures and templates."""
        files = {name: list(source.lines) for name, source in sorted(self._night.own_files.items())}
        return [self._night.content_files.changes, files]


class OnPaper:
    """What the other weeks of a journal have printed, as one week sees it."""

    def __init__(self, journal: Journal, number: int, had: Stamps) -> None:
        """`had` is what this week had on paper before there was a journal."""
        self._earlier: Counter[str] = Counter()
        for week in journal.weeks[: number - 1]:
            self._earlier |= _counted(week.had)
            self._earlier += _counted(week.printed or {})
        self._earlier |= _counted(had)
        self._own: Stamps = {}
        if number <= len(journal.weeks):
            self._own = journal.week(number).printed or {}
        self._later: Counter[str] = Counter()
        for week in journal.weeks[number:]:
            self._later += _counted(week.printed or {})

    def elsewhere(self, thing: Thing) -> int:
        """How many copies the other weeks have. A later one takes over none of this week's."""
        later = 0 if thing.name in self._own else self._later[thing.stamp]
        return self._earlier[thing.stamp] + later

    def to_print(self, thing: Thing, needed: int = 1) -> int:
        """The copies that are missing, and never fewer than this week printed before."""
        missing = needed - self.elsewhere(thing)
        return max(missing, min(self.printed_before(thing), needed))

    def printed_before(self, thing: Thing) -> int:
        """How many copies this week printed when it was last built."""
        return self._own.get(thing.name, []).count(thing.stamp)


def _counted(stamps: Stamps) -> Counter[str]:
    return Counter(one for copies in stamps.values() for one in copies)


def _in_order(keys: dict[str, object]) -> dict[str, object]:
    """Without what is empty, so that the same hero has the same stamp however they were typed."""
    return {key: keys[key] for key in sorted(keys) if keys[key]}
