"""The ways through a story: where each scene leads, and what is wrong if it leads nowhere."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from printgen.adventures.story import Scene, Story
from printgen.core import limits
from printgen.core.findings import Finding, Keys, error, suggestion
from printgen.core.model import plain
from printgen.core.problems import Code

END: Final = "end"
"""What `then` says in order to finish, and let the tokens choose the ending."""


@dataclass(frozen=True)
class Exit:
    """Where a scene or one side of a choice leads. With neither, the tokens choose the ending."""

    scene: int | None = None
    """The index of the next scene."""
    ending: str | None = None
    """The id of an ending."""


Route = tuple[int, ...]
"""The indexes of the scenes on one way through a story."""

Exits = tuple[tuple[Exit, ...], ...]
"""For each scene, an exit for each side of its choice, or else its only one."""


def scene_id(scene: Scene, index: int) -> str:
    """A scene's id, which is its number if it has none."""
    return scene.id or str(index + 1)


def find_exits(story: Story) -> tuple[Exits, list[Finding]]:
    """Where every scene leads, and the errors. With any, the scenes just follow in order."""
    finder = _ExitFinder(story)
    exits = tuple(finder.exits(index) for index in range(len(story.scenes)))
    errors = finder.errors or list(_check_ways(story, exits, finder))
    if errors:
        exits = tuple((finder.next_after(index),) * len(sides) for index, sides in enumerate(exits))
    return exits, errors


def routes_through(exits: Exits) -> list[Route]:
    """Every different list of scenes that can be played."""
    return list(_routes_from((0,), exits)) if exits else []


def _routes_from(so_far: Route, exits: Exits) -> Iterator[Route]:
    for following in dict.fromkeys(exit.scene for exit in exits[so_far[-1]]):
        if following is None:
            yield so_far
        else:
            yield from _routes_from((*so_far, following), exits)


class _ExitFinder:
    """Looks up each `then`, by a scene's id or name or an ending's id."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.errors: list[Finding] = []
        self.written_at: dict[tuple[int, Exit], Keys] = {}
        self.targets: dict[str, list[Exit]] = {}
        self._name_targets()

    def _name_targets(self) -> None:
        for index, scene in enumerate(self.story.scenes):
            if scene.id:
                self.targets.setdefault(plain(scene.id), []).append(Exit(scene=index))
        for index, ending in enumerate(self.story.endings):
            if any(exit.ending for exit in self.targets.get(plain(ending.id), [])):
                message = f'Two endings have the id "{ending.id}".'
                self.errors.append(error(("endings", index, "id"), message, "Change one."))
            self.targets.setdefault(plain(ending.id), []).append(Exit(ending=ending.id))
        ids = set(self.targets)
        for index, scene in enumerate(self.story.scenes):
            if plain(scene.name) not in ids:
                self.targets.setdefault(plain(scene.name), []).append(Exit(scene=index))
        self.targets.setdefault(END, [Exit()])

    def next_after(self, index: int) -> Exit:
        return Exit(scene=index + 1) if index + 1 < len(self.story.scenes) else Exit()

    def exits(self, index: int) -> tuple[Exit, ...]:
        scene = self.story.scenes[index]
        usual = self._followed(index, scene.then, ("scenes", index, "then"), self.next_after(index))
        sides = []
        for number, task in enumerate(scene.tasks):
            at = ("scenes", index, "tasks", number, "then")
            if scene.choice:
                sides.append(self._followed(index, task.then, at, usual))
            elif task.then:
                message = f'"{task.name}" is not one side of a choice, so it leads nowhere else.'
                fix = 'Give the scene a "choice", or move "then" to the scene.'
                self.errors.append(error(at, message, fix, Code("route_without_choice")))
        return tuple(sides) or (usual,)

    def _followed(self, index: int, then: str | None, at: Keys, otherwise: Exit) -> Exit:
        if then is None:
            return otherwise
        found = self.targets.get(plain(then), [])
        if len(found) == 1:
            self.written_at[index, found[0]] = at
            return found[0]
        if found:
            message = f'More than one scene or ending is called "{then}".'
            fix = "Give each an id of its own."
        else:
            message = f'This is a dead end: no scene or ending is called "{then}".'
            names = [scene.id or scene.name for scene in self.story.scenes]
            fix = suggestion(then, [*names, *(one.id for one in self.story.endings), END])
        self.errors.append(error(at, message, fix, Code("route_dead_end")))
        return otherwise


def _check_ways(story: Story, exits: Exits, finder: _ExitFinder) -> Iterator[Finding]:
    counts: dict[int, int] = {}
    if loop := _find_loop((0,), exits, counts) if exits else None:
        yield _loop_error(story, loop, finder)
        return
    for index, scene in enumerate(story.scenes):
        if index not in counts:
            message = f'No route reaches the scene "{scene.name}".'
            fix = f'Lead to it with "then: {scene.id or scene.name}", or remove it.'
            yield error(("scenes", index), message, fix, Code("route_unreached"))
    if counts.get(0, 0) > limits.ROUTES:
        message = f"This story is past the limit of {limits.ROUTES} routes."
        yield error(("scenes",), message, "Split it into several stories.")
    yield from _check_endings(story, {index: exits[index] for index in sorted(counts)})


def _find_loop(so_far: Route, exits: Exits, counts: dict[int, int]) -> Route | None:
    """Scenes that lead round to the first of them. `counts` gets each scene's routes to the end."""
    total = 0
    for following in dict.fromkeys(exit.scene for exit in exits[so_far[-1]]):
        if following is None:
            total += 1
            continue
        if following in so_far:
            return (*so_far[so_far.index(following) :], following)
        if following not in counts and (loop := _find_loop((*so_far, following), exits, counts)):
            return loop
        total += counts[following]
    counts[so_far[-1]] = total
    return None


def _loop_error(story: Story, loop: Route, finder: _ExitFinder) -> Finding:
    """The error for a loop, at the `then` that leads back."""
    start, back = next(step for step in pairwise(loop) if step[1] <= step[0])
    names = " → ".join(story.scenes[index].name for index in loop)
    message = f"This route goes round for ever: {names}."
    at = finder.written_at[start, Exit(scene=back)]
    return error(at, message, "Lead on to a later scene, or to an ending.", Code("route_loop"))


def _check_endings(story: Story, reached: dict[int, tuple[Exit, ...]]) -> Iterator[Finding]:
    named = {exit.ending for exits in reached.values() for exit in exits}
    counting = [index for index, exits in reached.items() if Exit() in exits]
    for index, ending in enumerate(story.endings):
        if ending.id not in named and not counting:
            message = f'No route reaches the ending "{ending.id}".'
            fix = f'Lead to it with "then: {ending.id}", or remove it.'
            yield error(("endings", index), message, fix, Code("ending_unreached"))
    is_any_left = any(ending.id not in named and not ending.lost for ending in story.endings)
    if story.endings and not is_any_left and not story.ending:
        for index in counting:
            message = f'This is a dead end: no ending follows "{story.scenes[index].name}".'
            fix = 'Name one with "then", or add one that is not "lost".'
            yield error(("scenes", index), message, fix, Code("route_without_ending"))
