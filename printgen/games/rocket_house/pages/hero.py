"""What the Rocket House sheets and small card share."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.hero import RocketHero
from printgen.games.rocket_house.rules.models import CardWords, Character
from printgen.games.rocket_house.rules.pools import POOL_DIE
from printgen.games.rocket_house.rules.setting import Trait
from printgen.graphics.counting import cube
from printgen.graphics.layout import Column, Item, Panel, Row
from printgen.inputs.content import Words
from printgen.sheets.hero import HeroSheet
from printgen.sheets.pen import Align, sized, stretchy
from printgen.sheets.pictures import pictures_for

_BLANK_DICE, _BLANK_HEARTS = 8, 18
_SIDES = (("rocket-house-attack", "orange"), ("rocket-house-defence", "green"))
_LEAST_TRAY = 32
"""Two rows of real dice."""


class Rated(NamedTuple):
    """A trait or a power, with its dice and its picture."""

    trait: Trait
    dice: int
    icon: str
    colour: str


class RocketHouseSheet(HeroSheet[RocketHouse, Character]):
    """Any kind of sheet for a Rocket House hero."""

    @cached_property
    def say(self) -> Words:
        """The sheets' wording."""
        words: Words = self.artist.words("rocket-house-pages").sheet
        return words

    @cached_property
    def hero(self) -> RocketHero:
        """The rules' view of the hero."""
        return self.game.hero(self.character)

    @cached_property
    def rated(self) -> list[Rated]:
        """The traits and then the powers. The three that make Fatigue have its colour."""
        traits, powers = self.hero.traits, [] if self.blank else self.hero.powers
        basic = len(self.hero.basic_traits)
        colours = ["red"] * basic + ["yellow"] * (len(traits) - basic) + ["purple"] * len(powers)
        every = [*traits, *powers]
        icons = pictures_for([(trait.name, _own_icon(trait)) for trait, _ in every], "⭐")
        found = []
        for (trait, dice), icon, colour in zip(every, icons, colours, strict=True):
            found.append(Rated(trait, dice, icon, colour))
        return found

    @property
    def states(self) -> list[tuple[str, CardWords, int]]:
        """Each state that a hit can bring: its id, its card, and the damage that it takes."""
        thresholds = self.hero.toughness.thresholds(self.game.rules.knock_out)
        cards = self.game.content.states
        return [(str(state), cards[state], least) for state, least in thresholds.items()]

    @property
    def die_colour(self) -> str:
        """The hue of the pool's dice."""
        return self.artist.palette.of_die(POOL_DIE)

    def own_texts(self) -> list[str]:
        """What a family wrote about its own traits, for a sheet without the bundled words."""
        content = self.game.content
        bundled = set()
        for setting in (content.basics, *content.settings):
            bundled |= {one.text for one in (*setting.traits, *setting.powers)}
        traits = [one.trait for one in self.rated]
        return [f"{one.name}: {one.text}" for one in traits if one.text and one.text not in bundled]

    def pool(self, dice: int, size: float, most: float, align: Align = "centre") -> Item:
        """So many dice to pick up. On a blank sheet, squares to colour in."""
        if self.blank:
            return self.pen.marks("square", _BLANK_DICE, 4.5, 7, align=align)
        return self.pen.counters([cube(self.die_colour)] * dice, size, most, align)

    def hearts(self, size: float, most: float) -> Item:
        """A heart for each point of Fatigue."""
        count = _BLANK_HEARTS if self.blank else self.hero.toughness.fatigue
        return self.pen.marks("heart", count, size, most)

    def hit(self, card: CardWords, least: int, size: float) -> Item:
        """A hit of so much damage, and the picture of the state that it brings."""
        pen = self.pen
        number = pen.line()
        if not self.blank:
            number = pen.words(f"{least}+", 1.8 * size, "heading", lines=1)
        hit, state = pen.icon("💥", "orange", 0.85 * size), pen.icon(card.icon, card.colour, size)
        return Row([hit, sized(number, 1.2 * size), pen.arrow(card.colour, 4.5), state], 0.8)

    def mat(self, headings: Sequence[Sequence[Item]], between: Sequence[Item], gap: float) -> Item:
        """Two trays for real dice, each under its heading, with arrows in the gap between them."""
        pen, trays = self.pen, []
        for (art, colour), heading in zip(_SIDES, headings, strict=True):
            picture = pen.image(self.artist.art(art, colour), 14, 20)
            room = Row([picture, self.space(_LEAST_TRAY)], grow=1)
            edge = f"{colour}-deep"
            trays.append(Panel(Column([*heading, room]), None, edge, (2, 1.5), dash=(1.8, 1.4)))
        arrows = [stretchy(pen.arrow("green", 7), 0), stretchy(pen.arrow("orange", 7, 180), 0)]
        middle = Column([*arrows, *between], 1, width=pen.enlarged(gap))
        return Row([trays[0], middle, trays[1]], 1, grow=0.8)


def _own_icon(trait: Trait) -> str | None:
    return trait.icon if "icon" in trait.model_fields_set else None
