"""A page that runs over is laid out again, one size smaller."""

from statistics import mode

import pytest

from printgen.render.flow.shrinking import largest_that_fits


@pytest.mark.parametrize(
    ("pages", "chosen", "tried"),
    [
        ({"12": 1, "11": 1, "10": 1}, "12", 1),
        ({"12": 2, "11": 1, "10": 1}, "11", 2),
        ({"12": 2, "11": 2, "10": 2}, "12", 3),
        ({"12": 3, "11": 2, "10": 2}, "11", 3),
    ],
)
def test_type_is_made_smaller_only_where_that_saves_a_page(pages, chosen, tried):
    laid_out = []

    def lay_out(version):
        laid_out.append(version)
        return version

    assert largest_that_fits(list(pages), lay_out, pages.get, most_pages=1) == chosen
    assert len(laid_out) == tried


def test_a_guide_is_set_smaller_where_it_has_less_room(build):
    hero = "{system: sips, name: Wren, attributes: random, skills: random, power: random}"
    (roomy,) = build(hero, only="guide")["guide"].pages
    (tight,) = build(hero, only="guide", paper="letter", margins=17, language="de")["guide"].pages
    assert mode(tight.type_sizes()) < mode(roomy.type_sizes())
