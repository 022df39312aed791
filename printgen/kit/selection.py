"""Which of a game night's sheets, guides, tables, cards and pages go on paper this time."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from printgen.core.cards import Deck
from printgen.core.findings import suggestion
from printgen.core.game import AnyRolePlayingGame
from printgen.core.member import Member
from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.core.tables import Table
from printgen.decks.model import OwnDeck
from printgen.graphics.theme import Theme
from printgen.journal.model import Stamps
from printgen.journal.printed import OnPaper, Thing, Things
from printgen.journal.stamps import stamp
from printgen.render.part import Part
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import SPARE_SHEETS
from printgen.scenario.who import member_called

_CARDS_ON_A_SHEET = 8  # of poker size, on either paper

Copies = Counter[tuple[int, int]]
"""How many of each card, by its deck's place and its own. The games' decks come first."""


class ListedCard(NamedTuple):
    """One of a night's different cards."""

    place: tuple[int, int]
    deck: str
    name: str
    copies: int

    @property
    def full_name(self) -> str:
        """The name that tells it from a namesake in another deck."""
        return f"{self.deck}/{self.name}"


def listed_cards(night: GameNight) -> Iterator[ListedCard]:
    """Each different card of the games' decks, and then of the family's."""
    for number, deck in enumerate(night.decks):
        for index, (card, copies) in enumerate(Counter(deck.cards).items()):
            yield ListedCard((number, index), deck.name, card.name, copies)
    for number, own in enumerate(night.scenario.decks, len(night.decks)):
        for index, own_card in enumerate(own.cards):
            yield ListedCard((number, index), own.name, own_card.name, own_card.copies)


class Selection:
    """Everything."""

    def __init__(self, night: GameNight) -> None:
        self.members: Sequence[Member] = night.party
        self.guides: Sequence[AnyRolePlayingGame] = night.role_played
        self.tables: Sequence[Table] = night.tables
        self.decks: Sequence[Deck] = night.decks
        self.own_decks: Sequence[OwnDeck] = night.scenario.decks
        self.has_spare_sheets = night.scenario.wants(SPARE_SHEETS)
        self.printed: Stamps = {}
        """What is chosen, for a journal to record."""
        self.left_out = 0
        """How many things are not chosen because the family has them."""
        self._night = night

    def pages(self, name: str, part: Part, printer: Printer) -> Part:
        """Those that are chosen of the pages that a game adds to the part of this name."""
        return part

    def _keep_cards(self, wanted: Copies) -> None:
        """A deck that has none of them is left out, and one that has them all is whole."""
        night = self._night
        short = {card.place[0] for card in listed_cards(night) if wanted[card.place] != card.copies}
        rainbow = night.content_files.model("theme", Theme).rainbow
        decks, own_decks = [], []
        for number, deck in enumerate(night.decks):
            if any(wanted[number, index] for index in range(len(deck.cards))):
                is_whole = number not in short
                decks.append(deck if is_whole else _game_deck_with(deck, number, wanted, rainbow))
            elif not deck.cards and self._wants_blanks(deck.name):
                decks.append(deck)
        for number, own in enumerate(night.scenario.decks, len(night.decks)):
            has_cards = any(card.copies for card in own.cards)
            is_whole = number not in short and (has_cards or self._wants_blanks(own.name))
            own_decks.append(own if is_whole else _own_deck_with(own, number, wanted))
        self.decks, self.own_decks = decks, own_decks

    def _wants_blanks(self, deck: str) -> bool:
        """Whether to print a deck that has nothing but blanks."""
        return False


class WholeKit(Selection):
    """Everything but the tables that a game's own pages print in full."""

    def __init__(self, night: GameNight) -> None:
        super().__init__(night)
        elsewhere = [night.table(table) for game in night.played for table in game.tables_in_full()]
        self.tables = [table for table in self.tables if table not in elsewhere]


class NewThings(WholeKit):
    """A whole kit, without what the other weeks of its journal have printed."""

    def __init__(self, night: GameNight, on_paper: OnPaper, everything: bool = False) -> None:
        """With `everything` nothing is left out, but still only what is new is recorded."""
        super().__init__(night)
        self._everything = everything
        self._on_paper, self._things = on_paper, Things(night)
        self._needed: Counter[Thing] = Counter()
        if not night.scenario.blank:
            self.members = [one for one in self.members if self._is_chosen(self._things.sheet(one))]
        self.guides = [game for game in self.guides if self._is_chosen(self._things.guide(game))]
        self.tables = [table for table in self.tables if self._is_chosen(self._things.table(table))]
        missing = self._missing_cards()
        if not everything:
            self._keep_cards(missing)

    def pages(self, name: str, part: Part, printer: Printer) -> Part:
        from printgen.kit.page_stamps import PageStamps

        stamps = PageStamps(self._night, printer)

        def is_new(contents: str) -> bool:
            return self._is_chosen(Thing(f"pages of {name}", contents))

        flow_pages = [page for page in part.flow_pages if is_new(stamps.of_flowing(page))]
        pieces = [page for page in part.pieces if is_new(stamps.of_drawn(page))]
        return replace(part, flow_pages=flow_pages, pieces=pieces)

    def _is_chosen(self, thing: Thing) -> bool:
        return self._choose(thing) > 0 or self._everything

    def _choose(self, thing: Thing, needed: int = 1) -> int:
        """How many more copies to print, which are noted. Two things may well be the same."""
        self._needed[thing] += needed
        chosen = self.printed.get(thing.name, []).count(thing.stamp)
        copies = max(self._on_paper.to_print(thing, self._needed[thing]) - chosen, 0)
        self.left_out += copies < needed and not self._everything
        self._note(thing, copies)
        return copies

    def _note(self, thing: Thing, copies: int) -> None:
        if copies:
            self.printed.setdefault(thing.name, []).extend([thing.stamp] * copies)

    def _missing_cards(self) -> Copies:
        night, wanted = self._night, Copies()
        for number, deck in enumerate(night.decks):
            things = [self._things.card(deck, card) for card in dict.fromkeys(deck.cards)]
            needed = list(Counter(deck.cards).values())
            missing = list(map(self._choose, things, needed))
            if missing != needed:
                missing = self._filling_the_sheet(things, missing)
            wanted.update({(number, index): copies for index, copies in enumerate(missing)})
        for number, own in enumerate(night.scenario.decks, len(night.decks)):
            for index, card in enumerate(own.cards):
                wanted[number, index] = self._choose(self._things.own_card(own, card), card.copies)
        return wanted

    def _filling_the_sheet(self, things: Sequence[Thing], missing: Sequence[int]) -> list[int]:
        """The copies to print, with a sheet's spare places given to cards that a story may need."""
        players = sum(member.plays for member in self._night.party)
        wanted = [thing for thing, copies in zip(things, missing, strict=True) if copies]
        is_topping_up = any(map(self._on_paper.elsewhere, wanted))
        filled = list(missing)
        spare = -sum(missing) % _CARDS_ON_A_SHEET if is_topping_up else 0
        for index, thing in enumerate(things):
            if spare and self._on_paper.elsewhere(thing) + filled[index] < players:
                self._note(thing, 1)
                filled[index] += 1
                spare -= 1
        return filled

    def _wants_blanks(self, deck: str) -> bool:
        return self._is_chosen(Thing(f"blanks of {deck}", stamp("blanks", deck)))


class Reprint(Selection):
    """Some children's sheets and some cards, whichever week printed them."""

    def __init__(self, night: GameNight, who: Sequence[str], cards: Sequence[str]) -> None:
        super().__init__(night)
        everybody = [*night.party, *night.absent]
        named = [member_called(everybody, name).at for name in who]
        self.members = [member for member in everybody if member.at in named]
        self.guides, self.tables, self.has_spare_sheets = [], [], False
        wanted = Copies()
        for typed in cards:
            wanted.update(card.place for card in _cards_called(typed, night))
        self._keep_cards(wanted)


def _cards_called(typed: str, night: GameNight) -> list[ListedCard]:
    """Each deck's card of that name, unless the name is one like "Loot/Crown"."""
    cards = list(listed_cards(night))
    spellings = [typed, *(game.card_name(typed) for game in night.games)]
    ways: list[Callable[[ListedCard], str]] = [lambda card: card.name, lambda card: card.full_name]
    for name_of in ways:
        if found := [card for card in cards if find(name_of(card), spellings)]:
            return found
    near = suggestion(typed, dict.fromkeys(card.name for card in cards))
    others = 'A reward is in "--only map", and any other part is reprinted likewise.'
    raise PrintgenError(f'There is no card called "{typed}". {near} {others}')


def _game_deck_with(deck: Deck, number: int, wanted: Copies, rainbow: Sequence[str]) -> Deck:
    """Each card has the colour that it has in the whole deck."""
    cards = []
    for index, (card, hue) in enumerate(zip(dict.fromkeys(deck.cards), cycle(rainbow))):
        cards += [replace(card, colour=card.colour or hue)] * wanted[number, index]
    return replace(deck, cards=tuple(cards), least_blanks=0)


def _own_deck_with(deck: OwnDeck, number: int, wanted: Copies) -> OwnDeck:
    """The deck with just those copies. The other cards stay, as colours and errors go by place."""
    cards = []
    for index, card in enumerate(deck.cards):
        cards.append(card.model_copy(update={"copies": wanted[number, index]}))
    blanks = None if any(card.copies for card in cards) else 0
    return deck.model_copy(update={"cards": tuple(cards), "blanks": blanks})
