"""The pictures that the storybook, the map and the rewards share."""

from functools import lru_cache

from printgen.adventures.fitted import CastMember, FittedAdventure, FittedScene, Player
from printgen.adventures.story import Reward
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing, Placed, Shape
from printgen.graphics.geometry import Box, Outline, around, polygon, star
from printgen.graphics.medal import medal
from printgen.render.pieces.likeness import Likeness, stand

_PLACE = (80, 60)  # the size of those in art/places
_FRAME = 2.5
_CREATURE = 60  # the size of those in art/cast
_CAST_IN_PLACE = 38


def reward_of(artist: Artist, story: FittedAdventure) -> Reward:
    """The story's reward, or the usual one."""
    say = artist.words("adventure-pages").reward
    return story.reward or Reward.model_construct(name=say.name, icon=say.icon, text=say.text)


def oval(box: Box) -> Outline:
    """The oval that fills a box."""
    circle = polygon(Box(0, 0, 1, 1).corners, 1)
    start, size = (box.x, box.y), (box.width, box.height)
    outline = []
    for command, numbers in circle:
        moved = (start[at % 2] + number * size[at % 2] for at, number in enumerate(numbers))
        outline.append((command, tuple(moved)))
    return tuple(outline)


def likeness_of(hero: Player) -> Likeness:
    """How a hero is drawn."""
    return Likeness(hero.name, hero.portrait, hero.appearance)


def cast_picture(artist: Artist, creature: CastMember) -> Drawing:
    """The family's own picture of a creature, or else its drawing."""
    if not creature.picture:
        return artist.art(f"cast/{creature.id}")
    _, width, height = artist.photos[creature.picture].fitted(_CREATURE, _CREATURE)
    picture = Drawing(width, height)
    picture.centre(artist.photo(creature.picture, _CREATURE, _CREATURE), picture.box.centre)
    return picture


def scene_picture(artist: Artist, scene: FittedScene, hue: str) -> Drawing:
    """A scene's place, with up to three of those who are there standing in front of it."""
    place = _place(artist, scene, hue)
    if not scene.cast:
        return place
    picture = Drawing(*_PLACE)
    picture.fit(place, picture.box.cut_top(picture.height - 3)[0])
    size = _CAST_IN_PLACE if len(scene.cast) == 1 else 0.85 * _CAST_IN_PLACE
    right = picture.width - size
    for creature, x in zip(scene.cast, (right, 0, right / 2), strict=False):
        spot = Box(x, picture.height - size, size, size)
        stand(picture, cast_picture(artist, creature), spot, mirror=x > 0 and not creature.picture)
    return picture


def _place(artist: Artist, scene: FittedScene, hue: str) -> Drawing:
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
    """A picture made into a place, by standing it on a patch of ground."""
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


def keepsake_picture(artist: Artist, reward: Reward, hue: str) -> Drawing:
    """A reward's drawing, or else its icon."""
    return artist.art(f"cast/{reward.drawing}") if reward.drawing else artist.icon(reward.icon, hue)


def reward_medal(artist: Artist, story: FittedAdventure, hue: str = "red") -> Drawing:
    """The story's keepsake, on a rosette."""
    return medal(keepsake_picture(artist, reward_of(artist, story), hue), hue)


def to_colour_in(drawing: Drawing) -> Drawing:
    """The same drawing with only its lines, for a child to colour."""
    blank = Drawing(drawing.width, drawing.height, repeated=drawing.repeated)
    for item in drawing.items:
        if isinstance(item, Placed):
            item = item._replace(drawing=to_colour_in(item.drawing))
        elif isinstance(item, Shape):
            item = item._replace(fill=_uncoloured(item.fill), stroke=_uncoloured(item.stroke))
        blank.items.append(item)
    return blank


def _uncoloured(colour: str | None) -> str | None:
    if not colour:
        return colour
    return "ink" if colour == "ink" or colour.endswith("-deep") else "paper"
