"""The gallery's kits: every adventure in the library, and those that a game's manifest names."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from printgen.adventures.library import Library
from printgen.adventures.story import Story
from printgen.core.registry import GAMES
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.paper import SIZES
from printgen.inputs.bundled import template_file

PAPERS = tuple(SIZES)

_PICTURE = (120, 66)
_BACKDROP = Box(20, 2, 80, 60)
_RIGHT, _LEFT = Box(76, 22, 42, 42), Box(2, 22, 42, 42)


class Offer(NamedTuple):
    """One kit in the gallery: how it is shown, and what it is built from."""

    name: str
    title: str
    summary: str
    picture: Drawing
    scenario: Path
    settings: Mapping[str, object]
    minutes: int | None = None

    def file(self, paper: str) -> str:
        """Where its PDF for that paper is, inside the gallery's folder."""
        return f"{paper}/{self.name}.pdf"


class Section(NamedTuple):
    """The offers under one heading."""

    title: str
    welcome: str
    offers: list[Offer]
    has_heroes: bool = False


def heroes_scenario() -> Path:
    """The scenario with the ready-made heroes who play every adventure."""
    return template_file("gallery", "adventure.yaml")


def sections(artist: Artist) -> list[Section]:
    """A section for the adventures, and one for each game that offers kits."""
    say, library = artist.words("gallery"), Library(artist.content_files)
    offers = [_adventure(artist, library.story(name)) for name in library.ids]
    adventures = Section(say.adventures, say.heroes, offers, has_heroes=True)
    of_games = [_of_game(artist, game.gallery) for game in GAMES.values() if game.gallery]
    return [adventures, *of_games]


def _adventure(artist: Artist, story: Story) -> Offer:
    """A story's offer. Its picture is where it opens, with the two who are met most often."""
    met = [one for scene in story.scenes for one in scene.cast]
    cast = sorted(dict.fromkeys(met), key=met.count, reverse=True)[:2]
    picture = _picture(artist, f"places/{story.scenes[0].place}", *(f"cast/{one}" for one in cast))
    assert story.id and story.title
    settings = {"adventure": story.id, "title": story.title}
    scenario = heroes_scenario()
    return Offer(story.id, story.title, story.summary, picture, scenario, settings, story.minutes)


def _of_game(artist: Artist, content: str) -> Section:
    say, offers = artist.words(content), []
    for name in say.kits:
        kit, scenario = say.kits[name], template_file("gallery", f"{name}.yaml")
        picture = _picture(artist, *kit.drawn)
        offers.append(Offer(name, kit.title, kit.summary, picture, scenario, {"title": kit.title}))
    return Section(say.title, say.welcome, offers)


def _picture(artist: Artist, backdrop: str, *in_front: str) -> Drawing:
    picture = Drawing(*_PICTURE)
    picture.fit(artist.art(backdrop), _BACKDROP)
    for name, box in zip(in_front, (_LEFT, _RIGHT), strict=False):
        picture.fit(artist.art(name), box, mirror=box is _RIGHT)
    return picture
