"""What stands in for compiled libraries gives what they give."""

import io
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import yaml
from PIL import Image

from printgen.core import limits
from printgen.core.problems import InputError
from printgen.in_browser.stand_ins import libyaml, photos
from printgen.inputs import photos as with_pillow
from printgen.inputs.bundled import template_files
from printgen.inputs.tree import Place, Source
from tests.in_browser.family import HOME_ADDRESS, phone_photo
from website.downloads import PINS

ROOT = Path(__file__).parents[2]
STARTERS = template_files("starters", "*.yaml")
NEVER_NEEDED_THERE = {
    *("weasyprint", "pydyf"),  # the browser prints the flowing pages
    *("psutil", "filelock", "waitress"),  # there is one process, and no socket
    *("pillow-heif", "resvg-py", "regex"),  # these have stand-ins
}


def events(text, loader):
    """All that printgen reads of each event, and whether a mistake ended them."""
    found = []
    try:
        for event in yaml.parse(text, loader):
            if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
                values = [getattr(event, key, None) or None for key in ("value", "style", "flow_style", "anchor")]
                found.append((type(event), *values, event.start_mark.line, event.start_mark.column))
    except yaml.MarkedYAMLError as mistake:
        return mistake.problem_mark.line
    return found


@pytest.mark.parametrize(
    "text",
    [
        *(pytest.param(path.read_text("utf-8"), id=name) for name, path in STARTERS.items()),
        "card: {name: Who is there?, text: Why? Because?!}\nrows: [a?b, c ? d]\n",
        "name:\tIda\t\nage: 5\t# tabs\nrows: [a,\tb\tc]\n",
        "read: one  two \n  three\t\n\n  four\nnext: 'it''s' # note\r\nlast: >-\n  a\n  b\n",
        "a: &x [🦖, é]\nb: *x\n",
        "a:\n\tb: 1\n",
        "a: b: c\n",
        "a: [b\nc: d\n",
    ],
)
def test_yaml_is_read_as_libyaml_reads_it(text):
    assert events(text, libyaml.BaseLoader) == events(text, yaml.CBaseLoader)


def test_yaml_is_loaded_from_bytes_too():
    data = "a: [1, {b: Zoë?}]\n".encode()
    assert yaml.load(data, libyaml.SafeLoader) == {"a": [1, {"b": "Zoë?"}]}
    assert yaml.load(data, libyaml.BaseLoader) == yaml.load(data, yaml.CBaseLoader)


def read(data, by=photos):
    return by.read_photo(data, Path("me.jpg"), Place(Source(Path("night.yaml"))))


def test_a_photo_that_the_command_stored_is_used_as_it_is():
    stored = read(phone_photo(), by=with_pillow)
    assert not photos.needs_decoding(stored.jpeg)
    assert (read(stored.jpeg).jpeg, read(stored.jpeg).height) == (stored.jpeg, photos.LARGEST_SIDE)
    assert read(stored.jpeg).fitted(30, 30)[1:] == stored.fitted(30, 30)[1:]


def test_no_metadata_gets_through_even_if_the_browser_writes_some():
    file = io.BytesIO()
    Image.new("RGB", (30, 20)).save(file, "JPEG", comment=HOME_ADDRESS, xmp=HOME_ADDRESS)
    with_metadata = file.getvalue() + HOME_ADDRESS
    assert photos.needs_decoding(with_metadata)
    photos.take_decoded(b"a picture", with_metadata, 600)
    assert HOME_ADDRESS not in read(b"a picture").jpeg
    assert Image.open(io.BytesIO(read(b"a picture").jpeg)).load()[29, 19] == (0, 0, 0)


@pytest.mark.parametrize("data", [b"", b"<svg/>", b"\xff\xd8\xff\xc0\x00\x00", phone_photo()[:400]], ids=len)
def test_a_picture_that_the_browser_could_not_decode_says_what_to_do(data):
    with pytest.raises(InputError, match="JPEG or a PNG"):
        read(data)


def test_a_picture_past_the_limit_is_refused():
    photos.take_decoded(b"a huge picture", phone_photo(), limits.PHOTO_PIXELS + 1)
    with pytest.raises(InputError, match="smaller copy"):
        read(b"a huge picture")


def test_every_library_that_printgen_imports_is_shipped_or_never_needed():
    modules = set()
    for path in (ROOT / "printgen").rglob("*.py"):
        for line in path.read_text("utf-8").splitlines():
            words = line.split()
            if words[:1] == ["import"] or (words[:1] == ["from"] and words[2:3] == ["import"]):
                modules.add(words[1].partition(".")[0])
    providers = packages_distributions()
    outside = (modules & providers.keys()) - sys.stdlib_module_names - {"printgen"}
    used = {providers[module][0].lower().replace("_", "-") for module in outside}
    assert used - {*PINS["wheels"], *PINS["python_only"]} == NEVER_NEEDED_THERE
