"""An adventure: scenes to read aloud, and what each child's chance is in them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from printgen import limits
from printgen.rules.findings import Finding, error, suggestion, under, warning
from printgen.rules.game import AnyGame, Task
from printgen.rules.member import Member
from printgen.rules.model import Icon, Model, Name, Text, find, plain


class Scene(Model):
    name: Name
    """What the scene is called."""
    read: Text = ""
    """What to read aloud."""
    icon: Icon = "📖"
    """The scene's picture."""
    system: Name | None = None
    """The game for tasks that don't name their own."""
    tasks: Annotated[tuple[Task, ...], Field(max_length=limits.TASKS)] = ()
    """What the children can try."""


@dataclass(frozen=True)
class RatedTask:
    task: Task
    chances: tuple[tuple[Member, Fraction], ...]

    @property
    def best(self) -> list[Member]:
        highest = max((chance for _, chance in self.chances), default=0)
        return [member for member, chance in self.chances if chance == highest > 0]


@dataclass(frozen=True)
class RatedScene:
    scene: Scene
    tasks: tuple[RatedTask, ...]


def rate_scenes(
    scenes: Sequence[Scene], games: Sequence[AnyGame], party: Sequence[Member]
) -> tuple[list[RatedScene], list[Finding]]:
    """A task that names no game is tried in each game in which it makes sense."""
    rated, findings = [], list[Finding]()
    players = [member for member in party if member.plays]
    for number, scene in enumerate(scenes):
        tasks = []
        for index, task in enumerate(scene.tasks):
            fitting, found = _games_for(task, task.system or scene.system, games)
            chances = tuple((one, one.game.chance(one.character, task)) for one in players if one.game in fitting)
            tasks.append(RatedTask(task, chances))
            if chances and not tasks[-1].best:
                message = f'Nobody in the party can pass "{task.name}".'
                found.append(warning(("difficulty",), message, "Make it easier, or name a skill that helps."))
            findings += under(("scenes", number, "tasks", index), found)
        rated.append(RatedScene(scene, tuple(tasks)))
    return rated, [*findings, *_left_out(rated, players)]


def _games_for(task: Task, system: str | None, games: Sequence[AnyGame]) -> tuple[list[AnyGame], list[Finding]]:
    systems = [game.system for game in games]
    if system and not find(system, systems):
        return [], [error(("system",), f'Nobody in this scenario plays "{system}".', suggestion(system, systems))]
    verdicts = {
        game: list(game.check_task(task)) for game in games if not system or plain(system) == plain(game.system)
    }
    errors = {game: sum(finding.severity == "error" for finding in found) for game, found in verdicts.items()}
    fitting = [game for game in verdicts if not errors[game]]
    return fitting, verdicts[min(verdicts, key=errors.__getitem__)]


def _left_out(scenes: Sequence[RatedScene], players: Sequence[Member]) -> Iterator[Finding]:
    tasks = [task for scene in scenes for task in scene.tasks if task.chances]
    shining = {member.at for task in tasks for member in task.best}
    for member in players if shining else ():
        if member.at not in shining:
            message = f"{member.character.name} is never the best at anything in this adventure."
            yield warning(("scenes",), message, "Add a task that suits their biggest die or a skill of theirs.")
