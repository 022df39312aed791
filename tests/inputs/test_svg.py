import base64
import io

import pytest
from PIL import Image

from tests.inputs.helpers import card, only

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">%s</svg>'
MAGENTA = '<rect width="10" height="10" fill="#ff00ff"/>'
SCENARIO = card("name: Moon", "picture: moon.svg")


def png():
    Image.new("RGB", (8, 8), "magenta").save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def embedded(kind, data):
    return f'<image width="10" height="10" href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'


@pytest.fixture
def magenta_mm(write, build):
    """The square millimetres of magenta on a card with this picture."""

    def measure(svg):
        write(svg, "moon.svg")
        picture = build(SCENARIO, only="consequences")["consequences"].pages[0].picture(1)
        return sum(count for count, (red, green, blue) in picture.getcolors(10**6) if min(red, blue) > 200 > 3 * green)

    return measure


@pytest.mark.parametrize(
    "svg",
    [
        SVG % MAGENTA,
        f'<svg width="2cm" height="2cm" viewBox="0 0 10 10"><a href="https://example.org">{MAGENTA}</a></svg>',
        ('<?xml version="1.0" encoding="UTF-16"?>' + SVG % MAGENTA).encode("utf-16"),
        SVG % '<style>#r{fill:#f0f}</style><defs><rect id="r" width="10" height="10"/></defs><use href="#r"/>',
        SVG % embedded("png", png()),
    ],
    ids=["plain", "no namespace", "UTF-16", "styles", "embedded"],
)
def test_an_svg_is_drawn_on_its_card(magenta_mm, svg):
    assert magenta_mm(svg) > 400


def test_the_text_of_an_svg_is_drawn_whatever_font_it_asks_for(magenta_mm):
    assert magenta_mm(SVG % '<text y="9" font-size="12" font-family="Nonesuch" fill="magenta">W</text>') > 30


@pytest.mark.parametrize("link", ['<image href="%s"/>', '<image xlink:href="%s"/>', '<feImage href="%s"/>'])
def test_a_link_to_another_file_is_refused(write, check, link):
    write(SVG % (MAGENTA + link % write(png(), "private.png")), "moon.svg")
    assert "never followed" in only(check(SCENARIO)).message


def test_nor_is_a_link_followed_from_an_svg_inside_it(write, magenta_mm):
    inner = SVG % f'<image width="10" height="10" href="{write(png(), "private.png")}"/>'
    assert magenta_mm(SVG % ('<circle r="1"/>' + embedded("svg+xml", inner.encode()))) == 0


@pytest.mark.parametrize("svg", [SVG % "", SVG % "<rect>", "<html></html>", SVG % ("<g>" * 900 + "</g>" * 900)])
def test_an_svg_that_shows_nothing_is_an_error(write, check, svg):
    write(svg, "moon.svg")
    assert "not a picture that can be read" in only(check(SCENARIO)).message
