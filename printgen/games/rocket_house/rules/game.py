"""Rocket House, as the rest of printgen sees it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random

from printgen.core.cards import Deck
from printgen.core.findings import Finding, InvalidError, error, suggestion, under, warning
from printgen.core.game import RolePlayingGame, Task
from printgen.core.model import RANDOM, find
from printgen.core.problems import Code
from printgen.core.tables import Table
from printgen.games.rocket_house.rules.deck import printed_deck
from printgen.games.rocket_house.rules.hero import RocketHero
from printgen.games.rocket_house.rules.models import Character, Options, RocketHouseContent, Rules
from printgen.games.rocket_house.rules.odds import success_chance
from printgen.games.rocket_house.rules.pools import POOL_DIE
from printgen.games.rocket_house.rules.ratings import AVERAGE, parse_difficulty
from printgen.games.rocket_house.rules.rolling_up import roll_up
from printgen.games.rocket_house.rules.setting import Setting
from printgen.games.rocket_house.rules.states import State


class RocketHouse(RolePlayingGame[Character, Options, RocketHouseContent]):
    """The rules of Rocket House, under one scenario's options."""

    system = "rocket-house"
    content_model = RocketHouseContent

    @property
    def rules(self) -> Rules:
        """The scenario's own section for this game."""
        return self.options.rocket_house

    @property
    def states(self) -> list[State]:
        """The states that a hit can bring under these rules."""
        return [state for state in State if self.rules.knock_out or state is not State.KNOCKED_OUT]

    def setting(self, chosen: Setting | str | None = None) -> Setting:
        """A setting in full.

        With none chosen, or only the name of the scenario's, it is the scenario's.
        """
        shared = self.rules.setting or Setting(name=self.content.settings[0].name)
        if not isinstance(chosen, Setting) or self._only_names(chosen, shared):
            chosen = shared
        return self.content.in_full(chosen)

    def hero(self, character: Character) -> RocketHero:
        """The character as they are today."""
        return self.as_made(character).grown()

    def as_made(self, character: Character) -> RocketHero:
        """The character without what they have earned in play."""
        setting = self.setting(character.setting)
        return RocketHero(character, setting, self.content.basics.trait_names)

    def printed(self, character: Character) -> Character:
        return character.renamed(self.setting(character.setting).names.printed)

    def rating_word(self, dice: int) -> str:
        """The word for a rating, such as "Good"."""
        return self.content.rating_words[min(dice, len(self.content.rating_words)) - 1]

    def roll_random(self, character: Character, dice: Random) -> Character:
        """A rolled character notes their setting, so that their saved file stands alone."""
        if character.setting == RANDOM:
            english = self.content.setting_names.english
            settings = [Setting(name=english(one.name)) for one in self.content.settings]
            dice.shuffle(settings)
            placed = [character.model_copy(update={"setting": one}) for one in settings]
            rolled = [self.roll_random(one, dice) for one in placed]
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
            yield from self.as_made(character).check()

    def check_options(self) -> Iterator[Finding]:
        if self.rules.setting:
            yield from under(("rocket_house", "setting"), self._check_setting(self.rules.setting))

    def surprise(self) -> Mapping[str, object]:
        return {"traits": RANDOM, "powers": RANDOM}

    def dice(self, party: Sequence[Character]) -> set[int | str]:
        of_tables = [die for table in self.tables(party) for die in table.real_dice]
        return {POOL_DIE, self.rules.special_die, *of_tables}

    def _possible_settings(self, party: Sequence[Character]) -> list[Setting]:
        """The settings that a task's names may come from, with those in play first."""
        settings = [self.setting(character.setting) for character in party]
        settings.append(self.setting())
        if not self.rules.setting:
            settings += [self.setting(Setting(name=one.name)) for one in self.content.settings]
        return settings

    def printed_task(self, task: Task, party: Sequence[Character] = ()) -> Task:
        glossaries = [setting.names for setting in self._possible_settings(party)]

        def printed(name: str) -> str:
            return next((names.printed(name) for names in glossaries if names.id_of(name)), name)

        state = self.content.state_names.printed
        return task.renamed(attribute=printed, powers=printed, consequence=state)

    def check_task(self, task: Task, party: Sequence[Character] = ()) -> Iterator[Finding]:
        task, settings = self.printed_task(task, party), self._possible_settings(party)
        powers = [name for setting in settings for name in setting.power_names]
        traits = list(dict.fromkeys(name for setting in settings for name in setting.trait_names))
        if not task.attribute and not task.powers:
            fix = f"Add attribute: {traits[0]}."
            code = Code("rocket_no_trait", name=task.name)
            yield error((), f'"{task.name}" doesn\'t say which trait to roll.', fix, code)
        if task.attribute and not find(task.attribute, traits + powers):
            message = f'"{task.attribute}" is not a trait in this Rocket House setting.'
            code = Code("choose_one_of", typed=task.attribute, choices=", ".join(traits))
            yield error(("attribute",), message, suggestion(task.attribute, traits + powers), code)
        for index, name in enumerate(task.powers):
            if not find(name, powers):
                message = f'"{name}" is not a power in this setting.'
                code = Code("choose_one_of", typed=name, choices=", ".join(powers))
                yield error(("powers", index), message, suggestion(name, powers), code)
        if task.skills:
            message = "Rocket House has no skills, so these don't help."
            fix = "Name a trait or a power."
            yield warning(("skills",), message, fix, Code("unused_here"))
        yield from self._check_stakes(task)

    def chance(self, character: Character, task: Task) -> Fraction:
        pool = self.hero(character).task_dice(task.attribute, task.powers)
        return success_chance(pool, parse_difficulty(task.difficulty or AVERAGE))

    def decks(self, party: Sequence[Character]) -> Iterator[Deck]:
        if party:
            yield printed_deck(self.content, self.states, party)

    def tables(self, party: Sequence[Character] = ()) -> list[Table]:
        settings = [self.setting(character.setting) for character in party] or [self.setting()]
        by_name = {table.name: table for setting in settings for table in setting.tables}
        return list(by_name.values())

    def other_tables(self) -> list[Table]:
        settings = (*self.content.settings, self.content.basics)
        return [table for setting in settings for table in setting.tables]

    def _only_names(self, chosen: Setting, other: Setting) -> bool:
        has_its_name = bool(self.content.setting_names.find(chosen.name, [other.name]))
        return has_its_name and chosen.model_fields_set == {"name"}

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
            yield fault.finding(("difficulty",))
        states = [self.content.states[state].name for state in self.states]
        if task.consequence and not find(task.consequence, states):
            message = f'"{task.consequence}" is not a Rocket House state.'
            code = Code("no_such_stake", name=task.consequence)
            yield error(("consequence",), message, suggestion(task.consequence, states), code)
