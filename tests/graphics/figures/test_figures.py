import pytest
from fontTools.misc.transform import Transform
from PIL import Image, ImageChops

from printgen.core.appearance import Appearance
from printgen.core.problems import PrintgenError
from printgen.graphics.drawing import Placed
from printgen.graphics.figures import Figures
from printgen.graphics.geometry import bounds
from printgen.graphics.theme import is_literal
from printgen.inputs.content import bundled_tree

FIGURES = Figures()
CHOICES = FIGURES.wardrobe.choices
PLAIN = Appearance(skin="brown", hair="short", hair_colour="black", colour="red")
EVERYONE = [
    *(PLAIN.model_copy(update={"hair": name}) for name in CHOICES["hair"]),
    *(PLAIN.model_copy(update={"wears": (name,)}) for name in CHOICES["wears"]),
]
DARK_BROWN = (0x8E, 0x5D, 0x40)
LEEWAY = 1.5
HAT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-26 -24 52 64" data-takes="head">{}</svg>'
CONE = '<path d="M-6 -11L0 -21L6 -11Z" fill="#123456"/>'


def shapes(drawing, matrix=None):
    """Each shape, with the ends of its segments where they land."""
    matrix = matrix or Transform()
    for item in drawing.items:
        if isinstance(item, Placed):
            yield from shapes(item.drawing, matrix.transform(item.matrix))
        else:
            yield item, [matrix.transformPoint(numbers[-2:]) for _, numbers in item.outline if numbers]


def is_inside(drawing):
    ink, room = bounds(point for _, points in shapes(drawing) for point in points), drawing.box.inset(-LEEWAY)
    return ink.x >= room.x and ink.y >= room.y and ink.right <= room.right and ink.bottom <= room.bottom


def colours(page):
    return {colour for _, colour in page.picture(3).getcolors(10**6)}


def night(keys="", hero="appearance: {skin: dark-brown, hair: bob}"):
    return f"{keys}\ncharacters:\n- system: sips\n  name: Ida\n  attributes: random\n  power: random\n  {hero}\n"


@pytest.mark.parametrize("pose", FIGURES.names("poses"))
def test_every_part_stays_inside_every_pose(pose):
    assert [one for one in EVERYONE if not is_inside(FIGURES.draw(one, pose))] == []


@pytest.mark.parametrize("scene", FIGURES.names("scenes"))
def test_every_part_stays_inside_every_scene(scene):
    assert [one for one in EVERYONE if not is_inside(FIGURES.scene(scene, one))] == []


def test_every_part_and_face_shows_and_has_only_known_colours():
    drawn = [*map(FIGURES.draw, EVERYONE), *(FIGURES.draw(PLAIN, "head", face) for face in FIGURES.names("faces"))]
    drawn += map(FIGURES.scene, FIGURES.names("scenes"))
    pictures = [tuple(shape for shape, _ in shapes(one)) for one in drawn]
    assert len(set(pictures)) == len(pictures)
    paints = {paint for picture in pictures for shape in picture for paint in (shape.fill, shape.stroke) if paint}
    assert {paint for paint in paints if not is_literal(paint)} <= set(bundled_tree("theme")["colours"])


def test_nobody_is_cast_in_a_scene_that_would_take_away_their_wheelchair():
    seated = PLAIN.model_copy(update={"wears": ("wheelchair",)})
    assert FIGURES.hero_for("sad", [seated, PLAIN]) == seated
    assert FIGURES.hero_for("skinned-knees", [seated, PLAIN]) == PLAIN
    assert FIGURES.hero_for("skinned-knees", [seated]) is None


def test_an_unknown_pose_gets_a_suggestion():
    with pytest.raises(PrintgenError, match='Did you mean "waving"'):
        FIGURES.draw(PLAIN, "wavng")


@pytest.mark.parametrize(("part", "keys"), [("sheets", ""), ("sheets", "sheet: card"), ("tokens", "space_pirates: {}")])
def test_the_hero_is_printed(build, part, keys):
    assert any(DARK_BROWN in colours(page) for page in build(night(keys), only=part)[part].pages)


def test_a_photo_wins_and_a_blank_sheet_keeps_its_frame(build, write):
    Image.new("RGB", (60, 80), "orange").save(write(b"", "ida.jpg"))
    for text in (night() + "  portrait: ida.jpg", night("blank: true")):
        assert DARK_BROWN not in colours(build(text, only="sheets")["sheets"].pages[0])


def test_in_outline_the_figure_is_only_lines(build):
    picture = build(night("ink: outline"), only="sheets")["sheets"].pages[0].picture(2)
    red, _, blue = picture.split()
    assert ImageChops.difference(red, blue).getbbox() is None


def test_adding_a_hat_is_adding_a_file(build, write):
    write(HAT.format(f'<g id="hat">{CONE}</g>'), "look/art/figure/wears/party-hat.svg")
    kit = build(night("look: look", "appearance: {wears: Party Hat}"), only="sheets")
    assert (0x12, 0x34, 0x56) in colours(kit["sheets"].pages[0])


@pytest.mark.parametrize(
    ("inside", "said"),
    [
        (CONE, "go in a layer"),
        (f'<g id="hatt">{CONE}</g>', 'Did you mean "hat"'),
        ('<g id="hat"><circle r="2" fill="acent"/></g>', 'Did you mean "accent"'),
        ('<g id="hat"><use href="#head"/></g>', "<use> is not read"),
        ('<g id="hat">', "can't be read"),
    ],
)
def test_a_faulty_part_is_an_error_in_its_file(check, write, inside, said):
    write(HAT.format(inside), "look/art/figure/wears/party-hat.svg")
    [problem] = [one for one in check(night("look: look")) if one.severity == "error"]
    assert "party-hat.svg" in str(problem.file)
    assert said in f"{problem.message} {problem.fix}"
