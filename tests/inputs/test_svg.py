import base64
import io
from pathlib import Path

import pytest
from PIL import Image

from printgen.core.problems import PrintgenError
from printgen.inputs.photos import read_photo
from printgen.web.editor.folder import Folder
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


def pixels(data):
    """The colour in the middle of a picture and at its quarter line, and the warnings about it."""
    photo = read_photo(data.encode() if isinstance(data, str) else data, Path("moon"), None)
    image = Image.open(io.BytesIO(photo.jpeg))
    spots = [image.getpixel((round(across * image.width), image.height // 2)) for across in (0.5, 0.205)]
    return *spots, [doubt.message for doubt in photo.doubts]


@pytest.mark.parametrize(
    "shape",
    [
        '<rect width="10" height="10" style="fill: light-dark(rgb(255, 0, 255), rgb(0, 0, 0))"/>',
        '<style>:root{--a:#f0f} rect{fill:var(--a)}</style><rect width="10" height="10"/>',
        '<rect width="10" height="10" fill="var(--none, light-dark(#f0f, #000))"/>',
        '<rect width="10" height="10" fill="light-dark(var(--none, rgb(255, 0, 255)), #000)"/>',
        MAGENTA + "<switch><foreignObject>Hi</foreignObject><text>Hi</text></switch><flowRoot/><text>Zoë</text>",
    ],
)
def test_newer_ways_of_writing_a_colour_keep_it(shape):
    middle, _, warnings = pixels(SVG % shape)
    assert (middle, warnings) == (pytest.approx((255, 0, 255), abs=5), [])


WHITE = '<rect x="2" y="2" width="6" height="6" fill="#fff"/>'


def test_a_white_icon_is_printed_in_ink():
    icon = Image.new("RGBA", (40, 40))
    icon.paste("white", (8, 8, 32, 32))
    icon.save(png := io.BytesIO(), "PNG")
    for picture in (SVG % WHITE, png.getvalue()):
        middle, _, warnings = pixels(picture)
        assert (max(middle) < 160, warnings) == (True, [])


def test_a_white_figure_with_a_face_gets_an_outline():
    middle, edge, warnings = pixels(SVG % (WHITE + '<circle cx="4" cy="4" r=".5"/>'))
    assert (min(middle) > 240, max(edge) < 100, warnings) == (True, True, [])


@pytest.mark.parametrize(
    ("shape", "said"),
    [
        (MAGENTA + "<flowRoot><flowPara>Mind the geese</flowPara></flowRoot>", '"Mind the geese" in "moon.svg"'),
        ("<foreignObject><p>Start</p></foreignObject>", '"Start" in "moon.svg"'),
        (MAGENTA + "<text>月亮</text>", "can't be drawn"),
        ('<circle r="5" fill="oklch(70% 0.1 90)"/>', "oklch()"),
        ('<rect width="10" height="10" fill="#fff"/>', "all white or all black"),
        ('<rect width="10" height="10"/>', "all white or all black"),
    ],
)
def test_what_a_picture_loses_is_named(write, check, shape, said):
    write(SVG % shape, "moon.svg")
    problem = only(check(SCENARIO))
    assert (problem.severity, problem.line) == ("warning", 5)
    assert said in problem.message


def test_an_avif_is_read():
    Image.new("RGB", (32, 32), "magenta").save(avif := io.BytesIO(), "AVIF")
    assert pixels(avif.getvalue())[0] == pytest.approx((255, 0, 255), abs=8)


def test_the_editor_keeps_no_picture_that_lost_its_words(tmp_path):
    with pytest.raises(PrintgenError, match="Export it as a PNG"):
        Folder(tmp_path).add_photo("sign.svg", (SVG % (MAGENTA + "<flowRoot>Stop</flowRoot>")).encode())
    assert not list(tmp_path.iterdir())
