"""Fits a story to a party: who stars in each task, how it is rolled, and whose names are read out."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.adventures.difficulty import Plan
from printgen.adventures.fitted import CastMember, FittedAdventure, FittedScene, FittedTask
from printgen.adventures.library import Library
from printgen.adventures.scenes import RatedScene, RatedTask, players_in, rate_scenes
from printgen.adventures.stars import Turn, share_out
from printgen.adventures.story import Scene, Story, StoryTask
from printgen.adventures.teams import Team, form_teams, open_fitter
from printgen.adventures.words import FittingWords
from printgen.core.findings import Finding, Keys, suggestion, warning
from printgen.core.fitting import BUMPS, FEELINGS, Roll
from printgen.core.game import AnyRolePlayingGame, ContentReader, Task
from printgen.core.member import Member
from printgen.core.model import find
from printgen.inputs.content import fill

_MOST_NAMES = 12  # to read out in one breath


class Fit(NamedTuple):
    adventure: FittedAdventure
    rated: list[RatedScene]
    """The same scenes, in the shape that a look's own `adventure.html` is given."""
    findings: list[Finding]


def fit_story(
    story: Story,
    games: Sequence[AnyRolePlayingGame],
    party: Sequence[Member],
    files: ContentReader,
    faulty: Collection[Keys] = (),
) -> Fit:
    """Tasks with `needs` are fitted, and the rest are rolled as they are written. `faulty` members get no chances."""
    rated, findings = rate_scenes(story.scenes, games, party, faulty)
    fitting = _Fitting(story, games, party, files, faulty)
    scenes = [fitting.scene(number, one) for number, one in enumerate(rated)]
    world = find(story.world or "", fitting.library.worlds) or ""
    adventure = FittedAdventure(
        id=story.id or "",
        title=story.title or "",
        world=world,
        world_name=fitting.library.worlds[world].name if world else "",
        icon=story.icon,
        minutes=story.minutes,
        summary=story.summary,
        scenes=tuple(scene for scene, _ in scenes),
        ending=fitting.named(story.ending),
        reward=story.reward,
        heroes=tuple(fitting.heroes),
        cards=fitting.cards(),
    )
    return Fit(adventure, [one for _, one in scenes], [*findings, *fitting.check_consequences()])


class _Fitting:
    def __init__(
        self,
        story: Story,
        games: Sequence[AnyRolePlayingGame],
        party: Sequence[Member],
        files: ContentReader,
        faulty: Collection[Keys],
    ) -> None:
        self.story, self.files, self.library = story, files, Library(files)
        self.words = files.model("fitting", FittingWords)
        self.heroes = [member for member in party if member.plays]
        self.fitters = {game: open_fitter(game, files) for game in games}
        self.players = players_in(party, faulty)
        self.teams = form_teams(self.fitters, self.players, self.words)
        self.turns = {
            (number, index): Turn(task, number, is_optional=bool(scene.choice))
            for number, scene in enumerate(story.scenes)
            for index, task in enumerate(scene.tasks)
            if task.needs
        }
        self.plans = share_out(list(self.turns.values()), self.teams)
        self._given: set[tuple[Team, str]] = set()
        self._at_risk: dict[tuple[str, str], set[Keys]] = defaultdict(set)

    def scene(self, number: int, rated: RatedScene) -> tuple[FittedScene, RatedScene]:
        scene = rated.scene
        pairs = []
        for index, (written, one) in enumerate(zip(scene.tasks, rated.tasks, strict=True)):
            turn = self.turns.get((number, index))
            pairs.append(self._fitted(turn) if turn else (self._as_written(written, one), one))
        tasks = tuple(task for task, _ in pairs)
        in_turn = self.heroes[number % len(self.heroes)] if self.heroes else None
        hero = next((task.star for task in tasks if task.star), in_turn)
        fitted = FittedScene(
            id=scene.id or str(number + 1),
            name=self.named(scene.name, hero),
            icon=scene.icon,
            place=find(scene.place or "", self.library.places) or "",
            picture=scene.picture,
            read=self.named(scene.read, hero),
            notes=self.named(scene.notes, hero),
            cast=tuple(self._cast(scene)),
            choice=self.named(scene.choice, hero),
            tasks=tasks,
        )
        named = scene.model_copy(update={"name": fitted.name, "read": fitted.read})
        return fitted, RatedScene(named, tuple(one for _, one in pairs))

    def named(self, text: str, hero: Member | None = None) -> str:
        """The text with {heroes} and {hero} filled in."""
        if "{" not in text:
            return text
        names = [member.character.name for member in self.heroes] or [self.words.nobody]
        heroes = self.words.everybody if len(names) > _MOST_NAMES else self.files.listed(names)
        return fill(text, heroes=heroes, hero=hero.character.name if hero else names[-1])

    def cards(self) -> dict[str, dict[str, int]]:
        cards: dict[str, dict[str, int]] = {}
        for (system, name), heroes in self._at_risk.items():
            cards.setdefault(system, {})[name] = len(heroes)
        return cards

    def check_consequences(self) -> Iterator[Finding]:
        for (number, index), turn in self.turns.items():
            wanted, known = turn.task.consequence, (*BUMPS, *FEELINGS)
            if wanted and not find(wanted, known) and not any(one.consequence(wanted) for one in self.fitters.values()):
                message = f'No game here has a Consequence called "{wanted}", so failing brings none.'
                yield warning(("scenes", number, "tasks", index, "consequence"), message, suggestion(wanted, known))

    def _cast(self, scene: Scene) -> Iterator[CastMember]:
        for typed in scene.cast:
            if key := find(typed, self.library.cast):
                renamed = find(key, self.story.cast)
                yield CastMember(key, self.story.cast[renamed] if renamed else self.library.cast[key])

    def _as_written(self, task: StoryTask, rated: RatedTask) -> FittedTask:
        rolls = []
        for game in rated.games:
            members = [member for member in self.players if member.game is game]
            rolls.append(self.fitters[game].roll(task, [member.character for member in members]))
            self._note_risks(members, task)
        return self._task(task, rolls, rated, None, [])

    def _fitted(self, turn: Turn) -> tuple[FittedTask, RatedTask]:
        plan = self.plans[turn]
        tasks = {team: way.task(turn.task.name, self._consequence(team, turn)) for team, way in plan.ways.items()}
        rolls, tips = [], list(self._star_tips(turn, plan))
        for team, task in tasks.items():
            self._note_risks([hero.member for hero in team.heroes], task)
            roll, tip = self._roll(team, task, self.named(turn.task.late))
            rolls.append(roll)
            tips.append(tip)
        found = {hero.member.at: chance for hero, chance in plan.chances().items()}
        chances = tuple((member, found[member.at]) for member in self.players if member.at in found)
        rated = RatedTask(next(iter(tasks.values()), turn.task), chances)
        best = {member.at: member for member in rated.best}
        star = best.get(turn.star.member.at, next(iter(best.values()), None)) if turn.star else None
        return self._task(turn.task, rolls, rated, star, tips), rated

    def _task(
        self, task: StoryTask, rolls: Sequence[Roll], rated: RatedTask, star: Member | None, tips: Sequence[str]
    ) -> FittedTask:
        is_alone = len(self.heroes) == 1
        rule = self.words.together if task.together and not is_alone else ""
        return FittedTask(
            id=task.id or "",
            name=self.named(task.name, star),
            success=self.named(task.success, star),
            fail=self.named(task.fail, star),
            ending=self.named(task.ending, star),
            together=self.named(task.alone if is_alone and task.alone else task.together, star),
            rolls=tuple(rolls),
            chances=rated.chances,
            star=star,
            tips=tuple(dict.fromkeys(filter(None, (rule, *tips)))),
        )

    def _roll(self, team: Team, task: Task, late: str) -> tuple[Roll, str]:
        roll = team.fitter.roll(task, team.party)
        if any(other is not team and other.fitter is team.fitter for other in self.teams):
            roll = replace(roll, game=fill(self.words.variant, game=roll.game, variant=team.variant))
        return team.fitter.against_time(roll, late, team.party) if late else (roll, "")

    def _consequence(self, team: Team, turn: Turn) -> str | None:
        name = team.fitter.consequence(turn.task.consequence) if turn.task.consequence else None
        if not name or ((team, name) in self._given and not team.fitter.repeats_consequences):
            return None
        self._given.add((team, name))
        return name

    def _note_risks(self, members: Sequence[Member], task: Task) -> None:
        for member in members:
            for name in self.fitters[member.game].cards_at_stake(member.character, task):
                self._at_risk[member.game.system, name].add(member.at)

    def _star_tips(self, turn: Turn, plan: Plan) -> Iterator[str]:
        """What the task doesn't suggest by itself, the child gets to explain."""
        if not (star := turn.star):
            return
        team, way = next((team, way) for team, way in plan.ways.items() if star in team.heroes)
        stretched = [skill for skill in star.own(way.skills) if not team.suits(turn.task, skill)]
        if talents := [*stretched, *way.powers]:
            ask = self.words.ask_two if len(talents) > 1 else self.words.ask_one
            yield fill(ask, name=star.member.character.name, first=talents[0], second=talents[-1])
        if plan.head_start:
            yield star.fitter.head_start_tip(star.member.character, way.task(), plan.head_start)
