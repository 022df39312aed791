"""Checks the tasks whose rolls a family chose, and works out each child's chance in them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from printgen.adventures.story import Scene
from printgen.core.findings import Finding, Keys, error, suggestion, under, warning
from printgen.core.game import AnyRolePlayingGame, Character, Task
from printgen.core.member import Member, likeliest
from printgen.core.model import plain
from printgen.core.problems import Code

_Parties = Mapping[AnyRolePlayingGame, Sequence[Character]]


@dataclass(frozen=True)
class RatedTask:
    """A task, with each hero's chance in it."""

    task: Task
    chances: tuple[tuple[Member, Fraction], ...]
    games: tuple[AnyRolePlayingGame, ...] = ()
    """Those in which the task makes sense as it is written."""

    @property
    def best(self) -> list[Member]:
        """The heroes who share the best chance."""
        return likeliest(self.chances)


@dataclass(frozen=True)
class RatedScene:
    """A scene, as a look's own template is given it."""

    scene: Scene
    tasks: tuple[RatedTask, ...]


def players_in(party: Sequence[Member], faulty: Collection[Keys] = ()) -> list[Member]:
    """The heroes who roll dice tonight, and so have chances to compare."""
    playing = [one for one in party if one.at not in faulty and one.plays]
    return [one for one in playing if one.game.rolls(one.character)]


def rate_scenes(
    scenes: Sequence[Scene],
    games: Sequence[AnyRolePlayingGame],
    party: Sequence[Member],
    faulty: Collection[Keys] = (),
) -> tuple[list[RatedScene], list[Finding]]:
    """The scenes with everybody's chances, and their faults. A task with `needs` gets none yet."""
    rated, findings = [], list[Finding]()
    parties = {game: [one.character for one in party if one.game is game] for game in games}
    players = players_in(party, faulty)
    for number, scene in enumerate(scenes):
        tasks = []
        for index, task in enumerate(scene.tasks):
            if "needs" in task.model_fields_set:
                one, found = RatedTask(task, ()), list(_overruled(task))
            else:
                one, found = _rate(task, task.system or scene.system, parties, players)
            tasks.append(one)
            findings += under(("scenes", number, "tasks", index), found)
        rated.append(RatedScene(scene, tuple(tasks)))
    is_fitted = any(task.needs for scene in scenes for task in scene.tasks)
    is_whole = all(finding.severity == "warning" for finding in findings)
    if is_whole and not is_fitted:  # a broken task may be somebody's turn to shine
        findings += _left_out(rated, players)
    return rated, findings


def _rate(
    task: Task,
    system: str | None,
    parties: _Parties,
    players: Sequence[Member],
) -> tuple[RatedTask, list[Finding]]:
    games, found = _games_for(task, system, parties)
    able = [one for one in players if one.game in games]
    chances = tuple((one, one.game.chance(one.character, task)) for one in able)
    printed = games[0].printed_task(task, parties[games[0]]) if len(games) == 1 else task
    rated = RatedTask(printed, chances, tuple(games))
    if chances and not rated.best:
        message = f'Nobody in the party can pass "{task.name}".'
        fix = "Make it easier, or name a skill that helps."
        found.append(warning(("difficulty",), message, fix, Code("nobody_passes", name=task.name)))
    return rated, found


def _overruled(task: Task) -> Iterator[Finding]:
    """A warning for each key that a task with `needs` has no use for."""
    for key in ("attribute", "difficulty", "skills", "powers"):
        if getattr(task, key):
            reason = f'"{task.name}" has needs, so it is fitted to the party'
            fix = f'Remove "needs" to choose the roll yourself, or remove "{key}".'
            yield warning((key,), f'{reason} and "{key}" is not used.', fix)


def _games_for(
    task: Task,
    system: str | None,
    parties: _Parties,
) -> tuple[list[AnyRolePlayingGame], list[Finding]]:
    """The games in which a task makes sense, and what the most willing has to say about it."""
    games = [game for game in parties if not system or plain(system) == plain(game.system)]
    if system and not games:
        fix = suggestion(system, [game.system for game in parties])
        return [], [error(("system",), f'Nobody in this scenario plays "{system}".', fix)]
    verdicts, errors = {}, {}
    for game in games:
        verdicts[game] = list(game.check_task(task, parties[game]))
        errors[game] = sum(finding.severity == "error" for finding in verdicts[game])
    most_willing = min(games, key=errors.__getitem__)
    return [game for game in games if not errors[game]], verdicts[most_willing]


def _left_out(scenes: Sequence[RatedScene], players: Sequence[Member]) -> Iterator[Finding]:
    tasks = [task for scene in scenes for task in scene.tasks if task.chances]
    shining = {member.at for task in tasks for member in task.best}
    for member in players if shining else ():
        if member.at not in shining:
            message = f"{member.character.name} is never the best at anything in this adventure."
            fix = "Add a task that suits their biggest die or a skill of theirs."
            yield warning(("scenes",), message, fix, Code("never_best", name=member.character.name))
