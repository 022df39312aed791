"""The pirates' picture cards. Each is a picture of what they do, with a line that says it."""

from printgen.games.space_pirates.pieces import comic
from printgen.games.space_pirates.pieces.pictures import framed
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.voyage import CAPTAINS_STEPS, DARE_STEPS, Card, Deed
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style, wrap

_TITLE = 9
_MOST_CAPTION = 0.45  # of the room under the title
_COLOURS: dict[Deed, str] = {
    "run": "red", "tiptoe": "red", "freeze": "blue", "nap": "purple", "jig": "green",
    "parrot": "yellow", "ask": "yellow", "dare": "yellow", "beam": "green", "pie": "orange",
    "ambush": "purple", "patch": "blue", "power_cut": "orange", "switch": "purple",
    "captain": "purple",
}  # fmt: skip
_STEPS: dict[Deed, int] = {"dare": DARE_STEPS, "captain": CAPTAINS_STEPS}
_WHERE = "a pirate card"


def card_face(artist: Artist, setup: Setup, card: Card, size: tuple[float, float]) -> Drawing:
    """A card at any size. Its picture takes the room that its words leave."""
    name, text = card_words(artist, setup, card)
    if card.deed == "grab":
        colour: str = setup.content.rooms[setup.ship.kinds[card.room]].colour
    else:
        colour = _COLOURS[card.deed]
    face = Drawing(*size)
    title, rest = framed(face, f"{colour}-pale").cut_top(_TITLE)
    style = Style(artist.enlarged(CHILD_PT), "bold", floor=SMALLEST_PT, leading=1)
    needed = wrap(text, rest.width, style, artist.fonts).height + 1.5
    stage, caption = rest.cut_top(rest.height - min(needed, _MOST_CAPTION * rest.height))
    artist.write(face, name, title, Style(21, "heading", f"{colour}-deep", leading=1), _WHERE)
    face.fit(_scene(artist, setup, card), stage.inset(0.5))
    artist.write(face, text, caption, style, _WHERE)
    return face


def card_words(artist: Artist, setup: Setup, card: Card) -> tuple[str, str]:
    """A card's name, and the line under its picture."""
    cards = artist.words("pirate-starter").cards
    if card.deed == "grab":
        return cards.raid.name, setup.ship.room(card.room).name
    say = cards[card.deed] if card.deed in cards else artist.words("pirate-voyage").cards[card.deed]
    steps = _STEPS.get(card.deed, card.steps)
    low, high = low_and_high(setup)
    room = setup.ship.room(setup.start_room).name
    return say.name, say("text", n=steps, room=room, low=low, high=high, **airlock_numbers(setup))


def airlock_numbers(setup: Setup) -> dict[str, str]:
    """The room numbers of the `first` airlock and any `second`, for wording to name."""
    numbers = (str(airlock.room) for airlock in setup.ship.airlocks)
    return dict(zip(("first", "second"), numbers, strict=False))


def low_and_high(setup: Setup) -> tuple[str, str]:
    """The two halves of the crew's die, as in "1–3" and "4–6"."""
    high = setup.high_rolls
    return f"1–{high[0] - 1}", f"{high[0]}–{high[-1]}"


def _scene(artist: Artist, setup: Setup, card: Card) -> Drawing:
    match card.deed:
        case "grab":
            return comic.raid(artist, setup, setup.ship.room(card.room))
        case "run":
            return comic.run(artist, card.steps)
        case "tiptoe":
            return comic.tiptoe(artist, card.steps)
        case "freeze":
            return comic.freeze(artist, setup)
        case "nap":
            return comic.nap(artist)
        case "ask":
            return comic.ask(artist, low_and_high(setup))
        case "dare":
            return comic.dare(artist, low_and_high(setup))
    return comic.collage(artist, comic.CARD, comic.SCENES[card.deed])
