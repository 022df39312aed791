"""Fits a story to a party, a level and what the heroes have played before."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.adventures import endings
from printgen.adventures.difficulty import AIMS
from printgen.adventures.fitted import (
    CastMember,
    FittedAdventure,
    FittedEnding,
    FittedPuzzle,
    FittedScene,
    FittedShowdown,
    Player,
    PuttingRight,
    Track,
)
from printgen.adventures.library import Library
from printgen.adventures.naming import Naming
from printgen.adventures.remembering import Past
from printgen.adventures.routes import find_exits, routes_through, scene_id
from printgen.adventures.scenes import RatedScene, players_in, rate_scenes
from printgen.adventures.seasons import fit_season
from printgen.adventures.showdowns import bout_for
from printgen.adventures.stars import share_out, turns_in
from printgen.adventures.story import Showdown, Story, StoryTask, Tokens
from printgen.adventures.tasks import TaskFitting
from printgen.adventures.teams import form_teams, open_fitter
from printgen.adventures.timetable import timetable_of
from printgen.adventures.words import FittingWords
from printgen.core import limits
from printgen.core.appearance import Appearance
from printgen.core.findings import Finding, Keys, error, suggestion, warning
from printgen.core.fitting import BUMPS, FEELINGS, AnyFitter, Contest, Level
from printgen.core.game import AnyRolePlayingGame, Character, ContentReader
from printgen.core.growth import earns_a_point, growth_in
from printgen.core.member import Member
from printgen.core.memory import Memory, Mending
from printgen.core.model import find
from printgen.core.problems import Code
from printgen.inputs.content import fill

_A_FAMILY = 2
"""The number of children for whom a story's own `minutes` hold."""


@dataclass(frozen=True)
class Occasion:
    """What else shapes a telling of a story, beside who plays."""

    level: Level = "little"
    season: str | None = None
    """The id of the world whose season is being played."""
    memory: Memory = Memory()  # noqa: RUF009


class Fit(NamedTuple):
    """A fitted story, and what is wrong with it."""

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
    occasion: Occasion | None = None,
) -> Fit:
    """Fits the tasks that have `needs`, and rates the rest. `faulty` members get no chances."""
    return _Fitting(story, games, party, files, faulty, occasion or Occasion()).fit()


def _player(member: Member) -> Player:
    character = member.character
    look = character.appearance if isinstance(character.appearance, Appearance) else None
    return Player(character.name, member.game.system, character.portrait, look)


class _Fitting:
    def __init__(
        self,
        story: Story,
        games: Sequence[AnyRolePlayingGame],
        party: Sequence[Member],
        files: ContentReader,
        faulty: Collection[Keys],
        occasion: Occasion,
    ) -> None:
        self.story, self.occasion, self.library = story, occasion, Library(files)
        self.is_older = occasion.level == "older"
        self.words = files.model("fitting", FittingWords)
        self.heroes = [member for member in party if member.plays]
        self.named = Naming([member.character.name for member in self.heroes], self.words, files)
        self.past = Past(occasion.memory, self.library, self.named)
        self.fitters = {game: open_fitter(game, files) for game in games}
        self.teams = form_teams(self.fitters, players_in(party, faulty), self.words)
        self.tasks = TaskFitting(
            self.heroes, self.fitters, self.teams, self.named, occasion.level, len(self.past.nights)
        )
        self.rated, self.findings = rate_scenes(story.scenes, games, party, faulty)
        self.exits, self.route_errors = find_exits(story)
        choosers = [self._decider(number) for number in range(len(story.scenes))]
        turns = turns_in(story, routes_through(self.exits), choosers)
        self.plans = share_out(turns, self.teams, AIMS[occasion.level], len(self.past.nights))

    def fit(self) -> Fit:
        story, occasion = self.story, self.occasion
        pairs = [self._scene(number) for number in range(len(story.scenes))]
        scenes = [scene for scene, _ in pairs]
        fitted_endings, track = self._endings(scenes)
        scenes[0] = self._as_opening(scenes[0])
        season = fit_season(occasion.season or "", story.id or "", self.library, occasion.memory, self.named)
        is_finale = bool(season and season.night == len(season.places))
        mending = self._mending(fitted_endings)
        adventure = FittedAdventure(
            id=story.id or "",
            title=story.title or "",
            scenes=tuple(scenes),
            heroes=tuple(map(_player, self.heroes)),
            author=story.author or "",
            world=find(story.world or "", self.library.worlds) or "",
            icon=story.icon,
            minutes=story.minutes,
            summary=story.summary,
            night=story.night,
            level=occasion.level,
            prologue=self._prologue(),
            track=track,
            endings=fitted_endings,
            ending=self.named(story.ending),
            mending=None if is_finale else mending,
            epilogue=self._putting_right(mending) if mending and is_finale else None,
            reward=story.reward,
            season=season,
            briefings=self._notes(lambda fitter, party: fitter.briefing(party)),
            debriefings=self._notes(lambda fitter, party: fitter.debriefing(party)),
            growth=self._growth(),
            has_keepsakes=any(night.keepsake for night in self.past.nights),
            cards=self.tasks.cards(),
        )
        if story.minutes and len(self.heroes) > _A_FAMILY and not self.route_errors:
            adventure = replace(adventure, minutes=max(story.minutes, timetable_of(adventure).story))
        findings = [*self.findings, *self.route_errors, *self._check_consequences()]
        return Fit(adventure, [rated for _, rated in pairs], findings)

    def _scene(self, number: int) -> tuple[FittedScene, RatedScene]:
        scene, tasks, rated_tasks = self.story.scenes[number], [], []
        for index, task in enumerate(scene.tasks):
            rated = self.rated[number].tasks[index]
            if plan := self.plans.get((number, index)):
                fitted, rated = self.tasks.planned(task, plan)
                fitted = replace(fitted, tips=(*fitted.tips, *self._second_tries(task)))
            else:
                fitted = self.tasks.as_written(task, rated)
            tasks.append(fitted)
            rated_tasks.append(rated)
        names = self.named.names
        stars = [task.star for task in tasks if task.star is not None]
        hero = names[stars[0] if stars else number % len(names)] if names else None
        read = self.past.read_of(scene, hero)
        puzzle = None
        if self.is_older and (asked := scene.puzzle):
            lines = (asked.read, asked.answer, asked.right, asked.wrong)
            puzzle = FittedPuzzle(*(self.named(line, hero) for line in lines))
        cast = list(filter(None, map(self._cast_member, scene.cast)))
        showdown = self._showdown(scene.showdown, cast) if scene.showdown else None
        met = [*cast, showdown.opponent if showdown else None]
        fitted_scene = FittedScene(
            id=scene_id(scene, number),
            name=self.named(scene.name, hero),
            read=read,
            tasks=tuple(tasks),
            exits=self.exits[number],
            icon=scene.icon,
            place=find(scene.place or "", self.library.places) or "",
            picture=scene.picture,
            notes=self.named(scene.notes, hero),
            aim=self.named(scene.aim, hero),
            cast=tuple(dict.fromkeys(filter(None, met))),
            moments=self.past.moments_in(scene, hero),
            clue=self.named(scene.clue, hero) if self.is_older else "",
            puzzle=puzzle,
            choice=self.named(scene.choice, hero),
            decider=self._decider(number),
            showdown=showdown,
        )
        named = scene.model_copy(update={"name": fitted_scene.name, "read": read})
        return fitted_scene, RatedScene(named, tuple(rated_tasks))

    def _decider(self, number: int) -> str:
        """The hero who settles a scene's choice. They take turns, from week to week too."""
        names, scenes = self.named.names, self.story.scenes
        if len(names) < 2 or not scenes[number].choice:
            return ""
        earlier = len(self.past.nights) + sum(bool(scene.choice) for scene in scenes[:number])
        return names[earlier % len(names)]

    def _second_tries(self, task: StoryTask) -> tuple[str, ...]:
        """A sentence for each keepsake from this world that helps with what a task most needs."""
        keepsakes = self.past.keepsakes_for(task.needs[0], self.story.world)
        return tuple(fill(self.words.second_try, keepsake=name) for name in keepsakes)

    def _as_opening(self, scene: FittedScene) -> FittedScene:
        """The first scene, which also says whether time has gone back."""
        if self.past.has_played(self.library.from_then_on(self.story.id or "")):
            return replace(scene, read=f"{self.words.back_in_time}\n{scene.read}")
        return scene

    def _cast_member(self, typed: str) -> CastMember | None:
        """One of the story's own creatures or of the library's, if they have a picture."""
        own_key, bundled = find(typed, self.story.cast), find(typed, self.library.cast)
        own = self.story.cast[own_key] if own_key else None
        if own and (own.picture or bundled):
            return CastMember(bundled or own_key or "", own.name, own.picture)
        return CastMember(bundled, self.library.cast[bundled]) if bundled else None

    def _showdown(self, showdown: Showdown, cast: Sequence[CastMember]) -> FittedShowdown:
        """If the scene's cast has another drawing of the opponent, that one is used."""
        usual = self._cast_member(showdown.opponent)
        opponent = next((one for one in cast if usual and one.name == usual.name), usual)
        contest = Contest(
            opponent=opponent.name if opponent else showdown.opponent,
            press=showdown.press.name,
            press_need=showdown.press.needs,
            hold=showdown.hold.name,
            hold_need=showdown.hold.needs,
            push=self.named(showdown.moves.push),
            trick=self.named(showdown.moves.trick),
            guard=self.named(showdown.moves.guard),
            level=self.occasion.level,
            consequence=showdown.consequence,
            night=len(self.occasion.memory.nights),
        )
        bout = bout_for(contest, self.teams, self.words)
        self.tasks.put_at_stake(bout)
        return FittedShowdown(
            name=self.named(showdown.name),
            read=self.named(showdown.read),
            win=self.named(showdown.win),
            lose=self.named(showdown.lose),
            bout=bout,
            opponent=opponent,
        )

    def _notes(self, note_of: Callable[[AnyFitter, list[Character]], str]) -> tuple[str, ...]:
        """Each game's note. With several games at one table, each says which it is about."""
        notes = []
        for game, fitter in self.fitters.items():
            party = [member.character for member in self.heroes if member.game is game]
            if party and (note := note_of(fitter, party)):
                is_mixed = len(party) < len(self.heroes)
                notes.append(f"({game.content.title}) {note}" if is_mixed else note)
        return tuple(notes)

    def _growth(self) -> tuple[str, ...]:
        """A note for each game in which tonight earns somebody a point."""
        notes = []
        for game, fitter in self.fitters.items():
            growing = [one.character.name for one in self.heroes if one.game is game and self._grows(one)]
            if growing:
                notes.append(fitter.growth_note(self.named.files.listed(growing)))
        return tuple(filter(None, notes))

    def _grows(self, hero: Member) -> bool:
        """Whether tonight earns a point that the hero has not spent ahead of time."""
        nights = self.occasion.memory.nights_since_joining(hero.character.name) + 1
        growth = growth_in(hero.game)
        return bool(growth and earns_a_point(nights) and growth.to_spend(hero.character, nights))

    def _endings(
        self,
        scenes: Sequence[FittedScene],
    ) -> tuple[tuple[FittedEnding, ...], Track | None]:
        """The endings that can happen tonight, and the tokens if those decide between any."""
        named = {exit.ending for exits in self.exits for exit in exits}
        possible = []
        for number, one in enumerate(self.story.endings, start=1):
            if self.is_older or not one.lost or one.id in named:
                name = one.name or fill(self.words.ending, n=number)
                read = self.named(one.read)
                possible.append(FittedEnding(one.id, name, read, one.lost, one.at_least))
        if not possible or self.route_errors:
            return tuple(possible), None
        length, track = endings.most_tokens(scenes), None
        if len(endings.counted(possible, scenes)) > 1:
            if length > limits.TOKENS:
                message = f"A route is past the limit of {limits.TOKENS} tokens."
                self.findings.append(error(("endings",), message, "Split it into several stories."))
                return tuple(possible), None
            tokens = self.story.tokens or Tokens(name=self.words.tokens)
            track = Track(tokens.name, tokens.icon, length, self.named(tokens.read))
        fitted = endings.with_chances(possible, scenes, self.occasion.level)
        self.findings += self._check_chances(fitted, length)
        return fitted, track

    def _check_chances(self, fitted: Sequence[FittedEnding], most: int) -> Iterator[Finding]:
        """An ending that no count of tokens leads to is an error, and a rare one a warning."""
        ids, below = [ending.id for ending in self.story.endings], most + 1
        for ending in fitted:
            if ending.at_least is None:
                continue
            at = ("endings", ids.index(ending.id))
            if ending.at_least >= below:
                message = f'No number of tokens leads to the ending "{ending.id}".'
                fix = f'A route earns up to {most}. Add tasks, or give "at_least" from high to low.'
                yield error(at, message, fix, Code("ending_unearned"))
            elif ending.chance < endings.RAREST and self.heroes:
                message = f'The ending "{ending.id}" has less than one chance in ten.'
                fix = 'Add tasks that can fail, or change "at_least".'
                yield warning(at, message, fix, Code("ending_rare"))
            below = min(below, ending.at_least)

    def _mending(self, possible: Sequence[FittedEnding]) -> Mending | None:
        """How tonight would be put right. The names go in next week, when it is read."""
        names = {ending.id: ending.name for ending in possible}
        for ending in self.story.endings:
            if (task := ending.put_right) and ending.id in names:
                lines = (task.name, task.read, task.needs, task.success, task.fail)
                return Mending(ending.id, names[ending.id], *lines)
        return None

    def _prologue(self) -> PuttingRight | None:
        night = self.past.unfinished
        if not night or not night.mending:
            return None
        task = self._putting_right(night.mending, night.keepsake or "")
        return replace(task, only_after="") if night.ending else task

    def _putting_right(self, mending: Mending, keepsake: str = "") -> PuttingRight:
        return PuttingRight(self.named(mending.read), self.tasks.mending(mending), keepsake, mending.ending_name)

    def _check_consequences(self) -> Iterator[Finding]:
        known = (*BUMPS, *FEELINGS)
        for at, wanted in self._consequences():
            if wanted is None or find(wanted, known) is not None:
                continue
            if not any(fitter.consequence(wanted) for fitter in self.fitters.values()):
                reason = f'No game here has a Consequence called "{wanted}"'
                yield warning(at, f"{reason}, so failing brings none.", suggestion(wanted, known))

    def _consequences(self) -> Iterator[tuple[Keys, str | None]]:
        """Where each fitted task and each showdown names one."""
        scenes = self.story.scenes
        for number, index in self.plans:
            at = ("scenes", number, "tasks", index, "consequence")
            yield at, scenes[number].tasks[index].consequence
        for number, scene in enumerate(scenes):
            if scene.showdown:
                yield ("scenes", number, "showdown", "consequence"), scene.showdown.consequence
