"""What WeasyPrint is kept from getting wrong."""

import io

from pypdf import PdfReader
from weasyprint.text.fonts import FontConfiguration

from printgen.render.flow.typesetter import Job, _typeset

WORDS = "Ask them how it helps"


def test_a_text_that_just_fills_its_line_keeps_its_first_word_company():
    widths = [70 + step / 2 for step in range(120)]
    paragraphs = "".join(f'<p style="width: {width}pt">{WORDS} <span>here</span></p>' for width in widths)
    html = f"<style>p {{ font-size: 10pt }} span {{ display: inline-block }}</style>{paragraphs}"
    pdf = _typeset(Job([html], 99, "", False, {}, {}), FontConfiguration()).pdf
    lines = [line.strip() for page in PdfReader(io.BytesIO(pdf)).pages for line in page.extract_text().splitlines()]
    assert WORDS in lines and "Ask" not in lines
