import io

import pillow_heif
import pytest
from PIL import Image, ImageCms

from printgen.scenario.load import load
from tests.inputs.helpers import ZOE, only

ORIENTATION, MAKE, GPS = 0x0112, 0x010F, 0x8825
SECRET = "Home Street 7"
EVERYWHERE = """
characters: [zoe.yaml]
consequences: {standard: false, cards: [{name: Zoë's drawing, picture: photos\\zoe.jpg}]}
space_pirates: {crew: [Zoë]}
"""

pillow_heif.register_heif_opener()


def saved(image, kind, **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def red_over_blue(width=60, height=80):
    image = Image.new("RGB", (width, height), "blue")
    image.paste("red", (0, 0, width, height // 2))
    return image


def from_a_phone(kind, width=60, height=80):
    """Stored on its side, with a tag that turns it upright, and with the place where it was taken."""
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKE] = 6, SECRET
    exif.get_ifd(GPS)[0x1B] = SECRET
    on_its_side = red_over_blue(width, height).transpose(Image.Transpose.ROTATE_90)
    return saved(on_its_side, kind, exif=exif.tobytes(), comment=SECRET, xmp=SECRET.encode())


def colours(image):
    """At the top and at the foot."""
    return [image.convert("RGB").getpixel((image.width // 2, y)) for y in (4, image.height - 5)]


def near(*expected):
    return [pytest.approx(colour, abs=12) for colour in expected]


RED_OVER_BLUE = near((255, 0, 0), (0, 0, 255))
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
KINDS = {
    "turned JPEG": (lambda: from_a_phone("JPEG"), RED_OVER_BLUE),
    "turned HEIC": (lambda: from_a_phone("HEIF"), RED_OVER_BLUE),
    "turned TIFF": (
        lambda: saved(red_over_blue().rotate(90, expand=True), "TIFF", tiffinfo={ORIENTATION: 6}),
        RED_OVER_BLUE,
    ),
    "CMYK": (lambda: saved(red_over_blue().convert("CMYK"), "JPEG"), RED_OVER_BLUE),
    "palette": (lambda: saved(red_over_blue(), "GIF"), RED_OVER_BLUE),
    "a colour profile": (lambda: saved(red_over_blue(), "PNG", icc_profile=SRGB), RED_OVER_BLUE),
    "a damaged profile": (lambda: saved(red_over_blue(), "JPEG", icc_profile=b"junk"), RED_OVER_BLUE),
    "16-bit scan": (lambda: saved(Image.new("I;16", (60, 80), 0x8000), "PNG"), near(*[(128,) * 3] * 2)),
    "big-endian scan": (lambda: saved(Image.new("I;16B", (60, 80), 0x8080), "TIFF"), near(*[(128,) * 3] * 2)),
    "transparent": (lambda: saved(Image.new("RGBA", (60, 80)), "PNG"), near(*[(255,) * 3] * 2)),
    "one clear colour": (
        lambda: saved(red_over_blue(), "PNG", transparency=(255, 0, 0)),
        near((255,) * 3, (0, 0, 255)),
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_any_picture_comes_out_upright_and_in_its_colours(write, kind):
    make, expected = KINDS[kind]
    write(make(), "zoe.jpg")
    (photo,) = load([write(ZOE + "portrait: zoe.jpg")]).photos.values()
    image = Image.open(io.BytesIO(photo.jpeg))
    assert (image.size, colours(image)) == ((60, 80), expected)


def test_48_megapixels_print_at_300_dpi_with_no_metadata_on_sheets_cards_and_stand_ups(write, build):
    write(from_a_phone("JPEG", 6000, 8000), "photos/zoe.jpg")
    write(ZOE + "portrait: photos/zoe.jpg", "zoe.yaml")
    built = build(EVERYWHERE, only=["sheets", "consequences", "tokens"])
    for part in ("sheets", "consequences", "tokens"):
        pdf = built[part]
        assert SECRET.encode() not in pdf.path.read_bytes()
        images = [image for page in pdf.reader.pages for image in page.images]
        assert images
        for image in images:
            assert colours(image.image) == RED_OVER_BLUE
            assert b"Exif" not in image.indirect_reference.get_object().get_data()
    placed = [one for page in built["sheets"].pages for one in page.page.get_objects() if hasattr(one, "get_px_size")]
    left, _, right, _ = placed[0].get_bounds()
    assert placed[0].get_px_size()[0] / (right - left) * 25.4 == pytest.approx(300, abs=3)


@pytest.mark.parametrize(
    "data", [b"", b"%PDF-1.4", from_a_phone("JPEG", 600, 800)[:3000], from_a_phone("HEIF")[:-200]], ids=len
)
def test_a_damaged_picture_is_an_error_at_its_line(write, check, data):
    write(data, "zoe.jpg")
    problem = only(check(ZOE + "portrait: zoe.jpg"))
    assert (problem.line, "not a picture" in problem.message) == (11, True)
