"""Each console's rule in pictures, for the dice and variants in force."""

from collections.abc import Iterable

from printgen.games.space_pirates.pieces.actions import consoles
from printgen.games.space_pirates.pieces.pictures import picture
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import Room
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.inputs.content import Words

_CAPTION = 3.9
_LARGEST = 9.6
_MOST_FACES = 3
_ARROW = "arrow"
_WHERE = "a console"
_VARIANTS = {
    "pilot": "shake_breaks_bridge",
    "shields": "shields_need_friend",
    "medical": "medical_needs_friend",
    "power": "power_boosts_one",
}

Sign = Drawing | str
"""A picture, or a few letters."""


def console_rule(artist: Artist, setup: Setup, room: Room, width: float, height: float) -> Drawing:
    """A console's rule as a row of pictures, which is shorter at microfigure scale."""
    rule = _rule(artist, setup, room)
    panel, colour = Drawing(width, height), setup.content.rooms[room.kind].colour
    if setup.scale == "microfigure":
        _line_up(artist, panel, _signs(artist, setup, rule.short), panel.box.inset(0.3))
        return panel
    panel.rect(panel.box, 2.5, fill="paper", stroke=f"{colour}-deep", line=0.3)
    caption_height = _CAPTION if "caption" in rule else 0
    pictures, caption = panel.box.inset(1, 0.4).cut_top(height - 0.8 - caption_height)
    _line_up(artist, panel, _signs(artist, setup, rule.pictures), pictures)
    if "caption" in rule:
        high = setup.high_rolls
        style = Style(artist.enlarged(CHILD_PT), "bold", f"{colour}-deep", floor=SMALLEST_PT)
        artist.write(
            panel,
            rule("caption", lowest=high[0], highest=high[-1]),
            caption,
            style,
            _WHERE,
        )
    return panel


def has_rule(setup: Setup, room: Room) -> bool:
    """Whether the board shows a console's rule. Those that a later mission brings are left out."""
    if setup.mission:
        return room.kind in ("pilot", "weapons")
    return room.number in setup.consoles


def _rule(artist: Artist, setup: Setup, room: Room) -> Words:
    say, variant = artist.words("board"), _VARIANTS.get(room.kind, "")
    key: str = room.kind
    if setup.is_off(room.kind):
        key = "switched_off"
    elif getattr(setup.variants, variant, False):
        key = variant
    rule: Words = say.consoles[key] if setup.is_classic else say.starter_consoles[room.kind]
    return rule


def _signs(artist: Artist, setup: Setup, names: Iterable[str]) -> list[Sign]:
    return [sign for name in names for sign in _signs_called(artist, setup, name)]


def _signs_called(artist: Artist, setup: Setup, name: str) -> list[Sign]:
    high = setup.high_rolls
    if name in ("lowest", "highest"):
        return [artist.die(setup.numbers.crew_die, label=high[0] if name == "lowest" else high[-1])]
    if name == "high" and len(high) > _MOST_FACES:
        return _signs(artist, setup, ["lowest", "=–", "highest"])
    if name == "high":
        return [artist.die(setup.numbers.crew_die, label=face) for face in high]
    if name == "consoles":
        others = (room for room in consoles(setup) if room.kind != "power")
        return [artist.icon(room.icon, setup.content.rooms[room.kind].colour) for room in others]
    if name in ("you", "friend"):
        return [artist.art("astronaut", "blue" if name == "you" else "red")]
    if name.startswith("="):
        return [name[1:].replace("{lowest}", str(high[0]))]
    return [artist.art(_ARROW, "paper") if name == _ARROW else picture(artist, name, "orange")]


def _line_up(artist: Artist, on: Drawing, signs: list[Sign], box: Box) -> None:
    """Pictures give way when the row is long, but letters never go below the smallest type."""
    arrow = artist.art(_ARROW, "paper")
    shares = [0.6 if sign is arrow else _share(sign) for sign in signs]
    size = min(_LARGEST, box.height, box.width / sum(shares))
    rest = around(box.centre, size * sum(shares), size)
    for sign, share in zip(signs, shares, strict=True):
        slot, rest = rest.cut_left(size * share)
        if isinstance(sign, str):
            style = Style(max(SMALLEST_PT, 2.1 * size), "heading", floor=SMALLEST_PT)
            artist.write(on, sign, slot.inset(-size / 4, -1), style, _WHERE)
        else:
            on.fit(sign, slot.inset(size / 30))


def _share(sign: Sign) -> float:
    """Its width, if its height is 1."""
    return 0.45 * len(sign) if isinstance(sign, str) else min(1.5, sign.width / sign.height)
