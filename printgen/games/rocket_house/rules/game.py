"""Rocket House, as the rest of printgen sees it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random

from printgen.core.cards import Card, Deck
from printgen.core.findings import Finding, InvalidError, error, suggestion, under, warning
from printgen.core.game import RolePlayingGame, Task
from printgen.core.model import RANDOM, find
from printgen.core.tables import Table
from printgen.games.rocket_house.rules.hero import Hero
from printgen.games.rocket_house.rules.models import Character, Options, RocketHouseContent, Rules
from printgen.games.rocket_house.rules.odds import success_chance
from printgen.games.rocket_house.rules.pools import POOL_DIE
from printgen.games.rocket_house.rules.ratings import AVERAGE, parse_difficulty
from printgen.games.rocket_house.rules.rolling_up import roll_up
from printgen.games.rocket_house.rules.setting import Setting
from printgen.games.rocket_house.rules.states import State

_MOST_SETS_OF_STATES = 2


class RocketHouse(RolePlayingGame[Character, Options, RocketHouseContent]):
    system = "rocket-house"
    content_model = RocketHouseContent

    @property
    def rules(self) -> Rules:
        return self.options.rocket_house

    @property
    def states(self) -> list[State]:
        return [state for state in State if self.rules.knock_out or state is not State.KNOCKED_OUT]

    def setting(self, chosen: Setting | str | None = None) -> Setting:
        """A setting in full. With none chosen, or one that is only the name of the scenario's, it is the scenario's."""
        shared = self.rules.setting or Setting(name=self.content.settings[0].name)
        if not isinstance(chosen, Setting) or self._only_names(chosen, shared):
            chosen = shared
        return self.content.in_full(chosen)

    def hero(self, character: Character) -> Hero:
        return Hero(character, self.setting(character.setting), self.content.basics.trait_names)

    def printed(self, character: Character) -> Character:
        return character.renamed(self.setting(character.setting).names.printed)

    def rating_word(self, dice: int) -> str:
        return self.content.rating_words[min(dice, len(self.content.rating_words)) - 1]

    def roll_random(self, character: Character, dice: Random) -> Character:
        """A rolled character notes their setting, so that their saved file stands alone."""
        if character.setting == RANDOM:
            settings = [Setting(name=self.content.setting_names.english(one.name)) for one in self.content.settings]
            dice.shuffle(settings)
            rolled = [self.roll_random(character.model_copy(update={"setting": one}), dice) for one in settings]
            return min(rolled, key=lambda one: len(list(self.check(one))))
        setting = self.setting(character.setting)
        done = roll_up(self.printed(character), setting, dice)
        done = done.renamed(setting.names.as_typed(character.rated_names))
        if done == character and character.name != RANDOM:
            return character
        return done.model_copy(update={"setting": character.setting or self.rules.setting})

    def check(self, character: Character) -> Iterator[Finding]:
        own = character.setting
        if isinstance(own, Setting) and own != self.rules.setting:
            yield from under(("setting",), self._check_setting(own))
        if self._is_known(own if isinstance(own, Setting) else self.rules.setting):
            yield from self.hero(character).check()

    def check_options(self) -> Iterator[Finding]:
        if self.rules.setting:
            yield from under(("rocket_house", "setting"), self._check_setting(self.rules.setting))

    def surprise(self) -> Mapping[str, object]:
        return {"traits": RANDOM, "powers": RANDOM}

    def dice(self, party: Sequence[Character]) -> set[int | str]:
        return {POOL_DIE, self.rules.special_die, *(die for table in self.tables(party) for die in table.real_dice)}

    def _possible_settings(self, party: Sequence[Character]) -> list[Setting]:
        """Those in play come first."""
        bundled = [] if self.rules.setting else [Setting(name=one.name) for one in self.content.settings]
        return [self.setting(one) for one in (*(hero.setting for hero in party), None, *bundled)]

    def printed_task(self, task: Task, party: Sequence[Character] = ()) -> Task:
        glossaries = [setting.names for setting in self._possible_settings(party)]

        def printed(name: str) -> str:
            return next((names.printed(name) for names in glossaries if names.id_of(name)), name)

        return task.renamed(attribute=printed, powers=printed, consequence=self.content.state_names.printed)

    def check_task(self, task: Task, party: Sequence[Character] = ()) -> Iterator[Finding]:
        task, settings = self.printed_task(task, party), self._possible_settings(party)
        powers = [name for setting in settings for name in setting.power_names]
        traits = list(dict.fromkeys(name for setting in settings for name in setting.trait_names))
        if not task.attribute and not task.powers:
            yield error((), f'"{task.name}" doesn\'t say which trait to roll.', f"Add attribute: {traits[0]}.")
        if task.attribute and not find(task.attribute, traits + powers):
            message = f'"{task.attribute}" is not a trait in this Rocket House setting.'
            yield error(("attribute",), message, suggestion(task.attribute, traits + powers))
        for index, name in enumerate(task.powers):
            if not find(name, powers):
                yield error(("powers", index), f'"{name}" is not a power in this setting.', suggestion(name, powers))
        if task.skills:
            yield warning(("skills",), "Rocket House has no skills, so these don't help.", "Name a trait or a power.")
        yield from self._check_stakes(task)

    def chance(self, character: Character, task: Task) -> Fraction:
        pool = self.hero(character).task_dice(task.attribute, task.powers)
        return success_chance(pool, parse_difficulty(task.difficulty or AVERAGE))

    def decks(self, party: Sequence[Character]) -> Iterator[Deck]:
        if party:
            states = [Card(**dict(self.content.states[state]), tag=self.content.state_tag) for state in self.states]
            moves = [Card(**dict(words), tag=self.content.manoeuvre_tag) for words in self.content.manoeuvres.values()]
            sets = min(len(party), _MOST_SETS_OF_STATES)
            yield Deck(self.content.deck, self.content.icon, (*moves, *states * sets), blank=Card())

    def tables(self, party: Sequence[Character] = ()) -> list[Table]:
        settings = [self.setting(character.setting) for character in party] or [self.setting()]
        return list({table.name: table for setting in settings for table in setting.tables}.values())

    def other_tables(self) -> list[Table]:
        return [table for setting in (*self.content.settings, self.content.basics) for table in setting.tables]

    def _only_names(self, chosen: Setting, other: Setting) -> bool:
        return chosen.model_fields_set == {"name"} and bool(self.content.setting_names.find(chosen.name, [other.name]))

    def _is_known(self, setting: Setting | None) -> bool:
        if setting and self.rules.setting and self._only_names(setting, self.rules.setting):
            setting = self.rules.setting
        return not setting or bool(setting.traits or self.content.setting_names.id_of(setting.name))

    def _check_setting(self, setting: Setting) -> Iterator[Finding]:
        if self._is_known(setting):
            yield from setting.check(self.setting(setting))
        else:
            fix = suggestion(setting.name, [one.name.lower() for one in self.content.settings])
            message = f'There is no setting called "{setting.name}".'
            yield error((), message, f"{fix} A setting of your own needs traits.")

    def _check_stakes(self, task: Task) -> Iterator[Finding]:
        try:
            parse_difficulty(task.difficulty or AVERAGE)
        except InvalidError as fault:
            yield error(("difficulty",), fault.message, fault.fix)
        states = [self.content.states[state].name for state in self.states]
        if task.consequence and not find(task.consequence, states):
            message = f'"{task.consequence}" is not a Rocket House state.'
            yield error(("consequence",), message, suggestion(task.consequence, states))
