"""The large card from which a child runs the pirates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printgen.games.space_pirates.pieces.pictures import (
    framed,
    number_disc,
    picture,
    scene,
    wording,
)
from printgen.games.space_pirates.rules.content import Entry, Order
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style

_HEADER = 15
_RULES_ROW = 27
_TALL = 200  # from this height there is room for bigger type and a second row of rules
_ACROSS = 3
_GAP = 1.2
_SHARES = (8.5, 31, 35, 7, 13, 84)
"""Of an order's width: number, scene, question, arrow, picture and answer."""
_TALL_SHARES = (9, 44, 40, 7, 19, 60)
_WHERE = "the pirates' big card"


def reference_card(
    artist: Artist,
    setup: Setup,
    width: float,
    height: float,
    code: Drawing | None = None,
) -> Drawing:
    """The classic pirates' order of business, on one large card."""
    card, say, is_tall = Drawing(width, height), wording(artist).reference, height >= _TALL
    grow = 1.3 if is_tall else 1
    rules = [setup.content.pirate_rules[key] for key in say.rules]
    rule_rows = [rules[:_ACROSS], rules[_ACROSS:]][: 1 + is_tall]
    header, rest = framed(card).cut_top(max(_HEADER * grow, code.height + _GAP if code else 0))
    if code:
        header, corner = header.cut_left(header.width - code.width)
        card.put(code, corner.x, corner.y)
        header = header.inset(0, (header.height - _HEADER * grow) / 2)
    ladder, foot = rest.cut_top(
        rest.height - len(rule_rows) * _RULES_ROW * artist.enlarged(1.15 if is_tall else 1),
    )
    figure, header = header.cut_left(header.height + 2)
    card.fit(artist.art("pirate"), figure.inset(0.6))
    title, line = header.cut_top(0.56 * header.height)
    artist.write(card, say.title, title, Style(22 * grow, "heading", "red-deep", "left"), _WHERE)
    artist.write(
        card,
        say.line,
        line.cut_top(5.5 * grow)[0],
        Style(CHILD_PT * grow, align="left"),
        _WHERE,
    )
    orders = orders_in_force(artist, setup)
    for number, box in enumerate(ladder.grid(1, len(orders)), 1):
        _order(artist, card, number, orders[number - 1], box.cut_top(box.height - _GAP)[0], grow)
    for row, strip in zip(rule_rows, foot.grid(1, len(rule_rows), _GAP), strict=True):
        for rule, box in zip(
            row,
            _columns(strip, [len(rule.text) + 40 for rule in row], _GAP),
            strict=True,
        ):
            _rule(artist, card, rule, box)
    return card


def orders_in_force(artist: Artist, setup: Setup) -> list[Order]:
    """The order of business. If there are sneaks, its question about fighting says so."""
    unless = {"when": wording(artist).reference.fight_with_sneaks} if setup.numbers.sneaks else {}
    orders = setup.content.orders
    return [order.model_copy(update=unless) if order.do == "fight" else order for order in orders]


def _columns(box: Box, shares: Sequence[float], gap: float = 0) -> Iterator[Box]:
    rest = box
    for share in shares:
        column, rest = rest.cut_left((box.width + gap) * share / sum(shares))
        yield column._replace(width=column.width - gap)


def _order(artist: Artist, card: Drawing, number: int, order: Order, box: Box, grow: float) -> None:
    """The question and its picture, an arrow, and what to do if the answer is yes."""
    colour = artist.palette.in_turn(number - 1)
    card.rect(box, 3, fill=f"{colour}-pale", stroke=f"{colour}-deep", line=0.3)
    disc, rooms, question, arrow, icon, answer = _columns(
        box.inset(1.2, 0.7),
        _TALL_SHARES if grow > 1 else _SHARES,
    )
    number_disc(artist, card, number, disc.inset(0.5), colour)
    card.fit(scene(artist, wording(artist).scenes[order.do]), rooms)
    style = Style(CHILD_PT * grow, align="left", floor=SMALLEST_PT, leading=1.1)
    artist.write(card, order.when, question.inset(1.2, 0), replace(style, role="bold"), _WHERE)
    card.fit(artist.art("arrow", colour), arrow)
    card.fit(picture(artist, order.icon, colour), icon.inset(1.2, 0))
    name, text = answer.cut_top(answer.height * (0.38 if grow > 1 else 0.47))
    artist.write(
        card,
        order.name,
        name,
        Style(14 * grow, "heading", f"{colour}-deep", "left"),
        _WHERE,
    )
    artist.write(card, order.text, text, style, _WHERE)


def _rule(artist: Artist, card: Drawing, rule: Entry, box: Box) -> None:
    card.rect(box, 3, stroke="grey-deep", line=0.3)
    top, text = box.inset(1.8, 0.8).cut_top(7.5)
    icon, name = top.cut_left(9)
    card.fit(picture(artist, rule.icon, "orange"), icon.cut_left(7.5)[0].inset(0.3))
    artist.write(card, rule.name, name, Style(artist.enlarged(12), "heading", align="left"), _WHERE)
    style = Style(artist.enlarged(CHILD_PT), align="left", floor=SMALLEST_PT, leading=1.08)
    artist.write(card, rule.text, text, style, _WHERE)
