"""Rocket House as files describe it: characters, a scenario's options, and the bundled content."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from printgen.core import game
from printgen.core.dice import Die, one_of
from printgen.core.glossary import Glossary, Rename, renamed_keys
from printgen.core.model import Model, Name, Names, OrRandom, Pictured, Text, or_a_list_at
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE, Rating
from printgen.games.rocket_house.rules.setting import MOST_TRAITS, ChosenSetting, Setting

SPECIAL_DICE = (6, 10, 20, 100)
_Ratings = Annotated[dict[Name, OrRandom[Rating]], Field(max_length=2 * MOST_TRAITS)]
_Powers = Annotated[_Ratings, or_a_list_at(AVERAGE, _Ratings)]
_MoreDice = Annotated[int, Field(ge=0, le=MOST_DICE)]
_Earned = Annotated[dict[Name, _MoreDice], Field(max_length=2 * MOST_TRAITS)]


class Character(game.Character):
    """A Rocket House character."""

    system: Literal["rocket-house"]
    """The game that this character belongs to."""
    setting: OrRandom[ChosenSetting] | None = None
    """The setting that this character comes from. Left out, it is the scenario's."""
    traits: OrRandom[_Ratings] = Field(default_factory=dict)
    """Dice in each of the setting's traits, as a number or a word. One left out is Average."""
    powers: OrRandom[_Powers] = Field(default_factory=dict)
    """Those of the setting's powers that this character has, rated like traits."""
    earned: _Earned = Field(default_factory=dict)
    """Growth in play: the dice added to each trait or power."""

    @property
    def rated_names(self) -> list[str]:
        """The traits and powers that are listed, as they are typed."""
        parts = [part for part in (self.traits, self.powers) if isinstance(part, dict)]
        return [name for part in parts for name in part]

    def renamed(self, rename: Rename) -> "Character":
        """The character with each trait's and power's name put through `rename`."""
        changes = {}
        for key, part in ("traits", self.traits), ("powers", self.powers):
            if part and isinstance(part, dict):
                changes[key] = renamed_keys(part, rename)
        return self.model_copy(update=changes)


class Rules(Model):
    """The setting and the optional rules."""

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
    """The key that Rocket House adds to a scenario."""

    rocket_house: Rules = Field(default_factory=Rules)
    """The setting and optional rules for Rocket House."""


class CardWords(Pictured):
    """What the card for a state or a manoeuvre says."""

    badge: Text
    effect: Text
    text: Text
    colour: Name


class RocketHouseContent(game.GameContent):
    """All the bundled settings, words and pictures of Rocket House."""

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

    @cached_property
    def setting_names(self) -> Glossary:
        """The glossary of the bundled settings."""
        return self.glossary(lambda content: [setting.name for setting in content.settings])

    @cached_property
    def state_names(self) -> Glossary:
        """The glossary of the states."""
        return self.glossary(lambda game: [one.name for one in game.states.values()], self.states)

    def in_full(self, chosen: Setting) -> Setting:
        """A setting with all that it leaves unsaid.

        One with no traits of its own starts from the bundled one that it names.
        """
        printed = self.setting_names.printed(chosen.name)
        names = [setting.name for setting in self.settings]
        index = names.index(printed) if printed in names and not chosen.traits else None
        base = self._bases[index]
        whole = chosen.printed(base.names, base.action_names).over(base)
        return whole if index is None else whole.model_copy(update={"name": base.name})

    @cached_property
    def _bases(self) -> dict[int | None, Setting]:
        return {index: self._base(index) for index in (None, *range(len(self.settings)))}

    def _base(self, index: int | None) -> Setting:
        """A bundled setting over the basics, or the basics alone.

        Each has its own glossary, since two may translate the same trait differently.
        """

        def layers(content: RocketHouseContent) -> list[Setting]:
            return [content.basics] if index is None else [content.basics, content.settings[index]]

        def rated(content: RocketHouseContent) -> list[str]:
            return [name for one in layers(content) for name in one.trait_names + one.power_names]

        def action_names(content: RocketHouseContent) -> list[str]:
            return [action.name for one in layers(content) for action in one.actions]

        names, actions = self.glossary(rated), self.glossary(action_names)
        basics, *bundled = (layer.printed(names, actions) for layer in layers(self))
        return bundled[0].over(basics) if bundled else basics
