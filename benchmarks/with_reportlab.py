"""The floor: the benchmark's deck in bare ReportLab, with embedded fonts and no checking."""

import csv
from pathlib import Path

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

fonts = Path(__file__).parent.parent / "fonts"
registerFont(TTFont("Body", fonts / "Andika-Regular.ttf"))
registerFont(TTFont("Heading", fonts / "Fredoka-SemiBold.ttf"))
canvas = Canvas("reportlab.pdf")
for number, card in enumerate(csv.DictReader(Path("deck.csv").read_text("utf-8").splitlines())):
    if number and number % 9 == 0:
        canvas.showPage()
    left, foot = (10 + 63.5 * (number % 3)) * mm, (196 - 88.9 * (number // 3 % 3)) * mm
    canvas.roundRect(left + 3 * mm, foot + 3 * mm, 57.5 * mm, 82.9 * mm, 4 * mm)
    canvas.drawImage(card["picture"], left + 20 * mm, foot + 59 * mm, 24 * mm, 24 * mm)
    canvas.setFont("Heading", 18)
    canvas.drawCentredString(left + 31.75 * mm, foot + 51 * mm, card["name"])
    canvas.setFont("Body", 11)
    for row, line in enumerate(simpleSplit(card["text"], "Body", 11, 52 * mm)):
        canvas.drawString(left + 6 * mm, foot + 44 * mm - 13 * row, line)
canvas.save()
