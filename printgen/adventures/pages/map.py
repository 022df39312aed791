"""The children's picture map: a place for each scene, and the tokens that they colour in."""

from collections import Counter

from printgen.adventures.fitted import FittedAdventure
from printgen.adventures.library import Library
from printgen.adventures.pages import landscape
from printgen.adventures.pages.landscape import SHORE, Ground
from printgen.adventures.pages.pictures import on_a_hill, oval, reward_medal, scene_picture
from printgen.adventures.pages.ribbon import draw_heading
from printgen.adventures.pages.track import draw_track, track_height
from printgen.adventures.pages.trail import Stage, Stop, on_sheets, plan_trail, stages_of
from printgen.adventures.routes import Exit
from printgen.core.dice import seeded
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, Style
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.likeness import stand
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_TITLE = 20
_FRAME_DROP = 7  # the title's ribbon lies across the top of the frame
_NUMBER = 10
_POST = 9


def map_pages(printer: Printer, story: FittedAdventure, title: str) -> list[Page]:
    """The map, which goes on over several sheets for a long journey."""
    sheets = on_sheets(stages_of(story.exits, has_finish=not story.track))
    return [_map_page(printer, story, title, sheets, number) for number in range(len(sheets))]


def _map_page(
    printer: Printer,
    story: FittedAdventure,
    title: str,
    sheets: list[list[Stage]],
    number: int,
) -> Page:
    artist, page, room = printer.artist, new_page(printer, has_ruler=False), printer.paper.room
    ground, dice = ground_of(artist, story), seeded(0, "map", story.id, number)
    frame = room.cut_top(_FRAME_DROP)[1].inset(0.5, 0.8)
    land = frame.inset(SHORE).cut_top(_TITLE - _FRAME_DROP - SHORE + 1)[1]
    is_last = number == len(sheets) - 1
    track = story.track if is_last else None
    land, below = land.cut_top(land.height - (track_height(track, land.width) if track else 1.5))
    goes_on = bool(track) or not is_last
    trail = plan_trail(sheets[number], land, comes_in=number > 0, goes_on=goes_on)
    landscape.draw_land(page.front, frame, ground, dice)
    landscape.draw_scenery(artist, page.front, trail, land, ground, dice)
    for stop, board in trail.signs:
        _signpost(artist, page.front, board, _side_leading_to(stop, story))
    landscape.draw_paths(page.front, trail, ground)
    for one in trail.stops:
        _stop(artist, page.front, story, one, ground)
    if track:
        draw_track(artist, page.front, below.inset(-2, 0), track, story.endings)
    night_sky = artist.icon(artist.words("adventure-pages").map.night_icon)
    corner = night_sky if story.night else landscape.compass(22)
    draw_heading(artist, page.front, room.cut_top(_TITLE)[0], title, story.icon, corner)
    return page


def ground_of(artist: Artist, story: FittedAdventure, by_day: bool = False) -> Ground:
    """How the ground looks. A story with no world takes the one that has most of its places."""
    library, homes = Library(artist.content_files), Counter[str]()
    for world in () if story.world else library.worlds:
        homes[world] = sum(scene.place in library.places_of(world) for scene in story.scenes)
    key = story.world or max(+homes, key=homes.__getitem__, default="")
    looks = artist.words("adventure-pages").worlds
    look = getattr(looks, key, looks.anywhere)
    if story.id in looks and not by_day:
        look = looks[story.id]
    if story.night and not by_day:
        return Ground("purple", "purple", "yellow", look.art, "sparkles")
    return Ground(look.colours.land, look.colours.sea, look.colours.path, look.art, look.drawn)


def _side_leading_to(stop: Exit, story: FittedAdventure) -> str:
    """The name of the side of a choice that leads to a stop."""
    for scene in story.scenes:
        if scene.choice and scene.tasks and stop in scene.exits:
            return scene.tasks[scene.exits.index(stop)].name
    return ""


def _signpost(artist: Artist, on: Drawing, board: Box, words: str) -> None:
    post = Box(board.centre[0] - 1.6, board.bottom - 1, 3.2, _POST + 1)
    on.rect(post, 0.6, fill="orange", line=BOLD_LINE)
    on.rect(board, 2.5, fill="orange-pale", line=BOLD_LINE)
    write_label(artist, on, words, board.inset(1.5, 1), Style(CHILD_PT + 1, "heading", leading=1))


def _stop(artist: Artist, on: Drawing, story: FittedAdventure, stop: Stop, ground: Ground) -> None:
    index, pad = stop.of.scene, stop.pad
    if index is None:
        names = {ending.id: ending.name for ending in story.endings}
        name = names.get(stop.of.ending or "", artist.words("adventure-pages").map.finish)
        hue, picture = "grey", on_a_hill(reward_medal(artist, story), ground.land)
    else:
        name, hue = story.scenes[index].name, artist.palette.in_turn(index)
        picture = scene_picture(artist, story.scenes[index], hue)
    stand(on, picture, stop.place)
    top = pad.cut_top(pad.height - 1.8)[0]
    on.shape(oval(pad), fill=hue, line=BOLD_LINE)
    on.shape(oval(top), fill=f"{hue}-pale", line=BOLD_LINE)
    words = top.inset(0.13 * top.width, 0.14 * top.height)
    style = Style(artist.enlarged(CHILD_PT + 2), "heading", leading=1)
    write_label(artist, on, name, words, style)
    if index is not None:
        disc = around((pad.x + 1, pad.y + 1), _NUMBER)
        on.rect(disc, _NUMBER, fill=hue, line=BOLD_LINE)
        write_label(artist, on, str(index + 1), disc.inset(1), Style(18, "heading", leading=1))
