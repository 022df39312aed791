"""Which story comes next, and tonight's part in a season."""

from typing import NamedTuple

from printgen.adventures.fitted import CastMember, FittedSeason, PosterPlace
from printgen.adventures.library import Library
from printgen.adventures.naming import Naming
from printgen.core.memory import Memory


class NextStory(NamedTuple):
    """The story to play after some nights."""

    id: str
    season: str
    """The world whose season it belongs to."""
    finished: str | None = None
    """The world whose season had no story left, if this one is from another."""
    has_run_out: bool = False
    """Whether every story has been played, so that this one is played again."""


def next_story(library: Library, memory: Memory, season: str | None = None) -> NextStory:
    """The first story of a season that hasn't been played, or else of the seasons after it.

    With no `season`, it is that of the last of the library's stories that was played.
    """
    known = (library.known_id(night.adventure or "") for night in memory.nights)
    played = [story for story in known if story]
    worlds = list(library.worlds)
    latest = library.world_of(played[-1]) if played else worlds[0]
    current = library.world_id(season) if season else latest
    start = worlds.index(current)
    for world in worlds[start:] + worlds[:start]:
        for story in library.stories_of(world):
            if story not in played:
                return NextStory(story, world, None if world == current else current)
    last_played = {story: week for week, story in enumerate(played)}
    longest_ago = min(last_played, key=last_played.__getitem__)
    return NextStory(longest_ago, library.world_of(longest_ago), has_run_out=True)


def fit_season(
    world: str,
    story: str,
    library: Library,
    memory: Memory,
    naming: Naming,
) -> FittedSeason | None:
    """A story's part in a world's season, if it has one."""
    if world not in library.seasons or story not in library.stories_of(world):
        return None
    season, stories = library.seasons[world], library.stories_of(world)
    written = [library.story(name) for name in stories]
    return FittedSeason(
        world=world,
        title=season.title,
        opening=naming(season.read),
        rival=CastMember(season.rival, library.cast[season.rival]),
        places=tuple(PosterPlace(one.title or "", one.reward) for one in written),
        night=stories.index(story) + 1,
        thread=naming(next(night.read for night in season.nights if night.story == story)),
        has_poster=all(night.season != world for night in memory.nights),
    )
