"""Everything that is in force for one game. The board, cards, guide and simulator all read this and nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from printgen.core.findings import Finding, error, under
from printgen.core.game import Character
from printgen.core.tables import Table
from printgen.games.space_pirates.rules import starter_setup
from printgen.games.space_pirates.rules.content import Business, PiratesContent, Presets
from printgen.games.space_pirates.rules.deck import DecisionCard, decision_deck
from printgen.games.space_pirates.rules.roster import Astronaut, check_crew, choose_crew
from printgen.games.space_pirates.rules.settings import Difficulty, Numbers, Rules, Scale, Settings, Variants
from printgen.games.space_pirates.rules.ship import CONSOLES, Kind, Ship
from printgen.games.space_pirates.rules.ship_choice import check_scale, choose_ship

_EMPTIED_FIRST = ("power", "pilot", "shields", "medical")


@dataclass(frozen=True)
class Tokens:
    cells: int
    doors: int
    """Including each airlock's outer door."""
    astronauts: int
    pirates: int
    bridge_sections: int
    markers: int
    """One for each track: every astronaut's health and shields, the pirate ship's hull and shields, and ships left."""
    pirate_hits: int
    """To lay beside pirates who have been hit but not yet defeated."""


@dataclass(frozen=True)
class Setup:
    ship: Ship
    crew: tuple[Astronaut, ...]
    numbers: Numbers
    by_hand: frozenset[str]
    """Which of the numbers the family set."""
    variants: Variants
    difficulty: Difficulty
    d6_only: bool
    one_ship: bool
    scale: Scale
    content: PiratesContent
    rules: Rules = "full"

    @property
    def is_starter(self) -> bool:
        return self.rules == "starter"

    @cached_property
    def power_cells(self) -> tuple[int, ...]:
        """The room that each cell starts in: fitted, if that room is a console."""
        if self.is_starter:
            return starter_setup.cell_rooms(self.ship)
        empty = _EMPTIED_FIRST[: self.numbers.empty_consoles]
        fitted = [room.number for room in self.ship.rooms if room.kind in CONSOLES and room.kind not in empty]
        stores = self.ship.of_kind("storage")
        return (*fitted, *(stores[cell % len(stores)].number for cell in range(self.numbers.store_cells)))

    @property
    def cells_to_lose(self) -> int:
        """How many cells the pirates must get away with to win."""
        return starter_setup.CELLS_TO_LOSE if self.is_starter else len(self.power_cells)

    @cached_property
    def trail(self) -> dict[int, int]:
        """In the starter game, the room that a thief runs to from each room. The last is the bridge, 0."""
        return starter_setup.trail(self.ship)

    @cached_property
    def starter_deck(self) -> tuple[starter_setup.StarterCard, ...]:
        return starter_setup.deck(self.power_cells)

    @cached_property
    def start_room(self) -> int:
        """Where the crew starts, and where the defeated sleep."""
        return self.ship.of_kind("medical")[0].number

    @cached_property
    def orders(self) -> tuple[Business, ...]:
        """The pirates' order of business, as their reference card prints it."""
        return tuple(order.do for order in self.content.orders)

    @cached_property
    def deck(self) -> tuple[DecisionCard, ...]:
        return decision_deck(self.numbers.pirate_die, [lock.room for lock in self.ship.airlocks], self.content.talk)

    @cached_property
    def high_rolls(self) -> range:
        """The faces of the crew's die that pass a check."""
        return range(self.numbers.crew_die // 2 + 1, self.numbers.crew_die + 1)

    def is_off(self, console: Kind) -> bool:
        """Shields has nothing to give to a crew that has none."""
        return console == "shields" and not self.numbers.shields

    @property
    def tables(self) -> tuple[Table, ...]:
        """Ties are settled with the crew's d12 if they have one, and otherwise with an ordinary die."""
        if self.is_starter:
            return ()
        return (self.content.tables["choices" if self.numbers.crew_die == 12 else "choices_d6"],)

    @property
    def dice(self) -> tuple[int, ...]:
        """The real dice to play with. The pirates need none, since they roll with their deck."""
        return (self.numbers.crew_die,)

    @property
    def tokens(self) -> Tokens:
        numbers, crew = self.numbers, len(self.crew)
        return Tokens(
            cells=len(self.power_cells),
            doors=len(self.ship.doors) + len(self.ship.airlocks),
            astronauts=crew,
            pirates=numbers.pirates,
            bridge_sections=numbers.bridge_sections,
            markers=crew * (1 + bool(numbers.shields)) + 1 + bool(numbers.ship_shields) + (numbers.ships > 1),
            pirate_hits=numbers.pirates * (numbers.pirate_shields + numbers.pirate_health - 1),
        )


def set_up(
    settings: Settings, content: PiratesContent, presets: Presets, players: Sequence[Character], seed: int
) -> tuple[Setup | None, list[Finding]]:
    """Findings are relative to the section. There is no Setup if any of them is an error."""
    ship, about_ship = choose_ship(settings.ship, content, seed)
    crew = choose_crew(settings, content, players)
    is_starter = settings.rules == "starter"
    findings = [*under(("ship",), about_ship), *check_crew(settings, crew, players)]
    findings += starter_setup.check(settings, len(crew)) if is_starter else _check_options(settings)
    findings += check_scale(settings.scale, ship) if ship else ()
    if ship is None or any(finding.severity == "error" for finding in findings):
        return None, findings
    preset = presets.numbers(settings.difficulty, len(crew), settings.d6_only, settings.one_ship)
    settable = starter_setup.SETTABLE if is_starter else Numbers.model_fields
    by_hand = {key: value for key, value in settings if key in settings.model_fields_set and key in settable}
    return Setup(
        ship=ship,
        crew=crew,
        numbers=(starter_setup.NUMBERS if is_starter else preset).model_copy(update=by_hand),
        by_hand=frozenset(by_hand),
        variants=Variants(**settings.model_dump(include=set(Variants.model_fields))),
        difficulty=settings.difficulty,
        d6_only=settings.d6_only,
        one_ship=settings.one_ship,
        scale=settings.scale,
        content=content,
        rules=settings.rules,
    ), findings


def _check_options(settings: Settings) -> Iterator[Finding]:
    """An option and a number that contradict it can't both be meant."""
    for option, key, needed in (("d6_only", "crew_die", 6), ("d6_only", "pirate_die", 6), ("one_ship", "ships", 1)):
        if getattr(settings, option) and key in settings.model_fields_set and getattr(settings, key) != needed:
            yield error((key,), f'"{key}" goes against "{option}".', "Remove one of the two.")
