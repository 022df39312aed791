"""A mission's secret: one sheet that folds shut, with a story, a new rule, a model and pieces.

It depends on no later mission and on nothing about the crew, so it is only ever printed once.
"""

from dataclasses import replace

from printgen.games.space_pirates.bricks.model import Brick
from printgen.games.space_pirates.bricks.perspective import Scene, camera_for, draw_scene
from printgen.games.space_pirates.pieces.picture_cards import airlock_numbers, card_face
from printgen.games.space_pirates.pieces.pictures import number_disc, picture
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.voyage.deck_sheets import ACROSS, cell_size, is_like_any_deck
from printgen.games.space_pirates.voyage.extras import draw_piece
from printgen.games.space_pirates.voyage.signs import strip
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, HAIRLINE, Drawing
from printgen.graphics.geometry import Box, around, rosette
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.inputs.content import Words
from printgen.render.pieces.cutting import Cutting
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_COVER = 30
_HINT = 5
_ENDING = 11
_GAP = 2
_STORY_SHARE = 0.3  # of what is above the fold
_LARGEST_STUD = 6
_FOLD = 2.5, 1.5
_WHERE = "a mission's secret"


def secret_page(printer: Printer, setup: Setup) -> Page:
    """Folding the bottom edge up to the cover hides all the rest."""
    artist, room = printer.artist, printer.paper.room.inset(HAIRLINE)
    assert setup.mission
    words = artist.words("pirate-voyage")
    say = words.missions[setup.voyage.mission(setup.mission).id]
    page = new_page(
        printer,
        bookmark=words.secret("mission", number=setup.mission),
        has_ruler=False,
    )
    on = page.front

    cover, rest = room.cut_top(_COVER)
    hint, rest = rest.cut_top(_HINT)
    fold = (hint.bottom + printer.paper.height) / 2
    upper, lower = rest.cut_top(fold - rest.y)
    story, rule = upper.inset(0, _GAP).cut_top(_STORY_SHARE * upper.height)
    model, pieces = lower.cut_top(lower.height - cell_size(printer)[1])

    _cover(artist, setup, on, cover)
    _hint(artist, on, hint, words.secret.fold)
    on.line((room.x, fold), (room.right, fold), stroke="pencil", line=0.25, dash=_FOLD)
    _story(artist, on, story, say)
    _rule(artist, setup, on, rule.cut_top(_GAP)[1], say)
    _model(artist, setup, on, model.inset(0, _GAP), say)
    page.cutting.extend(_pieces(printer, setup, on, pieces))
    return page


def _frame(on: Drawing, box: Box, colour: str) -> Box:
    """Draws a tinted panel, and gives the room inside it."""
    on.rect(box.inset(BOLD_LINE / 2), 4, fill=f"{colour}-pale", line=BOLD_LINE)
    return box.inset(2.5, 2)


def _cover(artist: Artist, setup: Setup, on: Drawing, box: Box) -> None:
    say, inside = artist.words("pirate-voyage").secret, _frame(on, box, "purple")
    seal, rest = inside.cut_left(inside.height)
    words, lock = rest.cut_left(rest.width - inside.height)
    on.polygon(rosette(seal), 0.4, fill="red", line=BOLD_LINE)
    number_disc(artist, on, setup.mission, seal.inset(4.5), "paper")
    on.fit(picture(artist, "🔒"), lock.inset(3))
    title, line = words.inset(2, 0).cut_top(0.52 * words.height)
    heading = Style(28, "heading", "purple-deep", leading=1)
    artist.write(on, say("title", number=setup.mission), title, heading, _WHERE)
    style = Style(artist.enlarged(13), floor=SMALLEST_PT, leading=1.05)
    artist.write(on, say("for", ship=setup.ship.name), line, style, _WHERE)


def _hint(artist: Artist, on: Drawing, box: Box, text: str) -> None:
    style = Style(9, colour="grey-deep", floor=SMALLEST_PT)
    artist.write(on, text, box, style, _WHERE)
    on.line((box.x, box.bottom), (box.right, box.bottom), stroke="grey-deep", line=0.3)


def _story(artist: Artist, on: Drawing, box: Box, say: Words) -> None:
    """What the ship's computer says."""
    computer, rest = _frame(on, box, "yellow").cut_left(22)
    on.fit(picture(artist, "🤖", "blue"), computer.inset(2))
    title, text = rest.cut_top(9)
    artist.write(on, say.name, title, Style(20, "heading", "yellow-deep", "left"), _WHERE)
    style = Style(artist.enlarged(14), align="left", floor=SMALLEST_PT, leading=1.12)
    artist.write(on, say.story, text, style, _WHERE)


def _rule(artist: Artist, setup: Setup, on: Drawing, box: Box, say: Words) -> None:
    """The new rule as a comic strip, a picture to each sentence."""
    title, rest = _frame(on, box, "green").cut_top(8)
    rest, ending = rest.cut_top(rest.height - _ENDING)
    words = artist.words("pirate-voyage").secret
    key = "rule" if setup.rulebook.goal == "targets" else "goal"
    artist.write(on, words[key], title, Style(18, "heading", "green-deep", "left"), _WHERE)
    style = Style(artist.enlarged(13), floor=SMALLEST_PT, leading=1.08)
    won = words("won", ending=say.won)
    artist.write(on, won, ending.cut_top(1)[1], replace(style, role="bold"), _WHERE)
    frames = zip(say.rule, rest.grid(len(say.rule), gap=1.5), strict=True)
    for number, (step, frame) in enumerate(frames, 1):
        on.rect(frame, 3, fill="paper", stroke=None)
        stage, caption = frame.inset(1.5).cut_top(0.48 * frame.height)
        number_disc(artist, on, number, Box(stage.x, stage.y, 6.5, 6.5), "green")
        on.fit(strip(artist, setup, step.pictures), stage.cut_top(6)[1])
        artist.write(on, step("text", **_room_names(setup)), caption, style, _WHERE)


def _room_names(setup: Setup) -> dict[str, str]:
    """What this ship calls each kind of room, and the numbers of its airlocks."""
    names: dict[str, str] = {kind: room.name for kind, room in setup.content.rooms.items()}
    for kind, number in setup.room_of.items():
        names[kind] = setup.ship.room(number).name
    return names | airlock_numbers(setup)


def _model(artist: Artist, setup: Setup, on: Drawing, box: Box, say: Words) -> None:
    """A part to build on to the ship, one brick to a step."""
    assert setup.mission
    bricks = [Brick(*brick) for brick in setup.voyage.mission(setup.mission).model]
    words, steps = _frame(on, box, "blue").cut_left(0.3 * box.width)
    title, text = words.cut_top(0.3 * words.height)
    heading = Style(15, "heading", "blue-deep", "left", SMALLEST_PT, 1)
    artist.write(on, artist.words("pirate-voyage").secret.build, title, heading, _WHERE)
    style = Style(artist.enlarged(CHILD_PT), align="left", floor=SMALLEST_PT, leading=1.05)
    artist.write(on, say("model", **_room_names(setup)), text, style, _WHERE)
    for index, frame in enumerate(steps.cut_left(2)[1].grid(len(bricks), gap=1.5)):
        on.rect(frame, 3, fill="paper", stroke=None)
        camera = camera_for([Scene(bricks)], frame.inset(2.5), _LARGEST_STUD)
        is_last = index == len(bricks) - 1
        scene = Scene(bricks) if is_last else Scene([bricks[index]], bricks[:index])
        draw_scene(on, scene, camera, artist.palette)
        number_disc(artist, on, index + 1, Box(frame.x + 0.6, frame.y + 0.6, 5, 5), "blue")


def _pieces(printer: Printer, setup: Setup, on: Drawing, box: Box) -> list[Cutting]:
    """The new cards and pieces in a row, the cards as large as those of the first mission."""
    artist, size = printer.artist, cell_size(printer)
    assert setup.mission
    mission = setup.voyage.mission(setup.mission)
    cards = () if is_like_any_deck(printer) else mission.cards_for(setup.ship)
    drawings = [card_face(artist, setup, card, size) for card in cards]
    cutting = [Cutting("cards", len(cards), 3 + ACROSS)] if cards else []
    for name in mission.pieces:
        piece = draw_piece(artist, setup, name, size)
        drawings.append(piece.drawing)
        cutting.append(piece.cutting)
    if drawings:
        row = around(box.centre, size[0] * len(drawings), box.height)
        for drawing, place in zip(drawings, row.grid(len(drawings)), strict=True):
            on.put(drawing, place.x, place.y)
            on.rect(place, stroke="pencil", line=HAIRLINE)
    return cutting
