"""SIPS as the rest of printgen sees it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random

from printgen.core.cards import Deck
from printgen.core.findings import Finding, InvalidError, error, warning
from printgen.core.game import RolePlayingGame, Task
from printgen.core.model import RANDOM, find, plain
from printgen.core.problems import Code
from printgen.core.tables import Table
from printgen.games.sips.rules import deck, naming, odds, roll_tables, tasks
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.checks import check_character
from printgen.games.sips.rules.content import SipsContent
from printgen.games.sips.rules.options import Consequence, SipsOptions
from printgen.games.sips.rules.random_parts import roll_random_parts
from printgen.games.sips.rules.sheet import SheetView, optional_rules, sheet_of

ANY_POWER = "any"


class Sips(RolePlayingGame[SipsCharacter, SipsOptions, SipsContent]):
    """The rules of SIPS, under one scenario's options."""

    system = "sips"
    content_model = SipsContent

    def roll_random(self, character: SipsCharacter, dice: Random) -> SipsCharacter:
        rolled = roll_random_parts(self.printed(character), self.content, dice)
        return naming.as_typed(rolled, character, self.content)

    def printed(self, character: SipsCharacter) -> SipsCharacter:
        """The character with bundled names as printed.

        It is kept, since rating an adventure asks again for every task. The key is its `id`,
        because a character can't be hashed.
        """
        typed, printed = self._printed.get(id(character), (None, character))
        if typed is not character:
            printed = naming.printed_character(character, self.content)
            self._printed[id(character)] = character, printed
        return printed

    @cached_property
    def _printed(self) -> dict[int, tuple[SipsCharacter, SipsCharacter]]:
        return {}

    def printed_task(self, task: Task, party: Sequence[SipsCharacter] = ()) -> Task:
        return naming.printed_task(task, self.content)

    def check(self, character: SipsCharacter) -> Iterable[Finding]:
        return check_character(character, self.content.skills)

    def surprise(self) -> Mapping[str, object]:
        return dict.fromkeys(("age", "attributes", "skills", "power"), RANDOM)

    def dice(self, party: Sequence[SipsCharacter]) -> set[int | str]:
        needed = [die for one in party for die in (*one.dice.values(), one.power_die)]
        needed += [self.options.test_die for one in party if one.ranks]
        return {die for die in needed if die}

    def sheet(self, character: SipsCharacter | None = None) -> SheetView:
        """What a character's sheet shows, or with no character what a blank one does."""
        return sheet_of(self.printed(character or SipsCharacter()), self.content, self.options)

    def optional_rules(self) -> list[str]:
        """A line to print for each optional rule that is in force."""
        return optional_rules(self.content, self.options)

    @cached_property
    def consequences(self) -> list[Consequence]:
        """Each kind of card in this scenario's deck."""
        return deck.consequences_in_use(self.content.deck, self.options)

    def consequence_named(self, typed: str) -> Consequence:
        """The card that was typed, by any of its names. Raises InvalidError if there is none."""
        if card := self._consequences_by_name.get(plain(self.content.deck.names.printed(typed))):
            return card
        raise deck.no_such_card(typed, self.consequences)

    @cached_property
    def _consequences_by_name(self) -> dict[str, Consequence]:
        return {plain(card.name): card for card in self.consequences}

    def check_options(self) -> Iterable[Finding]:
        return deck.check_deck(self.consequences, self.content.deck, self.options)

    def follows_on(self, finding: Finding, gaps: Collection[str]) -> bool:
        return "consequences" in gaps and finding.at[-1:] in (("consequence",), ("becomes",))

    def decks(self, party: Sequence[SipsCharacter] = ()) -> Iterable[Deck]:
        heroes = [one.appearance for one in party if one.sheet != "card"]
        return [deck.printed_deck(self.content.deck, self.options, heroes)]

    def card_name(self, typed: str) -> str:
        return self.content.deck.names.printed(typed)

    def tables(self, party: Sequence[SipsCharacter] = ()) -> Sequence[Table]:
        return [self._consequence_table] if self.options.consequences.standard else []

    @cached_property
    def _consequence_table(self) -> Table:
        table = roll_tables.consequence_table(self.consequences, self.content)
        return table.with_scenes(deck.card_scenes(self.content.deck, self.options))

    def idea_tables(self) -> Mapping[str, Table]:
        return roll_tables.idea_tables(self.content)

    def check_task(self, task: Task, party: Sequence[SipsCharacter] = ()) -> Iterator[Finding]:
        for key, example in (("attribute", "feet"), ("difficulty", "3")):
            if getattr(task, key) is None:
                fix = f'Add a line such as "{key}: {example}".'
                yield error((key,), f'"{task.name}" has no {key}.', fix, Code("empty"))
        for key in ("attribute", "difficulty", "consequence"):
            try:
                yield from self._check_task_value(key, getattr(task, key))
            except InvalidError as invalid:
                yield invalid.finding((key,))
        task, party = self.printed_task(task), [self.printed(one) for one in party]
        yield from task.near_misses("skills", {name for one in party for name in one.ranks})
        yield from task.near_misses("powers", {one.power_name for one in party if one.power_name})

    def _check_task_value(self, key: str, typed: str | None) -> Iterator[Finding]:
        if typed is None:
            return
        if key == "attribute":
            tasks.attribute_named(typed, self.content)
        elif key == "consequence" and plain(typed) != RANDOM:
            self.consequence_named(typed)
        elif key == "difficulty" and tasks.difficulty_named(typed, self.content) > tasks.HEROIC:
            fix = "Most tasks are 2 to 4."
            code = Code("sips_too_hard", most=tasks.HEROIC)
            yield warning((key,), f"A difficulty above {tasks.HEROIC} is discouraging.", fix, code)

    def rolls(self, character: SipsCharacter) -> bool:
        return not character.has_no_numbers

    def chance(self, character: SipsCharacter, task: Task) -> Fraction:
        if not (attempt := self.attempt(character, task)):
            return Fraction(character.has_no_numbers)
        difficulty = tasks.difficulty_named(task.difficulty or "", self.content)
        return odds.chance(attempt, difficulty, self.options.success)

    def attempt(self, character: SipsCharacter, task: Task) -> tasks.Attempt | None:
        """What the character brings to a task, if they have a die for it."""
        character = self.printed(character)
        asked = tasks.attribute_named(task.attribute or "", self.content)
        attribute = tasks.rolled_attribute(character, asked)
        if attribute not in character.dice:
            return None
        powers = map(self.content.powers.names.printed, task.powers)
        power_applies = find(character.power_name, powers) or find(ANY_POWER, task.powers)
        return tasks.Attempt(
            die=character.dice[attribute],
            rank=tasks.best_rank(character, map(self.content.skills.names.printed, task.skills)),
            power=character.power_die if power_applies else None,
        )
