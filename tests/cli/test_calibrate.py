from itertools import product

import pypdfium2 as pdfium
import pytest
from pytest import approx

from printgen.core.print_settings import Offset
from printgen.inputs.printer_offsets import offsets_file, saved_offsets
from tests.pdfs import MM, PAPERS, Pdf
from tests.render.pieces.printer import margins_of

DUPLEX = "seed: 1\nbacks: duplex\nconsequences: {standard: false, cards: [{name: Soggy}]}"


@pytest.fixture
def config():
    return offsets_file()


@pytest.fixture
def sheet(command, tmp_path):
    def make(*flags):
        assert command("calibrate", *flags).exit_code == 0
        return Pdf(tmp_path / "output" / "calibrate.pdf")

    return make


def middle(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def label_nearest(page, point):
    def distance(line):
        left, bottom, right, top = (side / MM for side in line.get_bounds())
        return abs(complex((left + right) / 2, page.size[1] - (top + bottom) / 2) - complex(*point))

    lines = page.page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_TEXT], textpage=page.page.get_textpage())
    return min(lines, key=distance).extract().strip()


def straight_lines(page, axis, shortest, longest):
    """Upright ones for axis 0, level ones for axis 1."""
    return [box for box in page.outlines() if box[2 + axis] < 0.01 and shortest < box[3 - axis] < longest]


@pytest.mark.parametrize(("paper", "flip"), list(product(PAPERS, ("long", "short"))))
def test_reading_the_sheet_against_the_light_gives_the_offset_that_undoes_the_drift(sheet, paper, flip):
    front, back = sheet("--paper", paper, "--flip", flip).pages
    width, height = PAPERS[paper]

    def through(box, drift):
        """Where something on the front shows on a back that the printer has moved."""
        x, y = (width - box[0] - box[2], box[1]) if flip == "long" else (box[0], height - box[1] - box[3])
        return x - drift[0], y - drift[1], box[2], box[3]

    for drift, axis in product([(0, 0), (3, -4), (-6, 6), (9, 9), (-9, -9)], (0, 1)):
        lines = [through(line, drift) for line in straight_lines(front, axis, 80, 200)]
        (dash,) = [
            dash
            for dash, line in product(straight_lines(back, axis, 2, 5), lines)
            if abs(dash[axis] - line[axis]) < 0.4 and 0 < middle(dash)[1 - axis] - line[1 - axis] < line[3 - axis]
        ]
        x, y = middle(dash)
        assert int(label_nearest(back, (x, y + 3) if axis else (x + 4, y))) == -drift[axis]
    (star,) = [box for box in front.outlines() if 11 < box[2] < 13 and 11 < box[3] < 13]
    assert label_nearest(back, middle(through(star, (0, -8)))) == flip


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheet_is_fit_to_print_and_true_to_size(sheet, paper):
    pdf = sheet("--paper", paper)
    marks = [box[0] for box in straight_lines(pdf.pages[0], 0, 5.9, 6.1)]
    assert [mark - marks[0] for mark in marks] == approx(range(0, 101, 10), abs=0.01)
    assert pdf.pages[0].cuts(32, 16)
    assert pdf.reader.viewer_preferences.duplex == "/DuplexFlipLongEdge"
    assert pdf.faults() == []


def test_the_longest_crayons_reach_the_margins_being_tried(sheet):
    assert margins_of(sheet().pages[0]) == approx((8, 8, 13), abs=0.4)
    front = sheet("--margins", "3").pages[0]
    assert margins_of(front) == approx((3, 3, 3), abs=0.4)
    points = [box for box in front.outlines() if box[1] < 21 and box[2] == approx(3.5, abs=0.01)]
    assert [int(label_nearest(front, (middle(box)[0], 27))) for box in points] == [round(box[1]) for box in points]
    assert len(points) == 18


def test_offsets_are_remembered_for_each_flip_edge_until_forgotten(command, tmp_path):
    assert "right 2.5 mm, down -1 mm" in command("calibrate", "--right", "2,5", "--down", "-1").output
    command("calibrate", "--down", "3", "--flip", "short")
    command("calibrate", "--down", "-2mm")
    assert saved_offsets() == {"long": Offset(right=2.5, down=-2), "short": Offset(down=3)}
    assert not (tmp_path / "output").exists()
    assert command("calibrate", "--forget").exit_code == command("calibrate", "--forget").exit_code == 0
    assert saved_offsets() == {}


def test_a_build_uses_the_remembered_offset_as_if_the_scenario_gave_it(command, build):
    def cards(scenario):
        return build(scenario, only="consequences")["consequences"].path.read_bytes()

    plain, typed = cards(DUPLEX), cards(DUPLEX + "\noffset: {right: 2, down: -3}")
    command("calibrate", "--right", "2", "--down", "-3")
    assert cards(DUPLEX) == typed != plain


@pytest.mark.parametrize("typed", ["11", "nan", "left", ""])
def test_an_impossible_reading_is_refused(command, config, typed):
    result = command("calibrate", "--right", typed)
    assert result.exit_code == 2
    assert "from -10 to 10" in result.output
    assert not config.exists()


@pytest.mark.parametrize("damage", [b"long: {right: lots}", b"long: [", b"", b"\xff\x00\xfe"])
def test_a_damaged_memory_is_named_and_can_be_forgotten(command, write, check, config, damage):
    write(damage, config)
    (problem,) = check(DUPLEX)
    assert problem.file == str(config)
    assert "--forget" in problem.fix
    assert check(DUPLEX.replace("duplex", "fold")) == []
    command("calibrate", "--forget")
    assert check(DUPLEX) == []
