"""The pictures that the storybook, the map and the rewards share."""

from functools import lru_cache

from printgen.adventures.fitted import FittedAdventure, FittedScene
from printgen.adventures.story import Reward
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, Outline, around, polygon, star
from printgen.graphics.medal import medal

_PLACE = (80, 60)  # the size of those in art/places
_FRAME = 2.5


def reward_of(artist: Artist, story: FittedAdventure) -> Reward:
    say = artist.words("adventure-pages").reward
    return story.reward or Reward.model_construct(name=say.name, icon=say.icon, text=say.text)


def oval(box: Box) -> Outline:
    circle = polygon(Box(0, 0, 1, 1).corners, 1)
    start, size = (box.x, box.y), (box.width, box.height)
    return tuple(
        (command, tuple(start[index % 2] + number * size[index % 2] for index, number in enumerate(numbers)))
        for command, numbers in circle
    )


def scene_picture(artist: Artist, scene: FittedScene, hue: str) -> Drawing:
    """The family's own picture, or else the place, or else the scene's icon on a sign."""
    if scene.place and not scene.picture:
        return artist.art(f"places/{scene.place}")
    if scene.picture:
        return _framed(artist, scene.picture)
    return _signboard(artist.icon(scene.icon, hue), hue)


@lru_cache(maxsize=100)
def _signboard(icon: Drawing, hue: str) -> Drawing:
    sign = Drawing(46, 50)
    sign.rect(Box(20.5, 38, 5, 12), 1, fill="orange", line=BOLD_LINE)
    sign.circle((23, 22), 22, fill=hue, line=BOLD_LINE)
    sign.circle((23, 22), 19.5, fill="paper")
    sign.fit(icon, around((23, 22), 29))
    return on_a_hill(sign)


def on_a_hill(thing: Drawing, hue: str = "green") -> Drawing:
    place = Drawing(*_PLACE, repeated=True)
    place.shape(oval(Box(4, 42, 72, 17)), fill=hue, line=BOLD_LINE)
    place.fit(thing, Box(15, 3, 50, 50))
    for x, y, radius in ((8, 28, 3), (71, 14, 3.6), (73, 33, 2.2)):
        place.polygon(star((x, y), radius), 0.4, fill="yellow")
    return place


def _framed(artist: Artist, file: str) -> Drawing:
    place = Drawing(*_PLACE)
    inside = place.box.inset(_FRAME + 2)
    _, width, height = artist.photos[file].fitted(inside.width, inside.height)
    place.rect(around(inside.centre, width, height).inset(-_FRAME), 2, fill="paper", line=BOLD_LINE)
    place.fit(artist.photo(file, inside.width, inside.height), inside)
    return place


def reward_medal(artist: Artist, story: FittedAdventure, hue: str = "red") -> Drawing:
    return medal(artist.icon(reward_of(artist, story).icon, hue), hue)
