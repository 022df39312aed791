"""What WeasyPrint is kept from getting wrong."""

import io
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from pypdf import PdfReader

from printgen.render.flow.typesetter import Job, typesetter

WORDS = "Ask them how it helps"


def pdf_of(html):
    """Runs in a process of its own, since loading WeasyPrint makes Pillow accept damaged pictures."""
    with typesetter() as typeset:
        return typeset(Job([html], 99, "", False, {}, {})).pdf


@pytest.mark.parametrize("after", ["<span>here</span>", ""])
def test_a_text_that_just_fills_its_line_keeps_its_first_word_company(after):
    widths = [70 + step / 2 for step in range(120)]
    paragraphs = "".join(f'<p style="width: {width}pt">{WORDS} {after}</p>' for width in widths)
    html = f"<style>p {{ font-size: 10pt }} span {{ display: inline-block }}</style>{paragraphs}"
    with ProcessPoolExecutor(1, get_context("spawn")) as worker:
        pdf = worker.submit(pdf_of, html).result()
    lines = [line.strip() for page in PdfReader(io.BytesIO(pdf)).pages for line in page.extract_text().splitlines()]
    assert WORDS in lines and "Ask" not in lines
