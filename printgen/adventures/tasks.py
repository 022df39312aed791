"""Turns each of a story's tasks into what is printed: who rolls it, how, and what is at stake."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from printgen.adventures.difficulty import AIMS, TaskPlan, fair_roll
from printgen.adventures.fitted import FittedTask
from printgen.adventures.naming import Naming
from printgen.adventures.scenes import RatedTask
from printgen.adventures.story import StoryTask
from printgen.adventures.teams import Team, with_head_start
from printgen.core.findings import Keys
from printgen.core.fitting import AnyFitter, Aside, Bout, ExtraLines, Instruction, Level, Roll
from printgen.core.game import AnyRolePlayingGame, Task
from printgen.core.member import Member
from printgen.core.memory import Mending
from printgen.core.showdown import at_least, passes_in
from printgen.inputs.content import fill

_WITH_NO_HEROES = Fraction(3, 4)  # the chance that is assumed
_TASKS_IN_A_STORY = 8


class _Roller(NamedTuple):
    """A hero who rolls a task, in their own game's terms."""

    member: Member
    task: Task
    chance: Fraction
    head_start: int = 0


class TaskFitting:
    """Fits a story's tasks one after another, and counts the cards that they put at stake."""

    def __init__(
        self,
        heroes: Sequence[Member],
        fitters: Mapping[AnyRolePlayingGame, AnyFitter],
        teams: Sequence[Team],
        naming: Naming,
        level: Level,
        weeks: int = 0,
    ) -> None:
        """`weeks` is how many stories came before."""
        self._earlier_tasks = weeks * _TASKS_IN_A_STORY
        self._places = {member.at: place for place, member in enumerate(heroes)}
        self._fitters, self._teams, self._aims = fitters, teams, AIMS[level]
        self._naming, self._words = naming, naming.words
        self._turns_had = Counter[Keys]()
        self._risked: set[tuple[Keys, str]] = set()
        self._at_stake: dict[str, dict[str, set[Keys]]] = defaultdict(lambda: defaultdict(set))

    def cards(self) -> dict[str, dict[str, int]]:
        """For each game, how many heroes could be given each card."""
        cards = {}
        for system, heroes_by_card in self._at_stake.items():
            cards[system] = {name: len(heroes) for name, heroes in heroes_by_card.items()}
        return cards

    def put_at_stake(self, bout: Bout) -> None:
        """Counts the cards that a showdown may give out."""
        for team in self._teams:
            for hero in team.heroes:
                member = hero.member
                for card, names in bout.cards.items():
                    if member.character.name in names:
                        self._at_stake[member.game.system][card].add(member.at)

    def as_written(self, task: StoryTask, rated: RatedTask) -> FittedTask:
        """A task whose roll the family chose. Of those who are best at it, each has a turn."""
        rolls = []
        for game in rated.games:
            party = [member.character for member, _ in rated.chances if member.game is game]
            rolls.append(self._fitters[game].roll(task, party))
        able = [_Roller(member, task, chance) for member, chance in rated.chances]
        star = min(rated.best, key=lambda member: self._turns_had[member.at], default=None)
        for roller in able:
            self._cards_risked(roller)
        return self._fitted(task, rolls, able, star)

    def planned(self, task: StoryTask, plan: TaskPlan) -> tuple[FittedTask, RatedTask]:
        """A task that was fitted, and the same as a look's own `adventure.html` is given it."""
        rolls, able, in_games = [], [], []
        for team, way in plan.ways.items():
            in_game = way.task(task.name, self._consequence(task, team, plan))
            in_games.append(in_game)
            rolls.append(self._roll(team, in_game))
            for hero in team.heroes:
                head_start = plan.head_start_of(hero)
                able.append(_Roller(hero.member, in_game, hero.chance(way, head_start), head_start))
        able.sort(key=lambda roller: self._places[roller.member.at])
        rated = RatedTask(in_games[0], tuple((one.member, one.chance) for one in able))
        fitted = self._fitted(task, rolls, able, plan.star.member if plan.star else None)
        return replace(fitted, tips=(*fitted.tips, *self._questions(task, plan))), rated

    def mending(self, mending: Mending) -> FittedTask:
        """The task that puts last week right, for whoever is best at it."""
        name, success, fail = map(self._naming, (mending.name, mending.success, mending.fail))
        task = FittedTask("", name, success, fail, _WITH_NO_HEROES, ())
        rolls = []
        for team in self._teams:
            for hero in team.heroes:
                roll = fair_roll(hero, team, mending.needs or ["kindness"], self._aims.star)
                rolls.append((roll, team.instruct(hero, roll.way.task(), roll.head_start)))
        if not rolls:
            return task
        best, instruction = max(rolls, key=lambda one: (not one[0].head_start, one[0].chance))
        return replace(task, chance=best.chance, instructions=(instruction,))

    def _fitted(
        self, task: StoryTask, rolls: Sequence[Roll], able: Sequence[_Roller], star: Member | None
    ) -> FittedTask:
        leading = [roller for roller in able if roller.member is star]
        rollers = able if task.together else leading
        name = star.character.name if star else None
        together = task.alone if len(self._places) == 1 and task.alone else task.together
        chance, tips = self._chance(task, rollers)
        written = (task.wow, task.late, task.heroic, task.buy)
        wow, late, heroic, buy = (self._naming(line, name) for line in written)
        lines = ExtraLines(wow, late, heroic, buy, number=self._earlier_tasks + self._turns_had.total())
        asides: list[Aside] = []
        for member, in_game, *_ in leading:
            self._turns_had[member.at] += 1
            asides += self._fitters[member.game].asides(member.character, in_game, lines)
        return FittedTask(
            id=task.id or "",
            name=self._naming(task.name, name),
            success=self._naming(task.success, name),
            fail=self._naming(task.fail, name),
            chance=Fraction(0) if able and not rollers else chance,
            instructions=tuple(map(self._instruction, rollers)),
            rolls=tuple(rolls),
            chances={self._places[one.member.at]: one.chance for one in able},
            star=self._places[star.at] if star else None,
            stakes=self._stakes(rolls, rollers),
            is_one_at_risk=len(rollers) > 1,
            together=self._naming(together, name),
            tips=tips,
            asides=tuple(asides),
            ending=self._naming(task.ending, name),
        )

    def _chance(
        self,
        task: StoryTask,
        rollers: Sequence[_Roller],
    ) -> tuple[Fraction, tuple[str, ...]]:
        """The chance that a task works. If several roll, it comes with how many must pass."""
        if len(rollers) < 2:
            return (rollers[0].chance if rollers else _WITH_NO_HEROES), ()
        tally = passes_in([roller.chance for roller in rollers])
        aim = self._aims.star
        if task.heroic:
            aim += min(team.fitter.heroic_swing for team in self._teams)
        counts = range(1, len(rollers) + 1)
        enough = min(counts, key=lambda count: abs(at_least(tally, count) - aim))
        rule = fill(self._words.enough["one" if enough == 1 else "other"], n=enough)
        return at_least(tally, enough), (rule,)

    def _instruction(self, roller: _Roller) -> Instruction:
        member = roller.member
        told = self._fitters[member.game].instruct(member.character, roller.task, roller.head_start)
        return with_head_start(told, roller.head_start, self._words)

    def _stakes(self, rolls: Sequence[Roll], rollers: Sequence[_Roller]) -> dict[str, str]:
        """What failing brings in each game. For one hero, that is every card that they risk.

        Where several roll only one of them pays, so one card for each game is enough.
        """
        systems = {roller.member.game.system for roller in rollers}
        stakes = {}
        for roll in rolls:
            if roll.consequence and (roll.system in systems or not rollers):
                stakes[roll.system] = roll.consequence
        one_for_each_game = {roller.member.game: roller for roller in rollers}
        for roller in one_for_each_game.values():
            system, cards = roller.member.game.system, self._cards_risked(roller)
            if len(rollers) == 1 and system in stakes:
                stakes[system] = self._naming.files.listed(dict.fromkeys([stakes[system], *cards]))
        return stakes

    def _cards_risked(self, roller: _Roller) -> Sequence[str]:
        """The cards that a hero gets by failing, which are noted so that the deck has enough."""
        member = roller.member
        cards = self._fitters[member.game].cards_at_stake(member.character, roller.task)
        for card in cards:
            self._at_stake[member.game.system][card].add(member.at)
        return cards

    def _roll(self, team: Team, task: Task) -> Roll:
        roll = team.fitter.roll(task, team.party)
        if any(other is not team and other.fitter is team.fitter for other in self._teams):
            game = fill(self._words.variant, game=roll.game, variant=team.variant)
            return replace(roll, game=game)
        return roll

    def _consequence(self, task: StoryTask, team: Team, plan: TaskPlan) -> str | None:
        """The team's counterpart of a task's Consequence, unless it may not be risked again."""
        name = team.fitter.consequence(task.consequence) if task.consequence else None
        if not name or team.fitter.repeats_consequences:
            return name
        rolling = [hero for hero in team.heroes if task.together or hero is plan.star]
        risks = {(hero.member.at, name) for hero in rolling}
        if risks & self._risked:
            return None
        self._risked |= risks
        return name

    def _questions(self, task: StoryTask, plan: TaskPlan) -> Iterator[str]:
        """A child is asked how a talent helps, if the task doesn't suggest it."""
        if not (star := plan.star):
            return
        team = next(team for team in self._teams if star in team.heroes)
        used = team.instruct(star, plan.star_way.task()).sources
        brought = star.own((*plan.star_way.skills, *plan.star_way.powers))
        talents = [name for name in brought if name in used and not team.suits(task, name)]
        if talents:
            ask = self._words.ask_how_both if len(talents) > 1 else self._words.ask_how
            yield fill(ask, name=star.member.character.name, first=talents[0], second=talents[-1])
