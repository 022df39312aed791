"""What a family brings to the website, and takes away from it."""

import io
from zipfile import ZipFile

from PIL import Image, ImageChops

from tests.pdfs import Pdf

HOME_ADDRESS = b"12 Secret Lane"
_ORIENTATION, _DESCRIPTION, _TURNED_RIGHT = 0x0112, 0x010E, 6


def phone_photo():
    """A large JPEG that is stored on its side, and says where it was taken. Upright, its top is red."""
    photo, exif, file = Image.new("RGB", (1600, 1200), "blue"), Image.Exif(), io.BytesIO()
    photo.paste("red", (0, 0, 800, 1200))
    exif.update({_ORIENTATION: _TURNED_RIGHT, _DESCRIPTION: HOME_ADDRESS.decode()})
    photo.save(file, "JPEG", exif=exif)
    return file.getvalue()


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def is_among(pages, kit):
    """Whether these pages are in a kit in this order, with the same size, words and dots."""
    theirs = iter(Pdf(kit).pages)
    return all(any(_same(page, other) for other in theirs) for page in pages)


def _same(one, other):
    if (one.size, one.text) != (other.size, other.text):
        return False
    return ImageChops.difference(one.picture(2), other.picture(2)).getbbox() is None
