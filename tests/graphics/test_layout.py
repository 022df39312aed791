"""Rows, columns and panels, as geometry."""

from random import Random

import pytest

from printgen.graphics.drawing import Drawing, Letters
from printgen.graphics.fonts import Fonts
from printgen.graphics.geometry import Box
from printgen.graphics.layout import Column, EvenColumn, Panel, Row, Sketch, Words, Wrap, in_pages
from printgen.graphics.text import Style

PAGE = Box(0, 0, 100, 60)


def boxes_given(make, *sketches):
    """Where an item made of sketches, each given by its keywords, draws them."""
    given = []
    items = [Sketch(paint=lambda _, box: given.append(box), **keys) for keys in sketches]
    make(items).draw(Drawing(100, 60), PAGE)
    return given


def test_a_column_shares_its_spare_height_among_those_that_grow():
    given = boxes_given(lambda items: Column(items, 2), {"least": 10}, {"least": 6, "grow": 1}, {"grow": 3})
    assert [(box.y, box.height) for box in given] == [(0, 10), (12, 16), (30, 30)]


def test_an_even_column_levels_all_but_what_needs_more():
    given = boxes_given(EvenColumn, {"least": 30}, {"least": 12}, {"least": 1})
    assert [box.height for box in given] == [30, 15, 15]


def test_a_row_shares_the_width_that_is_left_and_never_overflows():
    given = boxes_given(lambda items: Row(items, 5), {"width": 30}, {}, {})
    assert [(box.x, box.width) for box in given] == [(0, 30), (35, 30), (70, 30)]
    assert boxes_given(Row, {"width": 150}, {"width": 50})[-1].right == pytest.approx(100)


def test_items_wrap_like_words():
    given = boxes_given(Wrap, *[{"width": 40, "least": 5}] * 3)
    assert [box.x for box in given] == [0, 43, 0]
    assert given[0].y == given[1].y < given[2].y


def jumble(dice, words, depth):
    """Items nested at random. Each word in them is added to `words`."""
    if depth == 0:
        own = [f"w{len(words) + index}" for index in range(dice.choice([1, 3, 60]))]
        words += own
        return Words(" ".join(own), Style(9), Fonts(), runs_on=dice.random() < 0.5)
    items = [jumble(dice, words, depth - 1) for _ in range(dice.randint(1, 2))]
    return dice.choice([Row(items, 1), Column(items, 1), Panel(Column(items), padding=(1, 1)), Wrap(items)])


@pytest.mark.parametrize("seed", range(25))
def test_whatever_runs_on_keeps_every_word_and_stays_on_its_pages(seed):
    words, printed = [], []
    for part, box in in_pages(Column([jumble(Random(seed), words, 3)]), PAGE, PAGE):
        page = Drawing(100, 60)
        part.draw(page, box)
        for letters in (item for item in page.items if isinstance(item, Letters)):
            x, y = letters.start
            assert 0 <= x <= x + letters.run.width * letters.size <= 100.01 and 0 < y <= 60
            printed += letters.run.text.split()
    assert sorted(printed) == sorted(words)
