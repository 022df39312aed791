"""Rocket House as files describe it: characters, a scenario's options, and the bundled content."""

from typing import Annotated, Literal

from pydantic import Field

from printgen.core import game
from printgen.core.dice import Die, one_of
from printgen.core.model import Model, Name, Names, OrRandom, Pictured, Text, or_a_list_at
from printgen.games.rocket_house.rules.ratings import AVERAGE, Rating
from printgen.games.rocket_house.rules.setting import MOST_TRAITS, ChosenSetting, Setting

SPECIAL_DICE = (6, 10, 20, 100)
_Ratings = Annotated[dict[Name, OrRandom[Rating]], Field(max_length=2 * MOST_TRAITS)]


class Character(game.Character):
    system: Literal["rocket-house"]
    """The game that this character belongs to."""
    setting: OrRandom[ChosenSetting] | None = None
    """The setting that this character comes from. Left out, it is the scenario's."""
    traits: OrRandom[_Ratings] = Field(default_factory=dict)
    """Dice in each of the setting's traits, as a number or a word. A trait that is left out is Average."""
    powers: OrRandom[Annotated[_Ratings, or_a_list_at(AVERAGE, _Ratings)]] = Field(default_factory=dict)
    """Those of the setting's powers that this character has, rated like traits."""


class Rules(Model):
    setting: ChosenSetting | None = None
    """`space` (the default), `storybook`, or a setting of your own."""
    special_die: Annotated[Die, one_of(*SPECIAL_DICE)] = 6
    """The die that looks different. A bigger one brings fewer surprises."""
    bank: Annotated[int, Field(ge=2, le=10)] | None = None
    """Save up benefits and complications, and make something big happen at this many."""
    secret_focus: bool = False
    """Move any number of dice between the axes, in secret, and show them together."""
    knock_out: bool = False
    """One hit of half a character's Fatigue knocks them out."""


class Options(Model):
    rocket_house: Rules = Field(default_factory=Rules)
    """The setting and optional rules for Rocket House."""


class CardWords(Pictured):
    badge: Text
    effect: Text
    text: Text
    colour: Name


class RocketHouseContent(game.GameContent):
    rating_words: Names
    """From 1 die upwards. The last stands for every higher number too."""
    basics: Setting
    """What every setting starts from."""
    settings: tuple[Setting, ...]
    """The first is the default."""
    deck: Name
    state_tag: Name
    states: dict[str, CardWords]
    manoeuvre_tag: Name
    manoeuvres: dict[str, CardWords]
