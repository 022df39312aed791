"""The real editor on a computer that lets it down. Nothing here is a stand-in: the system itself refuses."""

import ctypes
import html
import io
import json
import os
import sys
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import pytest

from tests.pdfs import Pdf
from tests.web.editor.browsing import Site

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits, capabilities and library path")

NIGHT = "title: Friday\nconsequences: {standard: false, cards: [{name: Hiccups}]}\n"
_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS = 24, 1  # PR_CAPBSET_DROP, CAP_DAC_OVERRIDE


def ask(site, path, **edit):
    form = urlencode({"edit": json.dumps(edit)}).encode() if edit else None
    request = Request(f"{site.address}{path}?file=night.yaml", form, {"Origin": site.address.rstrip("/")})
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
            return answer.read()
    except HTTPError as refusal:
        with refusal:
            return refusal.read()


def page(site, **edit):
    return html.unescape(ask(site, "cards", **edit).decode())


def obey_permissions():
    """Root may write anywhere, unless the program that it starts is denied that."""
    ctypes.CDLL(None).prctl(_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS, 0, 0, 0)


def assert_nothing_is_lost(site, message, put_right, tmp_path):
    assert "Nothing can be written in this folder" in page(site, do="type", at=["title"], text="Pancakes")
    refused = page(site, do="save")
    assert message in refused
    assert 'value="Pancakes"' in refused
    assert "data-saved" not in refused
    assert {path.name: path.read_text() for path in site.folder.iterdir()} == {"night.yaml": NIGHT}
    (tmp_path / "kit.pdf").write_bytes(ask(site, "kit"))
    assert "Pancakes" in Pdf(tmp_path / "kit.pdf").text

    put_right()
    assert "data-saved" in page(site, do="save")
    assert (site.folder / "night.yaml").read_text() == NIGHT.replace("Friday", "Pancakes")


def test_in_a_folder_that_cannot_be_written_a_kit_is_still_made_and_saving_waits(write, tmp_path):
    folder = write(NIGHT, "games/night.yaml").parent
    folder.chmod(0o555)
    with Site(folder, preexec_fn=obey_permissions) as site:
        assert_nothing_is_lost(site, "“night.yaml” can't be written", lambda: folder.chmod(0o755), tmp_path)


def test_on_a_full_disk_the_old_file_stays_whole_and_saving_waits(write, tmp_path):
    """The kernel lets the editor write only the first few bytes of any file."""
    import resource

    def allow(size):
        resource.prlimit(site.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Site(write(NIGHT, "games/night.yaml").parent, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}) as site:
        allow(20)
        assert_nothing_is_lost(site, "the disk is full", lambda: allow(resource.RLIM_INFINITY), tmp_path)


def test_without_pango_or_a_browser_the_download_still_has_every_page(write, tmp_path):
    for name in ("libpango-1.0.so.0", "libpango-1.0.so"):
        write(b"", f"broken/{name}")
    folder = write(NIGHT + "characters: [{system: chop-chop, name: Adelaide}]\n", "games/night.yaml").parent
    neither = {"LD_LIBRARY_PATH": str(tmp_path / "broken"), "PRINTGEN_CHROMIUM": "none"}
    with Site(folder, env=os.environ | neither) as site:
        assert b"Page 1 of 1" in ask(site, "heroes/preview")
        with ZipFile(io.BytesIO(ask(site, "kit"))) as kit:
            assert b"Chop Chop" in kit.read("guide.html")
            drawn = Pdf(tmp_path / kit.extract("kit.pdf", tmp_path)).text
            assert "Adelaide" in drawn and "Hiccups" in drawn
