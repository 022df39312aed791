"""The bundled adventures and their worlds. A story's file is read only when it is asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from pydantic import Field

from printgen.adventures.story import Story
from printgen.core.dice import seeded
from printgen.core.findings import Finding, InvalidError, Keys, closest, error, listed
from printgen.core.game import ContentReader
from printgen.core.model import RANDOM, Model, Name, Names, Pictured, Speech, find, plain
from printgen.core.problems import Code
from printgen.inputs.bundled import template_files
from printgen.inputs.content import ContentFiles

STORIES = "adventures/library/"
FIRST_EDITIONS = "adventures/first-editions/"
"""Twelve stories as they were before the seasons, for the looks that reworded their scenes."""


class World(Pictured):
    """Where a season's stories happen."""

    rolled: Names
    """The stories that the seed picks from, when only the world is named."""
    cast: dict[Name, Name]
    """Each one's name, by the id of their drawing."""
    places: Names


class _Elsewhere(Model):
    cast: dict[Name, Name]
    places: Names


class _Worlds(Model):
    worlds: dict[Name, World]
    elsewhere: _Elsewhere


class SeasonNight(Model):
    """One of a season's nights."""

    story: Name
    read: Speech
    """What follows the story's ending, and moves the season's thread on."""


class Season(Model):
    """A world's stories in order, with the thread that runs through them."""

    title: Name
    rival: Name
    cast: dict[Name, Name] = Field(default_factory=dict)
    places: Names = ()
    read: Speech
    """The words on the poster."""
    nights: tuple[SeasonNight, ...]


class Library:
    """The bundled worlds, seasons and stories, in one language and look."""

    def __init__(self, files: ContentReader) -> None:
        self._files = files

    @property
    def worlds(self) -> dict[str, World]:
        """The worlds, by their ids."""
        return self._files.model("adventures/worlds", _Worlds).worlds

    @cached_property
    def seasons(self) -> dict[str, Season]:
        """Each world's season, by the world's id."""
        return {key: self._files.model(f"adventures/seasons/{key}", Season) for key in self.worlds}

    def stories_of(self, world: str) -> list[str]:
        """The ids of a world's stories, in the order of its season."""
        return [night.story for night in self.seasons[world].nights]

    @cached_property
    def ids(self) -> list[str]:
        """The id of every story, season by season."""
        return [story for world in self.worlds for story in self.stories_of(world)]

    def world_of(self, story: str) -> str:
        """The id of the world whose season has this story."""
        return next(world for world in self.worlds if story in self.stories_of(world))

    def from_then_on(self, typed: str) -> list[str]:
        """A story and the later ones of its season, if it is one of the library's."""
        story = self.known_id(typed)
        stories = self.stories_of(self.world_of(story)) if story else []
        return stories[stories.index(story) :] if story else []

    def cast_of(self, world: str) -> dict[str, str]:
        """The names of those who live in a world, by the ids of their drawings."""
        return self.worlds[world].cast | self.seasons[world].cast

    def places_of(self, world: str) -> list[str]:
        """The ids of the drawings of a world's places."""
        return [*self.worlds[world].places, *self.seasons[world].places]

    @cached_property
    def cast(self) -> dict[str, str]:
        """Everybody who has a drawing."""
        cast = dict(self._files.model("adventures/worlds", _Worlds).elsewhere.cast)
        for world in self.worlds:
            cast |= self.cast_of(world)
        return cast

    @cached_property
    def places(self) -> list[str]:
        """Every place that has a drawing."""
        places = [place for world in self.worlds for place in self.places_of(world)]
        return [*places, *self._files.model("adventures/worlds", _Worlds).elsewhere.places]

    def known_id(self, typed: str) -> str | None:
        """The id of the story that is typed as `sleepover` or as `dinosaurs/sleepover`."""
        world, _, story = typed.rpartition("/")
        if not world:
            return find(story, self.ids)
        known_world = find(world, self.worlds)
        return find(story, self.stories_of(known_world)) if known_world else None

    def is_left_to_chance(self, typed: str) -> bool:
        """Whether this is `random` or a world, which leave the story to the seed."""
        return plain(typed) == RANDOM or bool(find(typed, self.worlds))

    def story(self, typed: str, seed: int = 0) -> Story:
        """A story by its id or its title, in English or as printed; or one that the seed picks."""
        if known := self.known_id(typed):
            is_reworded = self._files.is_changed(FIRST_EDITIONS + known)
            story = self._files.model((FIRST_EDITIONS if is_reworded else STORIES) + known, Story)
            return story.model_copy(update={"id": known})
        if plain(typed) == RANDOM:
            return self.story(seeded(seed, "world").choice(list(self.worlds)), seed)
        if world := find(typed, self.worlds):
            return self.story(seeded(seed, "adventure", world).choice(self.worlds[world].rolled))
        for edition in (Library(ContentFiles()), self):
            for one in self.ids:
                if find(typed, [edition.story(one).title]):
                    return self.story(one)
        raise InvalidError(f'There is no adventure called "{typed}".', self._advice_on(typed))

    def _advice_on(self, typed: str) -> str:
        stories = _choose_from(typed.rpartition("/")[2], self.ids, "adventures")
        return f'{stories} For a rolled one, use "random" or a world: {listed(self.worlds, "or")}.'

    def world_id(self, typed: str) -> str:
        """The id of a world, however it was spelled."""
        if world := find(typed, self.worlds):
            return world
        fix = _choose_from(typed, list(self.worlds), "worlds")
        raise InvalidError(f'There is no world called "{typed}".', fix)

    def check_drawings(self, story: Story) -> Iterator[Finding]:
        """An error for each place or creature in a family's story that has no picture."""
        cast = [*self.cast, *(key for key, creature in story.cast.items() if creature.picture)]
        for key in story.cast:
            if not find(key, cast):
                unknown = _no_drawing(("cast", key), key, cast, "cast")
                fix = f'Give it a "picture" of your own, or name another. {unknown.fix}'
                yield replace(unknown, fix=fix, code=Code("creature_without_picture"))
        for number, scene in enumerate(story.scenes):
            at = ("scenes", number)
            if scene.place:
                yield from _check_drawing((*at, "place"), scene.place, self.places, "places")
            for index, key in enumerate(scene.cast):
                if not find(key, story.cast):
                    yield from _check_drawing((*at, "cast", index), key, cast, "cast")
        if story.reward and (drawing := story.reward.drawing):
            drawings = [path.stem for path in template_files("art/cast", "*.svg").values()]
            if drawing not in drawings:
                yield _no_drawing(("reward", "drawing"), drawing, drawings, "drawings")


def _check_drawing(at: Keys, typed: str, known: Sequence[str], kind: str) -> Iterator[Finding]:
    if not find(typed, known):
        yield _no_drawing(at, typed, known, kind)


def _no_drawing(at: Keys, typed: str, known: Sequence[str], kind: str) -> Finding:
    return error(at, f'There is no drawing of "{typed}".', _choose_from(typed, known, kind))


def _choose_from(typed: str, choices: Sequence[str], kind: str) -> str:
    near = closest(typed, choices)
    everything = f"The {kind} are {listed(choices)}."
    return f'Did you mean "{near}"? {everything}' if near else everything
