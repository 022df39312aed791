"""The card that each child keeps at the end of an adventure."""

from printgen.adventures.fitted import FittedAdventure
from printgen.adventures.pages.pictures import reward_medal, reward_of
from printgen.decks.sheets import INSIDE_THE_CUT
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import star
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.likeness import Likeness, likeness_picture
from printgen.render.pieces.pencil_lines import writing_line
from printgen.render.printer import CARD_SIZES

CARD = CARD_SIZES["poker"]
_MEDAL = 35
_NAME = 10
_TEXT = 15
_HERO = 12
_SPARKLES = ((0.1, 0.2, 2.6), (0.9, 0.14, 2), (0.07, 0.72, 1.8), (0.92, 0.62, 2.8))


def reward_card(artist: Artist, story: FittedAdventure, title: str, hero: Likeness, hue: str) -> Drawing:
    card, reward = Drawing(*CARD), reward_of(artist, story)
    panel = card.box.inset(INSIDE_THE_CUT)
    card.rect(panel, 4, fill=f"{hue}-pale", line=BOLD_LINE)
    picture, rest = panel.inset(2.5, 2).cut_top(_MEDAL)
    name, rest = rest.cut_top(_NAME)
    text, rest = rest.cut_top(_TEXT)
    owner, source = rest.cut_top(_HERO + 1)
    card.fit(reward_medal(artist, story, hue), picture)
    for across, down, radius in _SPARKLES:
        centre = picture.x + across * picture.width, picture.y + down * picture.height
        card.polygon(star(centre, radius), 0.3, fill="yellow", line=0.3)
    write_label(artist, card, reward.name, name, Style(19, "heading", f"{hue}-deep", leading=0.95))
    write_label(artist, card, reward.text, text, Style(CHILD_PT, leading=1.1))
    plate = owner.cut_top(1)[1]
    card.rect(plate, _HERO / 2, fill="paper", line=0.35)
    words = plate.inset(3, 0.8)
    if hero.is_drawn:
        head, words = words.cut_left(words.height + 1)
        card.fit(likeness_picture(artist, hero, head.height, head.height, "head"), head)
    if hero.name:
        write_label(artist, card, hero.name, words, Style(16, "heading", leading=1))
    else:
        writing_line(card, words.inset(1, 1.5))
    write_label(artist, card, title, source.cut_top(1)[1], Style(8, colour="grey-deep", floor=SMALLEST_PT))
    return card
