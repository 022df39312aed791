"""The keepsake card that each child takes home at the end of an adventure."""

from printgen.adventures.fitted import FittedAdventure
from printgen.adventures.pages.pictures import reward_medal, reward_of
from printgen.decks.sheets import INSIDE_THE_CUT
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, star
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.likeness import Likeness, likeness_picture
from printgen.render.pieces.pencil_lines import writing_line
from printgen.render.printer import CARD_SIZES

CARD = CARD_SIZES["poker"]
_NAME = 8
_TEXT = 14
_USE = 14
_OWNER = 11
_SOURCE = 4
_SPARKLES = ((0.1, 0.2, 2.6), (0.9, 0.14, 2), (0.07, 0.72, 1.8), (0.92, 0.62, 2.8))


def reward_card(
    artist: Artist,
    story: FittedAdventure,
    title: str,
    hero: Likeness,
    hue: str,
) -> Drawing:
    """One hero's card: the keepsake, what it does, and whose it is."""
    card, reward = Drawing(*CARD), reward_of(artist, story)
    panel = card.box.inset(INSIDE_THE_CUT)
    card.rect(panel, 4, fill=f"{hue}-pale", line=BOLD_LINE)
    inside, use_height = panel.inset(2, 1.5), _USE if reward.helps else 0
    picture, rest = inside.cut_top(inside.height - _NAME - _TEXT - use_height - _OWNER - _SOURCE)
    name, rest = rest.cut_top(_NAME)
    text, rest = rest.cut_top(_TEXT)
    use, rest = rest.cut_top(use_height)
    owner, source = rest.cut_top(_OWNER)
    card.fit(reward_medal(artist, story, hue), picture)
    for across, down, radius in _SPARKLES:
        centre = picture.x + across * picture.width, picture.y + down * picture.height
        card.polygon(star(centre, radius), 0.3, fill="yellow", line=0.3)
    heading = Style(17, "heading", f"{hue}-deep", leading=0.95)
    write_label(artist, card, reward.keepsake or reward.name, name, heading)
    write_label(artist, card, reward.text, text, Style(CHILD_PT, leading=1.05))
    if reward.helps:
        say = artist.words("adventure-pages").keepsake
        card.rect(use, 2.5, fill=hue, stroke=None)
        words = say("use", need=say.needs[reward.helps])
        write_label(artist, card, words, use.inset(1, 0.4), Style(CHILD_PT, "bold", leading=1.05))
    _owner(artist, card, owner.cut_top(1)[1], hero)
    small_print = Style(8, colour="grey-deep", floor=SMALLEST_PT, leading=1)
    write_label(artist, card, reward.name if reward.keepsake else title, source, small_print)
    return card


def _owner(artist: Artist, card: Drawing, plate: Box, hero: Likeness) -> None:
    card.rect(plate, plate.height / 2, fill="paper", line=0.35)
    words = plate.inset(3, 0.8)
    if hero.is_drawn:
        head, words = words.cut_left(words.height + 1)
        card.fit(likeness_picture(artist, hero, head.height, head.height, "head"), head)
    if hero.name:
        write_label(artist, card, hero.name, words, Style(15, "heading", leading=1))
    else:
        writing_line(card, words.inset(1, 1.5))
