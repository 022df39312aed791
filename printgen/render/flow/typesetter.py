"""WeasyPrint, in a process of its own: pickled jobs come in on standard input, and results go out.

That lets it load, which takes half a second, while the files are being checked, and then work beside ReportLab.
It also keeps a missing or broken Pango from taking printgen down. It imports nothing of printgen's.
"""

import gc
import io
import os
import pickle
import signal
import sys
from typing import Any

READY = "ready"


def _stand_in(number: int) -> bytes:
    """WeasyPrint reads an SVG again at each use, slowly. So it lays out a strip of `number` pixels instead."""
    from PIL import Image

    png = io.BytesIO()
    Image.new("L", (number, 1)).save(png, "PNG")
    return png.getvalue()


def _swap_in(pdf: Any, drawings: list[tuple[float, float, bytes]]) -> None:
    """Turns each stand-in into its drawing: a form that, like an image, fills the unit square."""
    import pydyf

    for stream in pdf.objects:
        image = getattr(stream, "extra", {})
        if image.get("Height") == 1 and image.get("ColorSpace") == "/DeviceGray" and image["Width"] <= len(drawings):
            width, height, operators = drawings[image["Width"] - 1]
            stream.stream, stream.compress = [operators], True
            stream.extra = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": pydyf.Array([-width, -height, 2 * width, 2 * height]),
                "Matrix": f"[{1 / width:.9f} 0 0 {-1 / height:.9f} 0 1]",
                "Resources": pydyf.Dictionary(),
            }


def _typeset(job: dict[str, Any], fonts: Any) -> dict[str, Any]:
    from weasyprint import CSS, HTML
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    files = dict(job["files"])
    files |= {address: ("image/png", _stand_in(number)) for number, address in enumerate(job["drawings"], 1)}

    class OnlyOurs(URLFetcher):  # type: ignore[misc]
        """Serves the job's own pictures and fonts, and so keeps templates off the disk and the network."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in files:
                return super().fetch(url, headers)
            return URLFetcherResponse(url, files[url][1], {"Content-Type": files[url][0]})

    fetcher = OnlyOurs(allowed_protocols=["data"])
    faces = CSS(string=job["font_faces"], font_config=fonts, url_fetcher=fetcher)
    options = {"pdf_forms": job["has_fields"]}
    document = HTML(string=job["html"], url_fetcher=fetcher).render(font_config=fonts, stylesheets=[faces], **options)
    pages = list(enumerate(document.pages))
    return {
        "pdf": document.write_pdf(finisher=lambda _, pdf: _swap_in(pdf, list(job["drawings"].values())), **options),
        "sides": [1] * len(pages),
        "bookmarks": [(label, sheet) for sheet, page in pages for _, label, *_ in page.bookmarks],
        "anchors": {anchor: sheet for sheet, page in reversed(pages) for anchor in page.anchors},
    }


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # or, without harfbuzz-subset, each font is stamped with the time
    gc.disable()  # collecting between jobs is much cheaper than during them
    from weasyprint.text.fonts import FontConfiguration

    gc.freeze()
    configurations: dict[str, Any] = {}
    result: object = READY
    while True:
        pickle.dump(result, results)
        results.flush()
        gc.collect()
        try:
            job = pickle.load(sys.stdin.buffer)
        except EOFError:
            configurations.clear()  # which removes their temporary folders
            gc.collect()
            os._exit(0)
        # The same fonts start from the same state whatever was printed before, so the bytes are the same too.
        if job["font_faces"] not in configurations:
            configurations[job["font_faces"]] = FontConfiguration()
        try:
            result = _typeset(job, configurations[job["font_faces"]])
        except Exception as trouble:
            result = repr(trouble)


if __name__ == "__main__":
    _serve()
