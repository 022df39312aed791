"""The bundled adventures and their worlds. A story's file is read only when it is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from printgen.adventures.rolling import WrittenScenes, roll_story
from printgen.adventures.story import Story
from printgen.core.dice import seeded
from printgen.core.findings import Finding, InvalidError, Keys, closest, error, listed
from printgen.core.game import ContentReader
from printgen.core.model import RANDOM, Model, Name, Names, Pictured, find, plain
from printgen.inputs.content import ContentFiles


class World(Pictured):
    adventures: Names
    cast: dict[Name, Name]
    """Each one's name, by the id of their drawing."""
    places: Names


class _Worlds(Model):
    worlds: dict[Name, World]


class Library:
    def __init__(self, files: ContentReader) -> None:
        self._files = files

    @property
    def worlds(self) -> dict[str, World]:
        return self._files.model("adventures/worlds", _Worlds).worlds

    @property
    def ids(self) -> list[str]:
        """In an order to play them in, with a different world each week."""
        return _in_turn(world.adventures for world in self.worlds.values())

    @property
    def quest_ids(self) -> list[str]:
        """The plots that can be rolled, likewise."""
        return _in_turn([f"{world}/{quest.id}" for quest in self.written(world).quests] for world in self.worlds)

    @property
    def cast(self) -> dict[str, str]:
        return {key: name for world in self.worlds.values() for key, name in world.cast.items()}

    @property
    def places(self) -> list[str]:
        return [place for world in self.worlds.values() for place in world.places]

    def written(self, world: str) -> WrittenScenes:
        return self._files.model(f"adventures/rolls/{world}", WrittenScenes)

    def story(self, typed: str, seed: int = 0) -> Story:
        """An adventure by its id or its title, in English or as printed; or one rolled from `random` or a world."""
        if known := find(typed, self.ids):
            return self._files.model(f"adventures/library/{known}", Story).model_copy(update={"id": known})
        if plain(typed) == RANDOM:
            return self.rolled(seeded(seed, "world").choice(list(self.worlds)), seed)
        world, _, quest = typed.partition("/")
        if find(world, self.worlds):
            return self.rolled(world, seed, quest)
        for edition in (Library(ContentFiles()), self):
            if titled := next((one for one in self.ids if find(typed, [edition.story(one).title])), None):
                return self.story(titled)
        others = f'For a rolled one, use "random" or a world: {listed(self.worlds, "or")}.'
        fix = _choose_from(typed, self.ids, "adventures")
        raise InvalidError(f'There is no adventure called "{typed}".', f"{fix} {others}")

    def rolled(self, typed_world: str, seed: int, typed_quest: str = "") -> Story:
        world = self.world_id(typed_world)
        written, dice = self.written(world), seeded(seed, "adventure", world)
        quests = {quest.id: quest for quest in written.quests}
        chosen = find(typed_quest or dice.choice(list(quests)), quests)
        if not chosen:
            fix = _choose_from(typed_quest, [f"{world}/{quest}" for quest in quests], "quests")
            raise InvalidError(f'There is no quest called "{typed_quest}" in this world.', fix)
        return roll_story(world, written, quests[chosen], dice)

    def world_id(self, typed: str) -> str:
        if world := find(typed, self.worlds):
            return world
        fix = _choose_from(typed, list(self.worlds), "worlds")
        raise InvalidError(f'There is no world called "{typed}".', fix)

    def check_drawings(self, story: Story) -> Iterator[Finding]:
        """Whether a family's story names only places and cast that have a drawing."""
        for key in story.cast:
            yield from _check_drawing(("cast", key), key, list(self.cast), "cast")
        for number, scene in enumerate(story.scenes):
            if scene.place:
                yield from _check_drawing(("scenes", number, "place"), scene.place, self.places, "places")
            for index, key in enumerate(scene.cast):
                yield from _check_drawing(("scenes", number, "cast", index), key, list(self.cast), "cast")


def _check_drawing(at: Keys, typed: str, known: Sequence[str], kind: str) -> Iterator[Finding]:
    if not find(typed, known):
        yield error(at, f'There is no drawing of "{typed}".', _choose_from(typed, known, kind))


def _choose_from(typed: str, choices: Sequence[str], kind: str) -> str:
    near = closest(typed, choices)
    everything = f"The {kind} are {listed(choices)}."
    return f'Did you mean "{near}"? {everything}' if near else everything


def _in_turn(lists: Iterable[Sequence[str]]) -> list[str]:
    return [item for row in zip_longest(*lists) for item in row if item]
