"""Checks the tasks whose rolls a family chose, and works out each child's chance in them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from printgen.adventures.story import Scene
from printgen.core.findings import Finding, Keys, error, suggestion, under, warning
from printgen.core.game import AnyRolePlayingGame, Character, Task
from printgen.core.member import Member, likeliest
from printgen.core.model import plain


@dataclass(frozen=True)
class RatedTask:
    task: Task
    chances: tuple[tuple[Member, Fraction], ...]
    games: tuple[AnyRolePlayingGame, ...] = ()
    """Those in which the task makes sense as it is written."""

    @property
    def best(self) -> list[Member]:
        return likeliest(self.chances)


@dataclass(frozen=True)
class RatedScene:
    scene: Scene
    tasks: tuple[RatedTask, ...]


def players_in(party: Sequence[Member], faulty: Collection[Keys] = ()) -> list[Member]:
    """Those who have chances to compare."""
    return [one for one in party if one.at not in faulty and one.plays and one.game.rolls(one.character)]


def rate_scenes(
    scenes: Sequence[Scene], games: Sequence[AnyRolePlayingGame], party: Sequence[Member], faulty: Collection[Keys] = ()
) -> tuple[list[RatedScene], list[Finding]]:
    """A task that names no game is tried in each game in which it makes sense. One with `needs` is left for fitting."""
    rated, findings = [], list[Finding]()
    parties = {game: [one.character for one in party if one.game is game] for game in games}
    players = players_in(party, faulty)
    for number, scene in enumerate(scenes):
        tasks = []
        for index, task in enumerate(scene.tasks):
            if "needs" in task.model_fields_set:
                tasks.append(RatedTask(task, ()))
                findings += under(("scenes", number, "tasks", index), _overruled(task))
                continue
            fitting, found = _games_for(task, task.system or scene.system, parties)
            chances = tuple((one, one.game.chance(one.character, task)) for one in players if one.game in fitting)
            printed = fitting[0].printed_task(task, parties[fitting[0]]) if len(fitting) == 1 else task
            tasks.append(RatedTask(printed, chances, tuple(fitting)))
            if chances and not tasks[-1].best:
                message = f'Nobody in the party can pass "{task.name}".'
                found.append(warning(("difficulty",), message, "Make it easier, or name a skill that helps."))
            findings += under(("scenes", number, "tasks", index), found)
        rated.append(RatedScene(scene, tuple(tasks)))
    is_fitted = any(task.needs for scene in scenes for task in scene.tasks)
    is_whole = all(finding.severity == "warning" for finding in findings)
    if is_whole and not is_fitted:  # a broken task may be somebody's turn to shine
        findings += _left_out(rated, players)
    return rated, findings


def _overruled(task: Task) -> Iterator[Finding]:
    for key in ("attribute", "difficulty", "skills", "powers"):
        if getattr(task, key):
            message = f'"{task.name}" has needs, so it is fitted to the party and "{key}" is not used.'
            yield warning((key,), message, f'Remove "needs" to choose the roll yourself, or remove "{key}".')


def _games_for(
    task: Task, system: str | None, parties: Mapping[AnyRolePlayingGame, Sequence[Character]]
) -> tuple[list[AnyRolePlayingGame], list[Finding]]:
    games = [game for game in parties if not system or plain(system) == plain(game.system)]
    if system and not games:
        fix = suggestion(system, [game.system for game in parties])
        return [], [error(("system",), f'Nobody in this scenario plays "{system}".', fix)]
    verdicts = {game: list(game.check_task(task, parties[game])) for game in games}
    errors = {game: sum(finding.severity == "error" for finding in found) for game, found in verdicts.items()}
    return [game for game in games if not errors[game]], verdicts[min(games, key=errors.__getitem__)]


def _left_out(scenes: Sequence[RatedScene], players: Sequence[Member]) -> Iterator[Finding]:
    tasks = [task for scene in scenes for task in scene.tasks if task.chances]
    shining = {member.at for task in tasks for member in task.best}
    for member in players if shining else ():
        if member.at not in shining:
            message = f"{member.character.name} is never the best at anything in this adventure."
            yield warning(("scenes",), message, "Add a task that suits their biggest die or a skill of theirs.")
