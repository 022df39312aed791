"""Which of a game night's sheets, guides, tables and cards go on paper this time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from printgen.core.cards import Deck
from printgen.core.findings import suggestion
from printgen.core.game import AnyRolePlayingGame
from printgen.core.member import Member
from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.core.tables import Table
from printgen.decks.model import OwnDeck
from printgen.graphics.theme import Theme
from printgen.scenario.already_printed import AlreadyPrinted
from printgen.scenario.game_night import GameNight
from printgen.scenario.who import member_called

_CARDS_ON_A_SHEET = 8  # of poker size, on either paper


class Selection:
    """Everything."""

    def __init__(self, night: GameNight) -> None:
        self.members: Sequence[Member] = night.party
        self.guides: Sequence[AnyRolePlayingGame] = night.role_played
        self.tables: Sequence[Table] = night.tables
        self.decks: Sequence[Deck] = night.decks
        self.own_decks: Sequence[OwnDeck] = night.scenario.decks
        self._rainbow = night.content_files.model("theme", Theme).rainbow

    @property
    def cards(self) -> Counter[str]:
        """How many of each, by its name."""
        cards = Counter(card.name for deck in self.decks for card in deck.cards)
        for deck in self.own_decks:
            for card in deck.cards:
                cards[card.name] += card.copies
        return cards

    def _keep_cards(self, wanted: Counter[str]) -> None:
        """A deck that has none of them is left out."""
        left = Counter(wanted)
        decks = [_game_deck_with(deck, left, self._rainbow) for deck in self.decks]
        self.decks = [deck for deck in decks if deck.cards]
        self.own_decks = [_own_deck_with(deck, left) for deck in self.own_decks]


class OnlyNew(Selection):
    def __init__(self, night: GameNight, had: AlreadyPrinted) -> None:
        super().__init__(night)
        self.members = [
            member
            for member in night.party
            if not had.is_unchanged(member.character) or member.character.name in had.new_sheets
        ]
        self.guides = [game for game in self.guides if not find(game.system, had.games)]
        self.tables = [table for table in self.tables if not find(table.name, had.tables)]
        self._keep_cards(self._missing_cards(night, had))

    def _missing_cards(self, night: GameNight, had: AlreadyPrinted) -> Counter[str]:
        """More copies of a game's card take a sheet, so they wait for a week in which not every hero needs one."""
        copies = {plain(name): count for name, count in had.cards.items()}
        owned = Counter({name: copies.get(plain(name), 0) for name in self.cards})
        missing = self.cards - owned
        of_games = list(dict.fromkeys(card.name for deck in self.decks for card in deck.cards))
        topped_up = [name for name in of_games if missing[name] and owned[name]]
        if len(self.members) == len(night.party):
            return Counter({name: count for name, count in missing.items() if name not in topped_up})
        if topped_up:  # the rest of their sheet goes to the cards that another story may need more of
            players = sum(member.plays for member in night.party)
            short = (name for name in of_games if owned[name] + missing[name] < players)
            missing.update(islice(short, -sum(missing[name] for name in of_games) % _CARDS_ON_A_SHEET))
        return missing


class Reprint(Selection):
    """Some children's sheets and some cards, whatever the scenario leaves out."""

    def __init__(self, night: GameNight, who: Sequence[str], cards: Sequence[str]) -> None:
        super().__init__(night)
        named = [member_called(night.party, name).at for name in who]
        self.members = [member for member in night.party if member.at in named]
        self.guides, self.tables = [], []
        self._keep_cards(Counter(self._card_called(typed, night) for typed in cards))

    def _card_called(self, typed: str, night: GameNight) -> str:
        spellings = [typed, *(game.card_name(typed) for game in night.games)]
        if name := next(filter(None, (find(spelling, self.cards) for spelling in spellings)), None):
            return name
        others = 'A reward is in "--only map", and any other part is reprinted likewise.'
        raise PrintgenError(f'There is no card called "{typed}". {suggestion(typed, self.cards)} {others}')


def as_the_scenario_says(night: GameNight) -> Selection:
    had = night.scenario.already_printed
    chosen = OnlyNew(night, had) if had else Selection(night)
    elsewhere = [night.table(table) for game in night.played for table in game.tables_in_full()]
    chosen.tables = [table for table in chosen.tables if table not in elsewhere]
    return chosen


def _game_deck_with(deck: Deck, left: Counter[str], rainbow: Sequence[str]) -> Deck:
    """Takes its cards out of `left`. Each has the colour that it has in the whole deck."""
    cards = []
    for card, hue in zip(dict.fromkeys(deck.cards), cycle(rainbow)):
        cards += [replace(card, colour=card.colour or hue)] * left.pop(card.name, 0)
    return replace(deck, cards=tuple(cards), least_blanks=0)


def _own_deck_with(deck: OwnDeck, left: Counter[str]) -> OwnDeck:
    """The other cards stay in it with no copies, since its colours and its errors go by their places."""
    cards = tuple(card.model_copy(update={"copies": left.pop(card.name, 0)}) for card in deck.cards)
    return deck.model_copy(update={"cards": cards, "blanks": None if any(card.copies for card in cards) else 0})
