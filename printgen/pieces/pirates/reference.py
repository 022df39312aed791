"""The large card from which a child runs the pirates."""

from printgen.look.drawing import Drawing
from printgen.look.geometry import Box, around
from printgen.look.look import Look
from printgen.look.text import CHILD_PT, SMALLEST_PT, Style
from printgen.pieces.pirates.pictures import framed, number_disc, picture, scene, wording
from printgen.rules.space_pirates import Setup
from printgen.rules.space_pirates.book import Entry, Order

_HEADER = 15
_RULES_ROW = 27
_TALL = 200  # from this height there is room for a second row of rules
_ACROSS = 3
_GAP = 1.2
_WHERE = "the pirates' big card"


def reference_card(look: Look, setup: Setup, width: float, height: float) -> Drawing:
    card, say = Drawing(width, height), wording(look).reference
    rule_rows = 2 if height >= _TALL else 1
    header, rest = framed(card).cut_top(_HEADER * (1.6 if rule_rows > 1 else 1))
    orders, rules = rest.cut_top(rest.height - rule_rows * _RULES_ROW)
    figure, header = header.cut_left(header.height + 2)
    card.fit(look.art("pirate"), figure.inset(0.6))
    title, line = header.cut_top(0.56 * header.height)
    look.write(card, say.title, title, Style(15 + 7 * rule_rows, "heading", "red-deep", "left"), _WHERE)
    look.write(card, say.line, line.cut_top(5.5)[0], Style(align="left"), _WHERE)
    ladder = zip(setup.book.orders, orders.grid(1, len(setup.book.orders)), strict=True)
    for number, (order, box) in enumerate(ladder, 1):
        _order(look, card, number, order, box.cut_top(box.height - _GAP)[0])
    for key, box in zip(say.rules, rules.grid(_ACROSS, rule_rows, _GAP), strict=False):
        _rule(look, card, setup.book.pirate_rules[key], box)
    return card


def _order(look: Look, card: Drawing, number: int, order: Order, box: Box) -> None:
    """The question and its picture, an arrow, and what to do if the answer is yes."""
    colour, grow = look.palette.in_turn(number - 1), 1.25 if box.height > 20 else 1
    card.rect(box, 3, fill=f"{colour}-pale", stroke=f"{colour}-deep", line=0.3)
    disc, rest = box.inset(1.5, 0.7).cut_left(9)
    number_disc(look, card, number, around(disc.centre, 7.5), colour)
    rooms, rest = rest.cut_left(31 * grow**2)
    card.fit(scene(look, wording(look).scenes[order.do]), rooms)
    question, rest = rest.cut_left(37)
    look.write(card, order.when, question.inset(1.5, 0), Style(CHILD_PT * grow, "bold", align="left"), _WHERE)
    arrow, rest = rest.cut_left(7)
    card.fit(look.art("arrow", colour), arrow)
    icon, rest = rest.cut_left(14 * grow**2)
    card.fit(picture(look, order.icon, colour), icon.inset(1.5, 0))
    name, text = rest.cut_top(0.47 * rest.height)
    look.write(card, order.name, name, Style(14 * grow, "heading", f"{colour}-deep", "left"), _WHERE)
    look.write(card, order.text, text, Style(align="left", floor=SMALLEST_PT, leading=1.1), _WHERE)


def _rule(look: Look, card: Drawing, rule: Entry, box: Box) -> None:
    card.rect(box, 3, stroke="grey-deep", line=0.3)
    top, text = box.inset(2, 1).cut_top(8)
    icon, name = top.cut_left(9.5)
    card.fit(picture(look, rule.icon, "orange"), icon.cut_left(8)[0].inset(0.3))
    look.write(card, rule.name, name, Style(12, "heading", align="left"), _WHERE)
    look.write(card, rule.text, text, Style(10, align="left", floor=SMALLEST_PT, leading=1.1), _WHERE)
